//! Tests of the public interface.

mod files;
mod solving;
mod themes;

use damier_puzzles::Puzzle;
use damier_rules::{Position, Variant};

fn position(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap()
}

fn puzzle(variant: Variant, fen: &str, lines: &str) -> Puzzle {
    Puzzle::parse(position(variant, fen), lines).unwrap_or_else(|error| panic!("{fen}: {error}"))
}
