//! A *slice* is the rows of a table that share one placement of the men.

use damier_rules::Side;

use super::{Lanes, Shape, Steps};
use crate::index::{Placement, Squares};

/// Some successive rows, for one side to move.
pub struct Half<'a, C> {
    pub cells: &'a mut [C],
    /// For each row, the lanes that are positions without a capture.
    pub quiet: &'a mut [Squares],
}

impl<'a, C> Half<'a, C> {
    /// Takes so many rows from the front.
    pub fn split_off(&mut self, rows: usize) -> Half<'a, C> {
        let cells = self.cells.split_off_mut(..rows * (self.cells.len() / self.quiet.len()));
        Half {
            cells: cells.unwrap_or_default(),
            quiet: self.quiet.split_off_mut(..rows).unwrap_or_default(),
        }
    }

    /// The cells before row `first`, and so many rows from there on.
    #[inline(always)]
    pub fn split(&mut self, first: usize, rows: usize, width: usize) -> (&[C], Half<'_, C>) {
        let (before, rest) = self.cells.split_at_mut(first * width);
        (before, Half { cells: &mut rest[..rows * width], quiet: &mut self.quiet[first..][..rows] })
    }
}

/// What the work on a slice reads.
#[derive(Clone, Copy)]
pub struct Slice<'a, L: Lanes> {
    pub lanes: L,
    pub shape: &'a Shape,
    /// For each side, unless kings fly.
    pub steps: Option<&'a [Steps; 2]>,
    pub men: [Squares; 2],
}

impl<L: Lanes> Slice<'_, L> {
    pub fn planes(&self) -> usize {
        self.shape.kings[Side::White as usize].sets.len()
    }

    /// The rows that share a placement of White's kings.
    #[inline(always)]
    pub fn plane_rows(&self) -> usize {
        self.shape.kings[Side::White as usize].stride
    }

    /// The pieces that the row with these ranks fixes.
    #[inline(always)]
    pub fn fixed(&self, ranks: [usize; 2]) -> Placement {
        let [white, black] = &self.shape.kings;
        Placement { men: self.men, kings: [white.sets[ranks[0]], black.sets[ranks[1]]] }
    }
}
