//! The filters, `damier search` and `damier explore`.

use super::{csv, with_archive};
use crate::support::Sandbox;

#[test]
fn each_filter_finds_its_games() {
    let sandbox = with_archive();
    for (flags, hits) in [
        ("--player 'PLAYER A'", "1| 2| 4|"),
        ("--player 'a, player'", "1| 2| 4|"),
        ("--white 'player a' --white 'player c'", "1| 2|"),
        ("--black 'player c'", "3|"),
        ("--event match", "4|"),
        ("--since 1990-05-02", "2| 3|"),
        ("--until 1990", "1| 2|"),
        ("--since 1991-06 --until 1991-07", "3|"),
        ("--winner black", "3| 4|"),
        ("--min-plies 4 --max-plies 5", "1| 2|"),
        ("--position B:W28,31,33-50:B1-20", "1|1 2|1"),
        ("--position W:W28,31,33-50:B1-20", ""),
        ("--position ?:W28,31,33-50:B1-20", "1|1 2|1"),
        ("--position W:W31-50:B1-18,20,23 --either-colour", "1|1 2|1"),
        ("--pattern W28:B23", "1|2 2|2 3|2"),
        ("--pattern W:W28,27", "3|6"),
        ("--pattern W28:B23:E19", "2|2"),
        ("--pattern 'W28:!W32:!B18'", "1|2"),
        ("--pattern BK24", "4|1"),
        ("--pattern BM24", ""),
        ("--material 3k-1k", ""),
        ("--material 3k-1k --either-colour", "4|1"),
        ("--shard 2/3", "2|"),
    ] {
        assert_eq!(
            csv(&sandbox, &format!("search a.pdn {flags}"), "game ply").join(" "),
            hits,
            "{flags}"
        );
    }
}

#[test]
fn boards_show_the_position_that_matched() {
    let text = with_archive().run("search a.pdn --material 1k-3k --boards").succeeds().stdout;
    assert!(text.starts_with("a.pdn, game 4, ply 1: Player B – Pläyer A, Match  1-0\n"), "{text}");
    assert!(text.contains("\nW:WK1:BK24,K28,K32\n"));
}

#[test]
fn explore_counts_results_ratings_and_examples() {
    let columns = "move games white_wins draws black_wins rating";
    let sandbox = with_archive();
    assert_eq!(csv(&sandbox, "explore a.pdn", columns), ["32-28|2|1|1|0|1950", "33-28|1|0|0|1|"]);
    assert_eq!(
        csv(&sandbox, "explore a.pdn --moves '1. 32-28 19-23'", "move examples"),
        ["28x19|a.pdn game 2: Player C – Pläyer A, Club cup, 1990-05-02"]
    );
    sandbox.run("explore a.pdn --moves '32-28 19-23 37-32'").fails_with("capture is compulsory");
    sandbox.run("explore a.pdn --fen W:W51:B1").fails_with("bad --fen");
}

#[test]
fn explore_includes_transpositions_at_every_depth() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.pdn",
        "1. 31-26 20-24 2. 32-27 15-20 *\n1. 32-27 20-24 2. 31-26 15-20 3. 37-32 *",
    );
    assert_eq!(
        csv(&sandbox, "explore a.pdn --moves '31-26 20-24 32-27'", "move games"),
        ["15-20|2"]
    );
    assert_eq!(
        csv(&sandbox, "explore a.pdn --moves 31-26 --depth 4", "line games"),
        ["20-24|1", "20-24 32-27|1", "20-24 32-27 15-20|2", "20-24 32-27 15-20 37-32|1"]
    );
}

#[test]
fn explore_prepares_for_a_player() {
    let line = "explore a.pdn --player 'player c'";
    assert_eq!(
        csv(&with_archive(), line, "move by_player player_percent"),
        ["32-28|1|50.0", "33-28|0|100.0"]
    );
}
