//! `puzzles generate`, `puzzles endgames` and `puzzles check`.

use crate::support::{Row, Sandbox, corpus, csv_rows};

/// The same opening trap, sprung in the first game and missed in the second.
const GAMES: &str = r#"
[White "Player A"] [Black "=Player B"] [GameType "20"]
1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *
[White "Player C"] [Black "Player D"] [GameType "20"]
1. 32-28 18-23 2. 37-32 12-18 *
"#;
const GENERATE: &str = "puzzles generate games.pdn --nodes 30000";

fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    sandbox
}

fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[test]
fn a_shot_is_written_once_with_its_source() {
    let rows = with_games().run(&format!("{GENERATE} --per-game 0 --format csv")).succeeds().rows();
    let [row] = &rows[..] else { panic!("{rows:?}") };
    assert!(row["solution"].starts_with("23-29 "));
    let cells =
        ["variant", "goal", "kind", "white", "black", "file", "game", "ply"].map(|name| &row[name]);
    assert_eq!(
        cells,
        ["international", "material", "played", "Player A", "'=Player B", "games.pdn", "1", "4"]
    );
}

#[test]
fn mistakes_of_keeps_one_players_errors() {
    let sandbox = with_games();
    let run = |name| sandbox.run(&format!("{GENERATE} --format csv --mistakes-of '{name}'"));
    assert_eq!(column(&run("player d").succeeds().rows(), "kind"), ["missed"]);
    assert_eq!(column(&run("player a").succeeds().rows(), "kind"), ["played"]);
    assert!(run("player b").succeeds().rows().is_empty());
    run("nobody").fails_with("no game has a player of that name");
}

#[test]
fn filters_choose_among_the_puzzles() {
    let sandbox = with_games();
    let second_trap = r#"[GameType "20"] [FEN "B:W28,31-36,38-49:B2-17,19,20,23"] *"#;
    sandbox.write("games.pdn", format!("{GAMES}{second_trap}"));
    let count =
        |flags| sandbox.run(&format!("{GENERATE} --format csv {flags}")).succeeds().rows().len();
    assert!(count("") > 1);
    assert_eq!(count("--count 1"), 1);
    assert_eq!(count("--kind missed"), 1);
    assert_eq!(count("--theme blockade,breeches"), 0);
    assert_eq!(count("--difficulty 2700-"), 0);
    sandbox.run(&format!("{GENERATE} --difficulty tough")).fails_with("easy, medium, hard");
    sandbox.run(&format!("{GENERATE} --theme fork")).fails_with("two-for-one");
}

#[test]
fn self_play_gives_the_same_bytes_on_any_number_of_threads() {
    let run = |flags| {
        let line = format!(
            "puzzles generate --self-play 2 --variant english --nodes 20000 --format json {flags}"
        );
        Sandbox::new().run(&line).succeeds()
    };
    let first = run("--threads 1");
    assert_eq!(first.objects()[0]["event"], "Self-play");
    assert_eq!(first.stdout, run("--threads 3").stdout);
    assert_ne!(first.stdout, run("--seed 1").stdout);
}

#[test]
fn what_is_generated_is_strict_pdn_and_passes_the_check_in_every_format() {
    let sandbox = with_games();
    for file in ["out.csv", "out.json", "out.pdn", "out.csv.gz"] {
        sandbox.run(&format!("{GENERATE} --per-game 0 -o {file}")).succeeds();
        let rows = sandbox
            .run(&format!("puzzles check {file} --nodes 30000 --format csv"))
            .succeeds()
            .rows();
        assert_eq!(column(&rows, "verdict"), ["sound"], "{file}");
    }
    sandbox.run("validate --strict out.pdn").succeeds();
}

#[test]
fn a_spreadsheets_file_is_checked_and_its_bad_row_is_named() {
    let text = "Solution;FEN;Variant\r\nc3-d4 d6-c5 d4:b6;W:Wc3:Bd6;russian\r\nc3-c4;W:Wc3:Bd6;russian\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = Sandbox::new()
        .write("set.csv", utf16)
        .run("puzzles check set.csv --nodes 5000 --format csv")
        .exits(1);
    assert_eq!(column(&run.rows(), "result_check"), ["holds"]);
    assert!(run.stderr.contains("set.csv:3: skipped: solution: move 1"), "{}", run.stderr);
}

#[test]
fn endgames_need_tables_and_are_sound_by_them() {
    let sandbox = Sandbox::new();
    let endgames = "puzzles endgames --variant russian --count 5 -o endings.csv";
    sandbox.run(endgames).fails_with("damier tablebase build --variant russian");
    sandbox.run("tablebase build --variant russian --pieces 3").succeeds();
    sandbox.run(&format!("{endgames} --pieces 4")).fails_with("go up to 3 pieces");
    sandbox.run(endgames).succeeds();
    assert_eq!(column(&csv_rows(&sandbox.read("endings.csv")), "kind"), ["study"; 5]);
    let rows = sandbox.run("puzzles check endings.csv --format csv").succeeds().rows();
    assert_eq!(column(&rows, "verdict"), ["sound"; 5]);
}

#[test]
fn check_names_the_refutation_of_a_composed_problem() {
    let sandbox = Sandbox::new();
    sandbox
        .write("problem.pdn", "[GameType \"25\"][FEN \"W:Wc3:Bd6\"]\n1. c3-b4 d6-c5 2. b4:d6 1-0");
    sandbox.run("tablebase build --variant russian --pieces 2").succeeds();
    let rows = sandbox.run("puzzles check problem.pdn --format csv").exits(1).rows();
    assert_eq!(
        ["verdict", "result_check", "solution_check"].map(|name| &rows[0][name]),
        ["refuted", "holds", "fails"]
    );
    assert!(rows[0]["refutation"].starts_with("c3-b4 d6-e5"));
    assert!(
        sandbox.run("puzzles check problem.pdn").exits(1).stdout.contains("refuted by 1... d6-e5")
    );
}

#[test]
#[ignore = "needs the corpus"]
fn corpus_combinations_get_their_traditional_names() {
    for name in ["coup-royal", "coup-turc"] {
        let path = corpus(&format!("international/{name}.fen"));
        let line = format!("puzzles check '{}' --format csv", path.display());
        let rows = Sandbox::new().run(&line).succeeds().rows();
        assert!(rows[0]["themes"].split(' ').any(|theme| theme == name), "{rows:?}");
    }
}

#[test]
fn game_filters_are_refused_for_a_puzzle_file() {
    let sandbox = Sandbox::new();
    sandbox.write("p.csv", "variant,fen,solution\ninternational,W:WK46:B37,46x32\n");
    sandbox.run("puzzles check p.csv --shard 1/2").fails_with("p.csv: the filters choose games");
}

#[test]
fn check_and_train_judge_an_unlisted_move_alike() {
    let sandbox = Sandbox::new();
    let solution = "5-1 3-8 18-15 8-12 15-11 12-16 11x20";
    sandbox.write("p.csv", format!("variant,fen,solution\nenglish,\"W:WK18,5:BK3\",{solution}\n"));
    sandbox.run("tablebase build --variant english --pieces 3").succeeds();
    let rows = sandbox.run("puzzles check p.csv --format csv");
    let rows = csv_rows(&rows.stdout);
    let duals = format!("{}|{}", rows[0]["duals"], rows[0]["minor_duals"]);
    let first_moves: Vec<_> = duals.split('|').filter_map(|line| line.split(' ').next()).collect();
    assert!(first_moves.contains(&"18-15"), "{duals}");
    for first in ["18-15", "18-14", "18-22", "18-23"] {
        let shown = sandbox.run_with_input("train p.csv --again", first).succeeds().stdout;
        assert_eq!(shown.contains("is good too"), first_moves.contains(&first), "{first}: {shown}");
    }
}

#[test]
fn a_move_that_only_wastes_time_is_no_dual() {
    let sandbox = Sandbox::new();
    sandbox
        .write("p.fen", "B:WK5,21:BK14,K17")
        .run("tablebase build --variant english --pieces 4")
        .succeeds();
    let rows = sandbox.run("puzzles check p.fen --variant english --format csv").succeeds().rows();
    assert_eq!([&rows[0]["verdict"], &rows[0]["duals"]], ["sound", ""]);
    assert!(rows[0]["minor_duals"].starts_with("17-22 5-1 22-17"));
}
