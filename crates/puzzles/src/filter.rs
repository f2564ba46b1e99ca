//! Choosing among puzzles.

use std::ops::RangeInclusive;

use crate::{Difficulty, Kind, Puzzle, Theme};

/// Which puzzles are wanted. The default wants all.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// A puzzle must have one of these themes, if there are any.
    pub themes: Vec<Theme>,
    /// A puzzle must be of one of these kinds, if there are any.
    pub kinds: Vec<Kind>,
    /// A puzzle's difficulty must lie in this range, if there is one.
    pub difficulty: Option<RangeInclusive<Difficulty>>,
}

impl Filter {
    /// Whether it names no theme and no difficulty.
    pub(crate) fn is_broad(&self) -> bool {
        self.themes.is_empty() && self.difficulty.is_none()
    }

    /// Whether a puzzle is wanted.
    pub fn accepts(&self, puzzle: &Puzzle) -> bool {
        let has_theme = self.themes.iter().any(|theme| puzzle.themes().contains(theme));
        let has_kind = puzzle.source.kind.is_some_and(|kind| self.kinds.contains(&kind));
        (self.themes.is_empty() || has_theme)
            && (self.kinds.is_empty() || has_kind)
            && self.difficulty.as_ref().is_none_or(|range| range.contains(&puzzle.difficulty()))
    }
}
