//! Finding games by what was played in them, and a row for each move.

use crate::support::{Row, Sandbox};

/// A three-for-two by Black, an exchange, a coup royal that is given up before its last capture, and
/// two pieces given for two.
const GAMES: &str = r#"
[GameType "20"] [Round "1"] [Site "Île de Ré"]
1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 *
[GameType "20"] [Round "10"] 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *
[GameType "20"] [FEN "W:W27,28,32,33,37,38,39,40,45:B3,6,12,13,14,18,19,23,24"] 1. 27-22 18x27 2. 32x21 23x34 2-0
[GameType "21"] [FEN "W:W32,28,23,19:B20,11"] 1. 28-24 20x27 2. 19-15 11x18 3. 23x14 *
"#;

/// Each game that is found, with its ply.
fn found(flags: &str) -> String {
    let rows = Sandbox::new().run_with_input(&format!("search - --format csv {flags}"), GAMES);
    let place = |row: &Row| format!("{}@{}", row["game"], row["ply"]);
    rows.succeeds().rows().iter().map(place).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_capture_of_so_many_pieces() {
    assert_eq!(["--capture 3", "--capture 4"].map(found), ["1@7 3@3", ""]);
}

#[test]
fn a_sequence_has_wildcards_and_gaps() {
    for (sequence, expected) in [
        ("1. 32-28 * 2. 37-32", "1@0"),
        ("32-28 ... 37-32", "1@0 2@0"),
        ("37-32…32-28", ""),
        ("*x23 *-22", "1@4"),
        ("*-23 28-19", "2@1"),
        ("28-*", "4@0"),
    ] {
        assert_eq!(found(&format!("--sequence '{sequence}'")), expected, "{sequence}");
    }
    assert_eq!(found("--sequence '28-22 17x28'"), "");
    assert_eq!(found("--sequence '28-22 17x28' --either-colour"), "1@3");
    Sandbox::new().run("search - --sequence '32-28 19-99'").fails_with("\"99\" is not a square");
}

#[test]
fn a_theme_needs_a_combination_and_not_an_exchange() {
    assert_eq!(found("--theme coup-royal"), "3@0");
    assert_eq!(found("--theme three-for-two,two-for-one"), "1@3");
    assert_eq!(found("--theme sacrifice"), "1@3 3@0");
    let written =
        Sandbox::new().run_with_input("convert - --theme coup-royal", GAMES).succeeds().stdout;
    assert!(written.contains("27-22") && !written.contains("32-28"));
}

#[test]
fn any_tag_and_the_variant() {
    let flags = [
        "--tag round=1",
        "--tag 'Site=ile de'",
        "--tag Round=1 --tag Round=10",
        "--tag Round= --tag Site=x",
    ];
    assert_eq!(flags.map(found), ["1@", "1@", "1@ 2@", ""]);
    assert_eq!(found("--only-variant english"), "4@");
}

#[test]
fn an_id_comes_from_the_variant_and_the_moves_alone() {
    let games = "[GameType \"25\"] [White \"A\"] 1. c3-d4 {Good} 1-0\n[GameType \"25\"] 1. 22-18 *\n\
                 [GameType \"26\"] 1. c3-d4 *\n[GameType \"25\"] [Date \"1999.01.02\"] 1. c3-d4 d6-c5 *";
    let rows = |command| {
        Sandbox::new().run_with_input(&format!("{command} - --format csv"), games).succeeds().rows()
    };
    let (listed, ids) = (rows("stats games"), rows("search"));
    let ids: Vec<_> = ids.iter().map(|row| &row["id"]).collect();
    assert_eq!(ids[..2], ["purofxprgupkvb"; 2], "ids are stored by users, so they never change");
    assert!(ids[2] != ids[0] && ids[3] != ids[0]);
    assert_eq!([&listed[3]["id"], &listed[3]["year"]], [ids[3], "1999"]);
}

#[test]
fn every_move_has_a_row_with_its_clock() {
    let game = "[GameType \"20\"] [Black \"B\"] 1. 32-28 {[%clk 1:29:46] =Fine} 19-23 \
                {[%clock W1:29:46 b0:10:00.5] [%emt 0:00:07]} (1... 18-23 {No}) 2. 28x19 *";
    let rows = Sandbox::new().run_with_input("stats moves - --format csv", game).succeeds().rows();
    let columns = [
        "ply",
        "side",
        "player",
        "move",
        "captured",
        "clock_seconds",
        "comment",
        "elapsed_seconds",
    ];
    let cells: Vec<_> = rows.iter().map(|row| columns.map(|name| &*row[name]).join(",")).collect();
    assert_eq!(
        cells,
        ["1,white,,32-28,0,5386,'=Fine,", "2,black,B,19-23,0,600.5,,7", "3,white,,28x19,1,,,"]
    );
    assert!(rows[1]["fen"].starts_with("B:W28,31,"));
}
