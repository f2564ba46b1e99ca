//! The names of openings, wherever they show.

use crate::support::{Row, Sandbox};

/// The last two games transpose.
const GAMES: &str = r#"
[White "A"] [GameType "21"] 1. 11-15 22-18 2. 15x22 25x18 1-0
[GameType "21"] 1. 11-15 23-18 2. 8-11 *
[GameType "21"] 1. 10-15 23-18 *
[GameType "21"] 1. 11-15 22-17 2. 8-11 23-19 3. 4-8 25-22 *
[GameType "21"] 1. 9-14 24-20 2. 10-15 *
[GameType "21"] 1. 10-15 24-20 2. 9-14 *
"#;

fn rows(line: &str) -> Vec<Row> {
    let sandbox = Sandbox::new();
    sandbox
        .write("games.pdn", GAMES)
        .write("own.csv", "Moves;Name\r\n1. 11-15 23-18;Our <line>\r\n");
    sandbox.write("book.pdn", "[GameType \"21\"] 1. 11-15 22-17 2. 8-11 23-19 3. 4-8 *");
    sandbox.run(&format!("{line} games.pdn --format csv")).succeeds().rows()
}

fn column(line: &str, name: &str) -> Vec<String> {
    rows(line).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_game_is_named_by_its_last_known_position() {
    let names = column("stats games", "opening");
    assert_eq!(names[..4], ["Single Corner", "Cross", "Kelso Cross", "Old Fourteenth"]);
    assert_eq!(names[4..], ["Double Corner: 9-14 24-20 10-15"; 2]);
    assert_eq!(
        column("stats games --opening-list own.csv", "opening")[..2],
        ["Single Corner", "Our <line>"]
    );
}

#[test]
fn the_filter_takes_a_name_a_family_a_part_or_moves() {
    let found = |opening| column(&format!("search --opening '{opening}'"), "game").concat();
    let texts = ["cross", "Double Corner", "fourteen", "1. 11-15", "10-15 24-20 9-14"];
    assert_eq!(texts.map(found), ["2", "56", "4", "124", "56"]);
    Sandbox::new().run("search - --opening Sicilian").fails_with("no opening has that name");
    Sandbox::new().run("search - --opening '11-15 11-15'").fails_with("11-15 cannot be played");
}

#[test]
fn the_table_groups_by_name_on_request() {
    assert_eq!(column("stats openings --by name", "games"), ["2", "1", "1", "1", "1"]);
    assert_eq!(column("stats openings --plies 2", "name")[0], "Kelso Cross");
}

#[test]
fn a_review_says_where_the_game_left_the_book() {
    let row = &rows("analyze --nodes 100 --by game --game 4 --book book.pdn")[0];
    assert_eq!([&row["opening"], &row["left_book_ply"]], ["Old Fourteenth", "6"]);
    assert_eq!(column("analyze --nodes 100 --by game --game 4", "left_book_ply"), [""]);
}

#[test]
fn a_bad_list_is_refused_with_its_line() {
    for (list, message) in [
        ("Cross,11-15 23-18", "needs a header"),
        ("name,moves\nA,11-15\nB,11-15", "line 3 calls a position \"B\""),
        ("name,moves,variant\nA,11-18,english", "line 2: 11-18 cannot be played"),
        ("name,moves\nA, B,11-15", "line 2 has more cells"),
    ] {
        Sandbox::new()
            .write("own.csv", list)
            .run("stats games - --opening-list own.csv")
            .fails_with(message);
    }
}
