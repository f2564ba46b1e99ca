//! `damier train`, in its line mode.

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
    time::{Duration, SystemTime},
};

use damier_puzzles::{
    PuzzleFile,
    training::{History, Occasion, Outcome, Task},
};

use crate::support::{Row, Sandbox, repository};

const SHOT: &str = "\
variant,fen,solution,goal,difficulty,white
brazilian,\"W:We3,f2,g1:Bc5,g5,h8\",e3-f4 g5xe3 f2xb6,material,1000,\x1b[2J
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("shot.csv", SHOT);
    sandbox
}

fn solve(sandbox: &Sandbox, input: &str) -> String {
    sandbox.run_with_input("train shot.csv --data-dir data", input).succeeds().stdout
}

fn report(sandbox: &Sandbox, by: &str) -> Vec<Row> {
    sandbox.run(&format!("train report --data-dir data --format csv --by {by}")).succeeds().rows()
}

/// Solved, hinted, failed and the rating.
fn total(sandbox: &Sandbox) -> String {
    let row = &report(sandbox, "total")[0];
    ["solved", "hinted", "failed", "rating"].map(|column| row[column].as_str()).join(" ")
}

#[test]
fn a_mistyped_or_illegal_move_costs_nothing() {
    let sandbox = sandbox();
    let text = solve(&sandbox, "e3-f44\ne3-e4\ng1-f2\n\nE3F4\r\nf2 b6\n");
    assert_eq!(text.matches("Not played").count(), 3, "{text}");
    assert!(text.contains("Black plays g5xe3.") && text.contains("Solved."), "{text}");
    assert!(!text.contains('\x1b'));
    assert_eq!(total(&sandbox), "1 0 0 1100");
    assert_eq!(solve(&sandbox, ""), "", "a solved puzzle is not set again");
}

#[test]
fn a_wrong_move_is_refuted_and_counts_even_if_the_puzzle_is_then_solved() {
    let sandbox = sandbox();
    let text = solve(&sandbox, "e3-d4\ne3-f4\n\n");
    assert!(text.contains("Black plays c5xe3") && text.contains("\ne3-d4 l"), "{text}");
    assert!(
        text.contains("counts as missed") && text.contains("It comes back in 10 minutes."),
        "{text}"
    );
    assert_eq!(total(&sandbox), "0 0 1 900");
}

#[test]
fn hints_give_the_idea_then_the_piece_then_the_move() {
    let (two, three) = (sandbox(), sandbox());
    let text = solve(&two, "?\nhint\ne3-f4\n\n");
    assert!(
        text.contains("give one piece and take two") && text.contains("the piece on e3"),
        "{text}"
    );
    assert_eq!(total(&two), "0 1 0 1000");
    assert!(solve(&three, "?\n?\n?\n").contains("Play e3-f4."));
    assert_eq!(total(&three), "0 0 1 900");
}

#[test]
fn an_alternative_is_accepted_in_a_file_that_a_spreadsheet_saved() {
    let sandbox = Sandbox::new();
    let text = "\u{feff}alternatives;solution;fen;variant\r\n\
        ;a1-b2;nonsense;russian\r\n\
        c1-d2;a1-b2;W:Wa1,c1:Bh8;russian\r\n";
    sandbox.write("saved.csv", text);
    let run = sandbox.run_with_input("train saved.csv --data-dir data", "c1-d2\n").exits(1);
    assert!(run.stderr.contains("saved.csv:2: skipped"), "{}", run.stderr);
    assert!(run.stdout.contains("Solved."), "{}", run.stdout);
}

#[test]
fn a_failed_puzzle_comes_back_as_a_review_without_its_file() {
    let sandbox = Sandbox::new();
    let puzzle = PuzzleFile::parse(SHOT, None).unwrap().puzzles.remove(0);
    let yesterday = SystemTime::now() - Duration::from_secs(86_400);
    let mut history = History::open(&sandbox.path("training.sqlite"), "default").unwrap();
    let task = Task { puzzle, occasion: Occasion::New };
    history.record(&task, Outcome::Failed, Duration::ZERO, yesterday).unwrap();

    let text =
        sandbox.run_with_input("train --data-dir . --count 1", "e3-f4\n\n").succeeds().stdout;
    assert!(text.starts_with("Puzzle 1: review") && text.contains("Solved."), "{text}");
    let days = sandbox.run("train report --data-dir . --by day --format csv").succeeds().rows();
    assert_eq!(
        [&days[0]["failed"], &days[1]["attempts"], &days[1]["repeats_solved"]],
        ["1", "0", "1"]
    );
}

#[test]
fn a_kill_loses_no_attempt() {
    let sandbox = sandbox();
    let mut command = sandbox.command("train shot.csv --data-dir data");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "e3-d4").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Black plays")));
    child.kill().unwrap();
    child.wait().unwrap();
    let themes = report(&sandbox, "theme");
    assert!(themes.iter().any(|row| row["group"] == "two-for-one" && row["failed"] == "1"));
}

#[test]
fn starts_at_once_without_a_file() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .run("train --data-dir data")
            .succeeds()
            .stdout
            .contains("International draughts, rating 1000")
    );
    assert!(report(&sandbox, "total").is_empty(), "leaving is no attempt");
    sandbox.run("train --data-dir data --variant czech").fails_with("--self-play");
    sandbox.run("train --profile a report").fails_with("before its flags");
    sandbox.write("data/training.sqlite", "text that is no database");
    sandbox.run("train --data-dir data").fails_with("cannot open the history");
}

#[test]
fn an_ending_says_at_once_when_the_win_slips() {
    let sandbox = Sandbox::new();
    let endgame = "train endgame --variant english --data-dir data";
    sandbox.run(endgame).fails_with("damier tablebase build");
    sandbox.run("tablebase build --variant english --pieces 3").succeeds();
    sandbox.run(&format!("{endgame} --fen W:WK1:BK30,K31")).fails_with("is lost");
    sandbox.run(&format!("{endgame} --fen W:WK1,K2:BK30,K31")).fails_with("do not hold 2k-2k");

    let text =
        sandbox.run_with_input(&format!("{endgame} --fen W:WK23:BK32"), "").succeeds().stdout;
    assert!(text.contains("hold the draw"), "{text}");
    let text = sandbox
        .run_with_input(&format!("{endgame} --fen W:WK22,K1:BK30"), "22-26\n")
        .succeeds()
        .stdout;
    assert!(text.contains("22-26 lets the win slip"), "{text}");

    let text = sandbox
        .run_with_input(&format!("{endgame} --goal win --count 1 --seed 1"), "s\n".repeat(15));
    assert!(text.succeeds().stdout.ends_with("Won.\n"));
    assert_eq!(report(&sandbox, "theme")[0]["failed"], "2");
}

#[test]
fn a_history_of_format_1_always_opens() {
    let sandbox = Sandbox::new();
    let stored = std::fs::read(repository("tests/cli/fixtures/training-1.sqlite")).unwrap();
    sandbox.write("data/training.sqlite", stored);
    assert_eq!(total(&sandbox), "0 0 1 900");
    let text = sandbox.run("train --data-dir data").succeeds().stdout;
    assert!(text.starts_with("Puzzle 1: review") && text.contains("W:We3,f2,g1:B"), "{text}");
}
