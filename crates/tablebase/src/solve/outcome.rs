//! Results without distances: two bits for a position.

use super::Cell;
use crate::version::Contents;

/// A bit for "moving into it holds the draw", and one for "wins". So the best of several moves is
/// their union, and a move that loses offers as little as no move.
///
/// In a table, these bytes are a row's two planes of bits, one after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Outcome(u8);

impl From<Outcome> for u32 {
    fn from(cell: Outcome) -> u32 {
        cell.0.into()
    }
}

impl Cell for Outcome {
    const NONE: Outcome = Outcome(0b00);
    const DRAW: Outcome = Outcome(0b01);
    const WON: Outcome = Outcome(0b11);
    /// No cell is this.
    const LIMIT: Outcome = Outcome(0b10);
    const CONTENTS: Contents = Contents::Results;
    const PLACES: usize = 8;

    #[inline(always)]
    fn stride(width: usize) -> usize {
        (2 * width).div_ceil(8)
    }

    #[inline(always)]
    fn at(cells: &[Outcome], width: usize, place: usize) -> Outcome {
        let bit = |index: usize| cells[index / 8].0 >> (index % 8) & 1;
        Outcome(bit(place) | bit(place + width) << 1)
    }

    #[inline(always)]
    fn truncate(number: u32) -> Outcome {
        Outcome(number as u8)
    }

    #[inline(always)]
    fn before_move(self) -> Outcome {
        Outcome(!(self.0 >> 1 | self.0 << 1) & 0b11)
    }

    fn can_count(_plies: u16) -> bool {
        true
    }
}
