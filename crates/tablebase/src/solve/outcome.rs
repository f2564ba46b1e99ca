//! Results without distances: two bits for a position, and two words for a row.

use super::{Cell, Cpu, Lanes};
use crate::{
    index::{Geometry, Squares},
    version::Contents,
};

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

    #[inline(always)]
    fn stride(width: usize) -> usize {
        (2 * width).div_ceil(8)
    }

    #[inline(always)]
    fn at(row: &[Outcome], width: usize, lane: usize) -> Outcome {
        let bit = |index: usize| row[index / 8].0 >> (index % 8) & 1;
        Outcome(bit(lane) | bit(width + lane) << 1)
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

/// The lanes that hold the draw, and those that win.
type Planes = [u64; 2];

/// A row of `N` outcomes, which is 32 or 64.
#[derive(Clone, Copy)]
pub struct Bits<P, const N: usize>(pub P);

#[inline(always)]
fn both([first, second]: Planes, change: impl Fn(u64) -> u64) -> Planes {
    [change(first), change(second)]
}

impl<P: Cpu, const N: usize> Lanes for Bits<P, N> {
    type Cell = Outcome;
    type Row = Planes;
    const WIDTH: usize = N;
    const STRIDE: usize = N / 4;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, Outcome(cell): Outcome) -> Planes {
        both([u64::from(cell & 1), u64::from(cell >> 1)], u64::wrapping_neg)
    }

    #[inline(always)]
    fn load(self, cells: &[Outcome], row: usize) -> Planes {
        let bytes: &[u8] = bytemuck::cast_slice(&cells[row * Self::STRIDE..][..Self::STRIDE]);
        let mut words = [[0; 8]; 2];
        words[0][..N / 8].copy_from_slice(&bytes[..N / 8]);
        words[1][..N / 8].copy_from_slice(&bytes[N / 8..]);
        [u64::from_le_bytes(words[0]), u64::from_le_bytes(words[1])]
    }

    #[inline(always)]
    fn store(self, [holds, wins]: Planes, cells: &mut [Outcome], row: usize) {
        let bytes: &mut [u8] =
            bytemuck::cast_slice_mut(&mut cells[row * Self::STRIDE..][..Self::STRIDE]);
        bytes[..N / 8].copy_from_slice(&holds.to_le_bytes()[..N / 8]);
        bytes[N / 8..].copy_from_slice(&wins.to_le_bytes()[..N / 8]);
    }

    #[inline(always)]
    fn gather(self, lanes: Squares, mut cell: impl FnMut(usize) -> Outcome) -> Planes {
        let mut planes = [0; 2];
        for lane in lanes {
            let cell = u64::from(cell(lane).0);
            planes = [planes[0] | (cell & 1) << lane, planes[1] | (cell >> 1) << lane];
        }
        planes
    }

    #[inline(always)]
    fn max(self, first: Planes, second: Planes) -> Planes {
        [first[0] | second[0], first[1] | second[1]]
    }

    #[inline(always)]
    fn select(self, Squares(lanes): Squares, inside: Planes, outside: Planes) -> Planes {
        self.max(both(inside, |plane| plane & lanes), both(outside, |plane| plane & !lanes))
    }

    #[inline(always)]
    fn raise(self, best: Planes, Squares(lanes): Squares, offer: Planes) -> Planes {
        self.max(best, both(offer, |plane| plane & lanes))
    }

    #[inline(always)]
    fn above(self, first: Planes, second: Planes) -> Squares {
        Squares(first[0] & !second[0] | first[1] & !second[1])
    }

    #[inline(always)]
    fn differ(self, first: Planes, second: Planes) -> bool {
        (first[0] ^ second[0]) | (first[1] ^ second[1]) != 0
    }

    #[inline(always)]
    fn before_move(self, [holds, wins]: Planes) -> Planes {
        [!wins, !holds]
    }

    /// A win or a loss is final.
    #[inline(always)]
    fn may_change(self, [holds, wins]: Planes) -> Squares {
        Squares(holds & !wins)
    }

    /// A flying king's reach is doubled three times, since two steps are one shift on every row.
    #[inline(always)]
    fn best_king_move(
        self,
        replies: Planes,
        geometry: &Geometry,
        Squares(empty): Squares,
    ) -> Planes {
        let mut best = [0; 2];
        for (direction, &([near, far], length)) in geometry.step_lengths.iter().enumerate() {
            let shift = |set: u64, by: u32| if direction < 2 { set << by } else { set >> by };
            let step = |set| shift(set, length) & near.0 | shift(set, length + 1) & far.0;
            let first = both(replies, step);
            if geometry.king_range == 1 {
                best = self.max(best, first);
                continue;
            }
            let (open, two_steps) = (step(empty), 2 * length + 1);
            let open_for_two = open & step(open);
            let open_for_four = open_for_two & shift(open_for_two, two_steps);
            let mut seen = self.raise(first, Squares(open), both(first, step));
            seen = self.raise(seen, Squares(open_for_two), both(seen, |set| shift(set, two_steps)));
            seen = self.raise(
                seen,
                Squares(open_for_four),
                both(seen, |set| shift(set, 2 * two_steps)),
            );
            best = self.max(best, self.raise(first, Squares(open), both(seen, step)));
        }
        best
    }
}
