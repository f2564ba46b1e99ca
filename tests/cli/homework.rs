//! `train import`, and what follows from it. The browser tests make new results.

use crate::{every::HOMEWORK, support::Sandbox};

fn code() -> &'static str {
    HOMEWORK.lines().last().unwrap()
}

fn imported() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("result.txt", HOMEWORK).run("train import result.txt").succeeds();
    sandbox
}

#[test]
fn a_result_of_format_1_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.write("result.txt", HOMEWORK);
    let rows = sandbox.run("train import result.txt result.txt --format csv").succeeds().rows();
    let columns = ["profile", "sheet", "solved", "hinted", "failed", "new_attempts"];
    assert_eq!(columns.map(|name| &rows[0][name]), ["Player A", "Week 1", "1", "1", "1", "3"]);
    assert_eq!([&rows[1]["new_attempts"], &rows[1]["known_attempts"]], ["0", "3"]);
    let totals = sandbox.run("train report --profile 'Player A' --by total --format csv");
    assert_eq!(
        totals.succeeds().rows().iter().map(|row| &*row["attempts"]).collect::<String>(),
        "111"
    );
}

#[test]
fn a_quoted_code_is_read_and_a_damaged_one_is_named() {
    let (start, end) = code().split_at(60);
    let chat = format!("{}\r\n> {start}\r\n> {end}\r\n{start}", code().replacen("AAA", "ABA", 1));
    let sandbox = Sandbox::new();
    sandbox.write("chat.txt", chat).write("note.txt", "I forgot");
    let run = sandbox.run("train import chat.txt note.txt --format csv").exits(1);
    assert_eq!(run.rows().len(), 1);
    for said in [
        "chat.txt:1: skipped: the code is damaged",
        "chat.txt:4: skipped: the code is cut",
        "note.txt: skipped",
    ] {
        assert!(run.stderr.contains(said), "{}", run.stderr);
    }
}

#[test]
fn what_was_failed_returns_in_the_trainer_and_on_the_next_sheet() {
    let sandbox = imported();
    let said = sandbox.run("puzzles sheet --profile 'player a' -o next.pdf").succeeds().stderr;
    assert!(said.contains("2 puzzles due for review"), "{said}");
    let shown = sandbox.run("train --profile 'Player A' --variant brazilian").succeeds().stdout;
    assert!(shown.starts_with("Puzzle 1: review") && shown.contains("W:We3,f2,g1:B"), "{shown}");
}

#[test]
fn the_class_table_has_the_puzzles_that_most_failed() {
    let sandbox = imported();
    sandbox.run("train import result.txt --profile 'Player B'").succeeds();
    let rows = sandbox.run("train report --all-profiles --format csv").succeeds().rows();
    assert_eq!(rows.iter().filter(|row| row["by"] == "total").count(), 6);
    let hardest = rows.iter().find(|row| row["by"] == "puzzle").unwrap();
    assert_eq!([&hardest["failed"], &hardest["wrong_moves"]], ["2", "e3-d4"]);
}

#[test]
fn histories_of_every_format_take_homework() {
    for (version, attempts) in [(1, 4), (2, 3)] {
        let (sandbox, name) =
            (Sandbox::new(), format!("tests/cli/fixtures/training-{version}.sqlite"));
        sandbox.write(
            "data/training.sqlite",
            std::fs::read(crate::support::repository(&name)).unwrap(),
        );
        sandbox.write("result.txt", HOMEWORK).run("train import result.txt").succeeds();
        let rows = sandbox.run("train report --all-profiles --format csv").succeeds().rows();
        assert_eq!(rows.iter().filter(|row| row["by"] == "total").count(), attempts);
        assert!(rows.iter().any(|row| row["wrong_moves"] == "e3-d4"));
    }
}
