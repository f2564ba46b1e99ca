//! `study` and `play`, in their line mode.

use crate::{every::GAMES, support::Sandbox};

const TRAP: &str = "[White \"A\"] [GameType \"20\"] 1. 32-28 18-23 2. 37-32 23-29 *";

/// What the session printed, and what it saved, on one line.
fn session(sandbox: &Sandbox, line: &str, typed: &str) -> (String, String) {
    let run =
        sandbox.run_with_input(&format!("{line} --time 0.01 -o out.pdn"), typed.replace(';', "\n"));
    let shown = run.succeeds().stdout;
    sandbox.run("validate --strict out.pdn").succeeds();
    (shown, sandbox.read("out.pdn").replace('\n', " "))
}

#[test]
fn tried_moves_are_saved_as_variations_and_can_be_deleted() {
    let sandbox = Sandbox::new();
    sandbox.write("trap.pdn", TRAP);
    let typed = "38-32;c safe };12-18;main;33-29;delete;>>;34x23;99-1";
    let (shown, saved) = session(&sandbox, "study trap.pdn --ply 2", typed);
    assert!(saved.contains("2. 37-32 (2. 38-32 {safe") && saved.contains("12-18)"), "{saved}");
    assert!(saved.contains("3. 34x23") && !saved.contains("33-29"), "{saved}");
    assert!(shown.contains("Engine, depth") && shown.contains("Not played"), "{shown}");
}

#[test]
fn tables_and_an_archive_have_their_say() {
    let sandbox = Sandbox::new();
    sandbox
        .write("games.pdn", GAMES)
        .run("tablebase build --variant english --pieces 3")
        .succeeds();
    let typed = "e;c;W 18 23;B 2;t;";
    let (shown, saved) =
        session(&sandbox, "study --variant english --archive games.pdn", &format!("{typed};b"));
    assert!(shown.contains("11-15      1  0 / 1 / 0"), "{shown}");
    assert!(shown.contains("18-14 (White wins in 10 moves)"), "{shown}");
    assert!(saved.contains("[FEN \"W:WK18,K23:BK2\"]"), "{saved}");
}

#[test]
fn a_position_whose_table_is_missing_is_the_engines_to_judge() {
    let sandbox = Sandbox::new();
    sandbox.run("tablebase build --variant english --pieces 4 --max-side 2").succeeds();
    sandbox.write("three.fen", "W:WK18,K23,K27:BK2");
    let (shown, _) = session(&sandbox, "study --variant english three.fen", "18-14");
    assert!(shown.contains("Engine, depth") && !shown.contains("Tables"), "{shown}");
}

#[test]
fn no_file_is_replaced_unasked_and_no_work_is_lost_without_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("trap.pdn", TRAP);
    let typed = "31-27\ns trap.pdn\nq\ns\nq\n";
    let shown = sandbox.run_with_input("study trap.pdn --time 0.001", typed).succeeds().stdout;
    assert!(shown.contains("trap.pdn exists already") && shown.contains("not saved"), "{shown}");
    assert_eq!(sandbox.read("trap.pdn"), TRAP);
    assert!(sandbox.read("game-1.pdn").contains("(1. 31-27)"));
    sandbox.run("study trap.pdn -o trap.pdn").fails_with("input");
}

#[test]
fn a_game_has_hints_and_moves_can_be_taken_back() {
    let line = "play --variant russian --level 1 --seed 1 --name Pupil";
    let (shown, saved) = session(&Sandbox::new(), line, "u;c3-d4;u;?;?;g3-h4;x");
    for said in
        ["no move of yours", "c3-d4 is taken back", "Hint: move the piece on", "You have resigned"]
    {
        assert!(shown.contains(said), "{said}: {shown}");
    }
    assert!(saved.contains("[White \"Pupil\"]") && saved.contains("1. g3-h4"), "{saved}");
    assert!(saved.contains("[Result \"0-"), "{saved}");
}

#[test]
fn a_lost_game_is_reviewed_from_the_first_error() {
    let line = "play --variant russian --level 8 --fen W:Wc3:Bd6";
    let (shown, saved) = session(&Sandbox::new(), line, "c3-b4;b4-c5;b4-a5;r");
    assert!(shown.contains("This is your first error"), "{shown}");
    assert!(saved.contains("1. c3-b4?? "), "{saved}");
}

#[test]
fn the_engine_opens_in_every_variant_when_it_has_the_first_move() {
    for variant in damier_rules::Variant::ALL {
        let side = (!damier_rules::Position::start(variant).turn()).name();
        let (_, saved) =
            session(&Sandbox::new(), &format!("play --variant {variant} --side {side}"), "");
        assert!(saved.contains(" 1. "), "{saved}");
    }
}
