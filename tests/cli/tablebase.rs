//! The tablebase commands.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufRead, BufReader},
    process::Stdio,
    thread,
    time::Duration,
};

use crate::support::{Sandbox, damier};

const BUILD_FOUR: &str = "tablebase build --variant english --pieces 4";

fn with_english_tables(pieces: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("tablebase build --variant english --pieces {pieces}")).succeeds();
    sandbox
}

/// The contents of every file among the English tables, by name.
fn english_files(sandbox: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    let entries =
        fs::read_dir(sandbox.path("tables/english")).into_iter().flatten().map(Result::unwrap);
    entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect()
}

/// Asserts that whatever passes for finished is as it should be, and counts it.
fn finished_tables(sandbox: &Sandbox, expected: &BTreeMap<String, Vec<u8>>) -> usize {
    let mut files = english_files(sandbox);
    files.retain(|name, _| name.ends_with(".dtb"));
    files.iter().for_each(|(name, bytes)| assert!(*bytes == expected[name], "{name}"));
    files.len()
}

#[test]
fn a_build_that_is_killed_again_and_again_ends_with_the_same_files() {
    let (expected, sandbox) = (english_files(&with_english_tables(4)), Sandbox::new());
    let mut interruptions = 0;
    for attempt in 1.. {
        let mut build = sandbox.command(BUILD_FOUR).stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(Duration::from_millis(3 * attempt * attempt));
        build.kill().unwrap();
        build.wait().unwrap();
        if finished_tables(&sandbox, &expected) == expected.len() {
            break;
        }
        interruptions += 1;
        assert!(attempt < 40, "it makes no progress");
    }
    assert!(interruptions > 0);
    assert!(english_files(&sandbox) == expected);
}

/// A limit on the size of files fails a write half-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_nothing_that_passes_for_finished() {
    let (expected, sandbox) = (english_files(&with_english_tables(4)), Sandbox::new());
    let output = sandbox.command_after("ulimit -f 40", BUILD_FOUR).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains(": File too large"));
    assert!((1..expected.len()).contains(&finished_tables(&sandbox, &expected)));
    sandbox.run(BUILD_FOUR).succeeds();
    assert!(english_files(&sandbox) == expected);
}

#[test]
fn processes_share_a_folder() {
    let (expected, sandbox) = (english_files(&with_english_tables(4)), Sandbox::new());
    thread::scope(|scope| {
        (0..3).for_each(|_| drop(scope.spawn(|| sandbox.run(BUILD_FOUR).succeeds())))
    });
    assert!(english_files(&sandbox) == expected);
}

#[test]
fn a_build_waits_for_a_claimed_table_and_takes_over_if_it_is_given_up() {
    let sandbox = Sandbox::new();
    sandbox.write("tables/english/1k-1k.part", [7; 5000]);
    let claim = File::open(sandbox.path("tables/english/1k-1k.part")).unwrap();
    claim.lock().unwrap();
    let mut command = sandbox.command("tablebase build --variant english --pieces 2");
    let mut build = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(build.stderr.take().unwrap()).lines();
    assert_eq!(
        lines.next().unwrap().unwrap(),
        "Waiting for another process, which is building 1k-1k."
    );
    drop(claim);
    assert!(build.wait().unwrap().success());
    assert!(english_files(&sandbox) == english_files(&with_english_tables(2)));
}

#[test]
fn impossible_builds_are_refused_before_they_start() {
    let sandbox = Sandbox::new();
    for (flags, message) in [
        ("--variant frisian --pieces 3", "its limit on king moves is part of the position"),
        ("--pieces 5 --memory 20MB", "of memory, and only 20.0 MB may be used"),
        ("--pieces 10", ", and only"),
        ("--pieces 1", "from 2 to 10 pieces, not 1"),
        ("--material 2k-0k", "each side must have a piece"),
        ("--material 2k-1k", "2k-1k needs tables that are not built yet: 1k-1k"),
        ("--material 2k-2k --pieces 3", "has 4 pieces, more than --pieces 3"),
        ("--pieces 3 --memory lots", "write a size such as 500MB"),
        ("", "say which tables"),
    ] {
        sandbox.run(&format!("tablebase build {flags}")).fails_with(message);
    }
    assert_eq!(sandbox.files(), Vec::<String>::new());
}

#[test]
fn a_plan_can_be_run_job_by_job() {
    let sandbox = Sandbox::new();
    let plan = || {
        sandbox.run("tablebase plan --variant english --pieces 3 --format csv").succeeds().rows()
    };
    for job in plan() {
        assert_eq!(job["built"], "false");
        let (material, memory) = (&job["material"], &job["memory"]);
        sandbox
            .run(&format!(
                "tablebase build --variant english --material {material} --memory {memory}"
            ))
            .succeeds();
        let bytes = fs::metadata(sandbox.path("tables").join(&job["file"])).unwrap().len();
        assert!(bytes <= job["disk"].parse().unwrap(), "{material} has {bytes} bytes");
    }
    assert!(plan().iter().all(|job| job["built"] == "true"));
    let job = &plan().into_iter().find(|job| job["material"] == "1k1m-1k").unwrap();
    assert_eq!(job["depends_on"], "1k-1k 1m-1k 2k-1k");
    assert!(english_files(&sandbox) == english_files(&with_english_tables(3)));
}

#[test]
fn probe_shows_the_board_the_moves_and_the_line() {
    let sandbox = with_english_tables(3);
    let page = sandbox.run("tablebase probe --variant english W:WK18,K23:BK2").succeeds().stdout;
    for text in [
        "29    30    31    32",
        "White to move: win in 19 plies",
        "win in 23 plies  18-15",
        "Best line: 1... 18-14 2. 2-6",
    ] {
        assert!(page.contains(text), "no {text:?} in:\n{page}");
    }
    let moves = sandbox
        .run("tablebase probe --variant english --all-moves --format csv W:WK18,K23:BK2")
        .succeeds()
        .rows();
    assert_eq!((moves.len(), &*moves[0]["move"], &*moves[0]["plies"]), (6, "18-14", "19"));
}

#[test]
fn probe_answers_what_it_can_of_a_list() {
    let sandbox = with_english_tables(3);
    let list = "W:WK18,K23:BK2\r\n\r\nW:WK1:BK32\r\nW:W99:B1\r\nW:W5:B1\r\nW:W21,22:B1,2\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [list.as_bytes(), &utf16] {
        let run = sandbox
            .run_with_input("tablebase probe --variant english --format csv -", input)
            .exits(1);
        let rows = run.rows();
        let answers: Vec<_> =
            rows.iter().map(|row| [&*row["result"], &row["plies"], &row["best_move"]]).collect();
        assert_eq!(
            answers,
            [["win", "19", "18-14"], ["draw", "", "1-5"], ["loss", "0", ""], ["", "", ""]]
        );
        assert!(run.stderr.contains("standard input, line 4: "), "{}", run.stderr);
        assert!(run.stderr.contains("damier tablebase build --variant english --pieces 4"));
    }
}

#[test]
fn probe_names_the_table_that_is_really_missing() {
    let sandbox = with_english_tables(3);
    fs::remove_file(sandbox.path("tables/english/2k-1k.dtb")).unwrap();
    for fen in ["W:WK18,5:BK3", "W:WK18,K19:BK3"] {
        let run = sandbox.run(&format!("tablebase probe --variant english {fen}")).exits(1);
        assert!(run.stderr.contains("(2k-1k is missing)"), "{}", run.stderr);
    }
}

/// The slowest defence against the quickest win reaches the limit in both. In the first, White can
/// start the count again in time.
#[test]
fn every_command_knows_what_the_draw_rules_make_of_a_win() {
    let (sandbox, won, drawn) = (Sandbox::new(), "W:WKc3,b2,Kd2:Ba3,h2", "W:WKb8,Kc7,b2:BKd8,c5");
    sandbox.run("tablebase build --variant russian --pieces 5").succeeds();
    let probe = "tablebase probe --variant russian";
    for row in sandbox.run(&format!("{probe} --format csv {won} {drawn}")).succeeds().rows() {
        assert_eq!(row["draw_rule"], "only kings have moved, without a capture, for 15 moves");
        assert_eq!(row["result_with_rules"], if row["fen"] == won { "win" } else { "draw" });
    }
    let hasty = sandbox.run(&format!("{probe} --rule-probes 10 {won}")).succeeds();
    assert!(hasty.stdout.contains("Note: after 35 plies of this line"), "{}", hasty.stdout);
    assert!(hasty.stdout.contains("is not known") && hasty.stderr.contains("gave up"));

    sandbox
        .write("study.pdn", format!("[GameType \"25\"] [FEN \"{drawn}\"] [Result \"1-0\"] 1-0\n"));
    let check =
        |nodes| sandbox.run(&format!("puzzles check study.pdn --format csv --nodes {nodes}"));
    let row = &check("1k").succeeds().rows()[0];
    assert_eq!([&row["verdict"], &row["exact"]], ["unproven", "false"]);
    let row = &check("30m").exits(1).rows()[0];
    assert_eq!([&row["verdict"], &row["draw_rule"]], ["refuted", "drawn by the 15-move rule"]);
    let train = format!("train endgame --variant russian --fen {drawn}");
    assert!(sandbox.run_with_input(&train, b"q\n").stdout.contains("Drawn by the 15-move rule."));
}

#[test]
fn a_limit_on_king_moves_reaches_probes_and_reviews() {
    let (sandbox, flags) =
        (with_english_tables(3), "--variant english --draw-moves 8 --format csv");
    let row = &sandbox.run(&format!("tablebase probe {flags} W:WK2:BK14,K32")).succeeds().rows()[0];
    assert_eq!([&row["result"], &row["result_with_rules"]], ["loss", "draw"]);
    for _searched_then_cached in 0..2 {
        let row =
            &sandbox.run(&format!("analyze {flags} --fen W:WK2:BK14,K32")).succeeds().rows()[0];
        assert_eq!([&row["proven"], &row["draw_rule"]], ["draw", "drawn by the 8-move rule"]);
    }
}

#[test]
fn list_gives_positions_that_other_commands_take() {
    let sandbox = with_english_tables(3);
    let list = |flags: &str| sandbox.run(&format!("tablebase list --variant english {flags}"));
    let rows = |flags: &str| list(&format!("{flags} --format csv")).succeeds().rows();
    assert_eq!(rows("--material 1k-1k").len(), 992);
    assert_eq!(rows("--material 1k-1k --result win").len(), 230);
    assert_eq!(rows("--material 1k-1k --pattern WK1").len(), 31);
    assert_eq!(rows("--material 1k-1m --zugzwang").len(), 5);
    let longest = rows("--material 1k-1k --min-plies 11");
    assert!(!longest.is_empty() && longest.iter().all(|row| row["plies"] == "11"));
    list("--material 2k-1k --result win --count 3 -o wins.fen").succeeds();
    let checked = sandbox.run("puzzles check wins.fen --variant english --nodes 1k --format csv");
    assert_eq!(checked.stdout.lines().skip(1).filter(|line| line.contains(",holds,")).count(), 3);
    list("--material 2k-2k").fails_with("the table 2k-2k is not built");
}

#[test]
fn what_needs_distances_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("tablebase build --variant english --pieces 3 --results-only").succeeds();
    let probe = "tablebase probe --variant english W:WK18,K23:BK2";
    let row = &sandbox.run(&format!("{probe} --format csv")).succeeds().rows()[0];
    assert_eq!([&row["result"], &row["plies"], &row["line"]], ["win", "", ""]);
    assert!(sandbox.run(probe).succeeds().stdout.contains("holds results only"));
    for line in [
        "tablebase list --material 2k-1k --min-plies 9",
        "train endgame",
        "train endgame --fen W:WK18,K23:BK2",
    ] {
        sandbox.run(&format!("{line} --variant english")).fails_with("this needs distances");
    }
    for line in [
        "tablebase stats",
        "tablebase verify",
        "tablebase verify --sample 99",
        "puzzles endgames -n 2",
    ] {
        let run = sandbox.run(&format!("{line} --variant english --format csv")).succeeds();
        assert!(run.rows().len() >= 2, "{line}");
    }
}

#[test]
fn stats_has_a_row_for_each_material() {
    let csv = with_english_tables(2)
        .run("tablebase stats --variant english --format csv")
        .succeeds()
        .stdout;
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].starts_with(
        "white_men,white_kings,black_men,black_kings,positions,wins,draws,losses,longest_win,longest_loss,"
    ));
    assert!(lines[1].starts_with("0,1,0,1,992,230,654,108,11,10,W:WK"));
    assert_eq!(lines.len(), 5);
}

#[test]
fn verify_reports_damage_and_what_rests_on_it() {
    let sandbox = with_english_tables(3);
    let verify = "tablebase verify --variant english --format csv";
    assert!(sandbox.run(verify).succeeds().stderr.contains(": all 199,520 positions agree"));
    assert_eq!(
        sandbox.run(&format!("{verify} --pieces 4")).exits(1).rows()[9]["status"],
        "missing"
    );

    let mut bytes = english_files(&sandbox).remove("2k-1k.dtb").unwrap();
    *bytes.last_mut().unwrap() ^= 0x10;
    sandbox.write("tables/english/2k-1k.dtb", bytes);
    let run = sandbox.run(verify).exits(1);
    let status = |material| {
        run.rows().iter().find(|row| row["material"] == material).unwrap()["status"].clone()
    };
    assert_eq!(["1k-1k", "2k-1k", "1k1m-1k"].map(status), ["ok", "damaged", "unchecked"]);
    assert!(
        run.stderr.contains("2k-1k.dtb is damaged: block 3 fails its checksum"),
        "{}",
        run.stderr
    );
}

#[test]
fn no_output_overwrites_a_table() {
    let sandbox = with_english_tables(2);
    for command in ["probe W:WK1:BK2", "stats", "verify", "plan --pieces 2"] {
        let line = format!("tablebase {command} --variant english -o tables/english/1k-1k.dtb");
        sandbox.run(&line).fails_with("inputs are never overwritten");
    }
}

#[test]
fn commands_say_how_to_build_missing_tables() {
    for command in ["probe W:WK1:BK2", "stats", "verify"] {
        damier(&format!("tablebase {command}"))
            .fails_with("damier tablebase build --variant international --pieces 4");
        damier(&format!("tablebase {command} --variant frisian"))
            .fails_with("frisian draughts has no tablebases");
    }
}
