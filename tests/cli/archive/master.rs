//! `convert --not-in`, and `--source-tag`.

use crate::support::{Sandbox, csv_rows};

fn game(white: &str, more: &str) -> String {
    format!(
        "[White \"{white}\"] [Black \"Other\"] [Date \"2000.01.01\"] [GameType \"20\"] {more}\n"
    )
}

/// The White players of the games written, and the log's game, code and message.
fn additions(flags: &str) -> (Vec<String>, Vec<String>) {
    let master = ["Same", "Noted", "Longer", "Shorter", "Disputed", "Same"];
    let master = master.map(|white| game(white, "1. 32-28 19-23 1-1"));
    let new = [
        game("Same", "1. 32-28 19-23 1-1"),
        game("Noted", "[Site \"Here\"] 1. 32-28 {Good} 19-23 1-1"),
        game("Longer", "1. 32-28 19-23 2. 28x19 1-1"),
        game("Shorter", "1. 32-28 1-1"),
        game("Disputed", "1. 32-28 19-23 2-0"),
        game("Fresh", "1. 33-28 1-1"),
        game("Fresh", "1. 33-28 1-1"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("master.pdn", master.concat()).write("new/1.pdn", new.concat());
    sandbox
        .run(&format!("convert new --not-in master.pdn -o out.pdn --log log.csv {flags}"))
        .succeeds();
    let written = sandbox.run("stats games out.pdn --format csv").succeeds().rows();
    let log = csv_rows(&sandbox.read("log.csv"));
    assert!(log.iter().all(|row| row["file"].ends_with("1.pdn")), "{log:?}");
    let gain = |message: &str| message.split_once(": ").map_or("", |it| it.1).to_owned();
    let log = log.iter().map(|row| {
        format!("{} {} {}", row["game"], row["code"], gain(&row["message"])).trim().to_owned()
    });
    (written.iter().map(|row| row["white"].clone()).collect(), log.collect())
}

#[test]
fn only_what_the_master_lacks_is_written_and_fuller_copies_are_logged() {
    let (written, log) = additions("");
    assert_eq!(written, ["Disputed", "Fresh", "Fresh"]);
    let conflict = "5 conflict the result is 2-0 here and 1-1 there";
    assert_eq!(
        log,
        [
            "1 duplicate",
            "2 knows-more tags and notes",
            "3 knows-more moves",
            "4 duplicate",
            conflict
        ]
    );
    assert_eq!(additions("--source-tag").1, log);
    assert_eq!(additions("--dedupe").0, ["Disputed", "Fresh"]);
}

#[test]
fn the_master_is_never_overwritten_and_must_be_there() {
    let sandbox = Sandbox::new();
    sandbox.write("new.pdn", game("A", "*")).write("master.pdn", game("B", "*"));
    sandbox.run("convert new.pdn --not-in master.pdn -o master.pdn").fails_with("input");
    sandbox.run("convert new.pdn --not-in lost.pdn").fails_with("lost.pdn");
}

#[test]
fn a_source_tag_keeps_the_first_file_that_a_game_came_from() {
    let sandbox = Sandbox::new();
    sandbox
        .write("first.pdn", game("A", "*"))
        .run("convert --source-tag first.pdn -o second.pdn")
        .succeeds();
    let again = sandbox.run("convert second.pdn --source-tag").succeeds().stdout;
    assert!(again.contains("[SourceFile \"first.pdn\"]"), "{again}");
    assert!(
        sandbox
            .run("convert first.pdn --source-tag=From")
            .succeeds()
            .stdout
            .contains("[From \"first")
    );
}
