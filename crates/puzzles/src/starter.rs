//! The puzzles that are built in.

use damier_rules::Variant;

use crate::{Puzzle, PuzzleFile};

/// Mined from games that this project's engine played against itself.
const STARTER_SET: &str = include_str!("../data/starter.csv");

/// The built-in puzzles of a variant, easiest first. They come from the engine's own games.
///
/// There are some for each of [`STARTER_VARIANTS`], and none for the other variants.
pub fn starter_set(variant: Variant) -> Vec<Puzzle> {
    let mut puzzles = PuzzleFile::parse(STARTER_SET, None).unwrap_or_default().puzzles;
    puzzles.retain(|puzzle| puzzle.variant() == variant);
    puzzles.sort_by_key(Puzzle::difficulty);
    puzzles
}

/// The variants that have built-in puzzles.
pub const STARTER_VARIANTS: [Variant; 5] = {
    use Variant::*;
    [International, English, Russian, Brazilian, German]
};
