//! Ids, and following a solver.

use damier_puzzles::{Attempt, Progress, PuzzleId};
use damier_rules::Variant::*;

use crate::{position, puzzle};

const FEN: &str = "W:Wa3,e3,f2,g1:Ba5,c5,c7,g5";
const LINES: &str = "a3-b4 a5xc3 e3-f4 g5xe3 f2xd8 | e3-f4 g5xe3 f2xd8";

fn play(attempt: &mut Attempt, text: &str) -> Progress {
    attempt.play(attempt.position().parse_move(text).unwrap())
}

#[test]
fn an_id_never_changes() {
    assert_eq!(PuzzleId::of(&position(Brazilian, FEN)).to_string(), "fwvmhjhhvf");
}

#[test]
fn an_id_ignores_colour_but_not_the_rules_or_the_turn() {
    let start = position(Brazilian, FEN);
    assert_eq!(PuzzleId::of(&start), PuzzleId::of(&start.flipped()));
    assert_ne!(PuzzleId::of(&start), PuzzleId::of(&position(Russian, FEN)));
    assert_ne!(PuzzleId::of(&start), PuzzleId::of(&start.with_turn(!start.turn())));
}

#[test]
fn a_wrong_move_leaves_the_attempt_where_it_was() {
    let puzzle = puzzle(Brazilian, FEN, LINES);
    let mut attempt = Attempt::new(&puzzle);
    assert_eq!(play(&mut attempt, "a3-b4"), Progress::Reply(puzzle.solution()[1]));
    assert_eq!(play(&mut attempt, "g1-h2"), Progress::Wrong);
    assert_eq!(attempt.remaining(), &puzzle.solution()[2..]);
}

#[test]
fn an_alternative_is_followed_to_its_own_end() {
    let puzzle = puzzle(Brazilian, FEN, LINES);
    let mut attempt = Attempt::new(&puzzle);
    assert_eq!(play(&mut attempt, "e3-f4"), Progress::Reply(puzzle.alternatives()[0][1]));
    assert!(!attempt.is_solved());
    assert_eq!(play(&mut attempt, "f2xd8"), Progress::Solved);
    assert!(attempt.is_solved());
}

#[test]
fn a_forced_capture_is_no_decision() {
    assert_eq!(puzzle(Brazilian, FEN, LINES).decisions(), 2);
}
