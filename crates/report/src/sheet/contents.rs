//! What both kinds of worksheet show.

use damier_language::{Language, say};
use damier_puzzles::Puzzle;
use damier_rules::{Side, Variant};

/// Puzzles under a heading.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// The heading.
    pub title: String,
    /// The puzzles, in order.
    pub puzzles: Vec<Puzzle>,
    /// The language of all that is said of them.
    pub language: Language,
    /// Whether every board is seen from White's side, and not from the solver's.
    pub white_at_bottom: bool,
    /// Tells it from an earlier sheet with the same title and puzzles, which a browser may remember.
    pub edition: usize,
}

impl Sheet {
    /// A sheet with the usual heading, whose boards are seen from the solver's side.
    pub fn new(puzzles: Vec<Puzzle>, language: Language) -> Sheet {
        let title = say!(language, "sheet-title");
        Sheet { title, puzzles, language, white_at_bottom: false, edition: 0 }
    }

    pub(super) fn is_flipped(&self, puzzle: &Puzzle) -> bool {
        !self.white_at_bottom && puzzle.solver() == Side::Black
    }

    /// The variant of all the puzzles, unless they are mixed.
    pub(super) fn variant(&self) -> Option<Variant> {
        let first = self.puzzles.first()?.variant();
        self.puzzles.iter().all(|puzzle| puzzle.variant() == first).then_some(first)
    }
}
