//! `puzzles mistakes` and `report`: what a coach makes of one pupil's games.

use crate::support::{Sandbox, csv_rows};

/// Player A falls into a trap, and Player D fails to spring it.
const GAMES: &str = r#"
[White "Player A"] [Black "Player B"] [GameType "20"] [Date "2020.01.01"]
1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2
[White "<b>C</b>"] [Black "Player D"] [GameType "20"]
1. 32-28 18-23 2. 37-32 12-18 *
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    sandbox
}

fn mistakes(sandbox: &Sandbox, flags: &str) -> String {
    sandbox
        .run(&format!("puzzles mistakes games.pdn --nodes 20k -o m.csv {flags}"))
        .succeeds()
        .stderr
}

#[test]
fn an_error_is_an_exercise_from_the_players_side_with_every_sound_move() {
    let sandbox = sandbox();
    mistakes(&sandbox, "--player 'Player A'");
    let [row] = &csv_rows(&sandbox.read("m.csv"))[..] else { panic!() };
    let cells = ["goal", "kind", "ply", "game_move", "reason", "version"].map(|name| &row[name]);
    assert_eq!(cells, ["avoid", "mistake", "3", "37-32", "allows-shot", "2"]);
    assert!(row["fen"].starts_with("W:") && row["refutation"].starts_with("23-29 "));
    let accepted = format!("{}|{}", row["solution"], row["alternatives"]);
    assert!(["38-32", "33-29", "34-29"].iter().all(|it| accepted.contains(it)), "{accepted}");
    assert!(!accepted.contains("37-32"));

    let checked = sandbox.run("puzzles check m.csv --nodes 200k --format csv").succeeds().rows();
    assert_eq!(checked[0]["verdict"], "sound");
    let trained = sandbox.run_with_input("train m.csv", "37-32\n34-29\n").succeeds().stdout;
    assert!(
        trained.contains("It allows a shot: 23-29") && trained.contains("That is the solution"),
        "{trained}"
    );
    sandbox.run("puzzles sheet m.csv --nodes 1k -o sheet.html").succeeds();
    assert!(sandbox.read("sheet.html").contains("White to move and avoid a mistake"));
}

#[test]
fn a_missed_shot_is_to_be_found_and_a_punishment_comes_on_request() {
    let sandbox = sandbox();
    let column = |flags, name: &str| {
        mistakes(&sandbox, flags);
        csv_rows(&sandbox.read("m.csv")).iter().map(|row| row[name].clone()).collect::<Vec<_>>()
    };
    assert_eq!(column("--player 'Player D'", "goal"), ["material"]);
    assert_eq!(column("--player 'Player A' --punishments", "kind"), ["mistake", "played"]);
    assert!(column("--player 'Player B'", "kind").is_empty());
}

#[test]
fn an_error_that_comes_twice_is_one_exercise_and_says_so() {
    let sandbox = sandbox();
    sandbox.write("games.pdn", GAMES.repeat(2));
    let said = mistakes(&sandbox, "--player 'Player A'");
    assert!(
        said.contains("1 puzzle from 2 errors") && said.contains("Left out 1 error in a"),
        "{said}"
    );
}

#[test]
fn a_name_must_mean_one_player() {
    let sandbox = sandbox();
    sandbox.run("report games.pdn --player Player -o r.html").fails_with("Player D");
    sandbox.run("puzzles mistakes games.pdn --player Nobody").fails_with("no game");
}

#[test]
fn a_report_has_two_pages_and_knows_when_the_games_are_too_few() {
    let sandbox = sandbox();
    let report =
        |flags: &str| sandbox.run(&format!("report games.pdn --nodes 20k {flags}")).succeeds();
    report("--player C -o r.html");
    let page = sandbox.read("r.html");
    assert!(page.contains("1 game is too few") && !page.contains("<b>C"), "{page}");

    sandbox.write("games.pdn", GAMES.repeat(10));
    report("--player 'Player A' -o r.html");
    let page = sandbox.read("r.html");
    for expected in
        ["Allows a shot: 10 times", "Chefneux opening", "captures that your opponent can force"]
    {
        assert!(page.contains(expected), "{expected}");
    }
    assert!(!page.contains("too few to tell a habit"));
    report("--player 'Player A' -o r.pdf --lang ru");
    let pdf = std::fs::read(sandbox.path("r.pdf")).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox").count(), 2);
}
