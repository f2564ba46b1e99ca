//! `damier perft`.

use crate::support::damier;

#[test]
fn prints_the_leaves_alone_however_they_are_counted() {
    for flags in ["", "--threads 2", "--hash", "--hash 1 --threads 2"] {
        let run = damier(&format!("perft --variant checkers --depth 7 {flags}")).succeeds();
        assert_eq!(run.stdout, "179740\n", "{flags}");
    }
}

#[test]
fn divide_lists_each_first_move_before_the_total() {
    let run = damier("perft --depth 2 --divide --quiet --fen W:W46,48:B1").succeeds();
    assert_eq!(run.stdout, "46-41 2\n48-42 2\n48-43 2\n6\n");
    assert_eq!(run.stderr, "");
}

#[test]
fn bad_arguments_are_named() {
    damier("perft --depth 1 --variant chess").fails_with("unknown variant");
    damier("perft --depth 1 --fen W:W51:B1").fails_with("bad --fen");
}
