//! `damier show`.

use crate::support::{Sandbox, damier};

const GAMES: &str = "\
[White \"Player A\"]\n[Black \"\x1b[2J\"]\n[GameType \"20\"]\n1. 32-28 19-23 2. 28x19 14x23 *\n
[GameType \"20\"]\n1. 32-28 19-23 2. 31-27 *\n";

#[test]
fn a_numbered_board_has_its_numbers_beside_it() {
    let text = damier("show --variant english --fen B:WK5,32:B1").succeeds().stdout;
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "    b     .     .     .         1     2     3     4");
    assert_eq!(lines[1], " W     .     .     .         5     6     7     8");
    assert!(text.ends_with("Black to move: 1-6\n"), "{text}");
}

#[test]
fn a_lettered_board_turns_with_its_letters() {
    let text = damier("show --variant russian --fen W:Wa1:Bh8 --flip").succeeds().stdout;
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "1     .     .     .     w");
    assert_eq!(lines[8], "   h  g  f  e  d  c  b  a");
}

#[test]
fn finds_a_moment_of_a_game() {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES);
    let text = sandbox.run("show games.pdn --game 1 --ply 2").succeeds().stdout;
    assert!(
        text.contains("after 1... 19-23") && text.ends_with("White to move: 28x19\n"),
        "{text}"
    );
    assert!(!text.contains('\x1b'));
    let same = damier("show --moves '1. 32-28 19-23' --format json").succeeds().objects();
    assert_eq!(sandbox.run("show games.pdn --ply 2 --format json").succeeds().objects(), same);

    sandbox.run("show games.pdn --ply 5").fails_with("past the game's last, 4");
    sandbox.run("show games.pdn --game 3").fails_with("has 2 games");
    assert!(sandbox.run("show games.pdn --game 2").exits(1).stderr.contains("compulsory"));
}

#[test]
fn the_picture_has_every_square_and_piece() {
    let sandbox = Sandbox::new();
    sandbox.run("show --fen W:WK46:B1,2 -o board.svg").succeeds();
    let svg = sandbox.read("board.svg");
    assert_eq!(["<text", "r=\"17.5\"", "<path"].map(|part| svg.matches(part).count()), [50, 3, 1]);
}

#[test]
fn bad_arguments_are_named() {
    damier("show --fen nonsense").fails_with("bad --fen");
    damier("show --moves 32-23").fails_with("--moves 32-23");
    damier("show missing.pdn").fails_with("missing.pdn");
}
