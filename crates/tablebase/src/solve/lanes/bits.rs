//! Rows of results in words of bits.

use std::array::from_fn;

use super::Lanes;
use crate::{
    index::{
        Geometry, Squares,
        geometry::{DIRECTIONS, shift, step_length},
    },
    solve::{Cell, Cpu, Outcome, repeat::Matrix},
};

/// A row of outcomes in `WORDS` words: 32 of them in one, or 64 in two. The lanes that hold the draw
/// come first, and then those that win.
#[derive(Clone, Copy)]
pub struct Bits<P, const WORDS: usize>(pub P);

impl<P: Cpu, const WORDS: usize> Bits<P, WORDS> {
    #[inline(always)]
    fn of_planes(holds: u64, wins: u64) -> [u64; WORDS] {
        from_fn(
            |word| {
                if WORDS == 1 { u64::from(holds as u32) | wins << 32 } else { [holds, wins][word] }
            },
        )
    }

    #[inline(always)]
    fn planes(row: [u64; WORDS]) -> [u64; 2] {
        if WORDS == 1 { [u64::from(row[0] as u32), row[0] >> 32] } else { [row[0], row[WORDS - 1]] }
    }

    /// The bits that some lanes have in each word.
    #[inline(always)]
    fn mask(Squares(lanes): Squares) -> u64 {
        Self::of_planes(lanes, lanes)[0]
    }

    /// [`Lanes::pull`] in one word.
    #[inline(always)]
    fn step(bits: u64, geometry: &Geometry, direction: usize) -> u64 {
        let ([near, far], length) =
            (geometry.steps_by_length[direction], step_length(Self::WIDTH, direction));
        shift(bits, direction, length) & Self::mask(near)
            | shift(bits, direction, length + 1) & Self::mask(far)
    }
}

impl<P: Cpu, const WORDS: usize> Lanes for Bits<P, WORDS> {
    type Cell = Outcome;
    type Row = [u64; WORDS];
    const WIDTH: usize = 32 * WORDS;
    const STRIDE: usize = 8 * WORDS;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, cell: Outcome) -> Self::Row {
        let cell = u32::from(cell);
        Self::of_planes(u64::from(cell & 1).wrapping_neg(), u64::from(cell >> 1).wrapping_neg())
    }

    #[inline(always)]
    fn splat_cell(self, cells: &[Outcome], width: usize, place: usize) -> Self::Row {
        if width != Self::WIDTH {
            return self.splat(Outcome::at(cells, width, place));
        }
        let (row, lowest) =
            (self.load(cells, place / (2 * Self::WIDTH)), Self::mask(Squares::single(0)));
        let fill = if WORDS == 1 { u32::MAX.into() } else { u64::MAX };
        from_fn(|word| (row[word] >> (place % Self::WIDTH) & lowest) * fill)
    }

    #[inline(always)]
    fn load(self, cells: &[Outcome], row: usize) -> Self::Row {
        let words = bytemuck::cast_slice(cells).as_chunks::<8>().0.as_chunks::<WORDS>().0[row];
        from_fn(|word| u64::from_le_bytes(words[word]))
    }

    #[inline(always)]
    fn store(self, value: Self::Row, cells: &mut [Outcome], row: usize) {
        let rows =
            bytemuck::cast_slice_mut(cells).as_chunks_mut::<8>().0.as_chunks_mut::<WORDS>().0;
        rows[row] = from_fn(|word| value[word].to_le_bytes());
    }

    #[inline(always)]
    fn gather(self, lanes: Squares, mut cell: impl FnMut(usize) -> Outcome) -> Self::Row {
        let mut row = self.none();
        for lane in lanes {
            row = self.raise(row, Squares::single(lane), self.splat(cell(lane)));
        }
        row
    }

    #[inline(always)]
    fn column(
        self,
        cells: &[Outcome],
        lane: usize,
        lanes: Squares,
        row_of: impl Fn(usize) -> usize,
    ) -> Self::Row {
        let (mut column, bits) = (self.none(), Self::mask(Squares::single(lane)));
        for square in lanes {
            let row = self.load(cells, row_of(square));
            column = from_fn(|word| column[word] | (row[word] & bits).rotate_left(square as u32));
        }
        from_fn(|word| column[word].rotate_right(lane as u32))
    }

    #[inline(always)]
    fn add_transposed(self, cells: &mut [Outcome], matrix: &Matrix) {
        let cells = bytemuck::cast_slice_mut(cells);
        match WORDS {
            1 => matrix.add_transposed::<32>(cells, 1, 0, u64::from_le),
            _ => {
                for word in 0..WORDS {
                    matrix.add_transposed::<64>(cells, WORDS, word, u64::from_le);
                }
            }
        }
    }

    #[inline(always)]
    fn max(self, first: Self::Row, second: Self::Row) -> Self::Row {
        from_fn(|word| first[word] | second[word])
    }

    #[inline(always)]
    fn select(self, lanes: Squares, inside: Self::Row, outside: Self::Row) -> Self::Row {
        from_fn(|word| inside[word] & Self::mask(lanes) | outside[word] & !Self::mask(lanes))
    }

    #[inline(always)]
    fn raise(self, best: Self::Row, lanes: Squares, offer: Self::Row) -> Self::Row {
        from_fn(|word| best[word] | offer[word] & Self::mask(lanes))
    }

    #[inline(always)]
    fn above(self, first: Self::Row, second: Self::Row) -> Squares {
        let [holds, wins] = Self::planes(from_fn(|word| first[word] & !second[word]));
        Squares(holds | wins)
    }

    #[inline(always)]
    fn differ(self, first: Self::Row, second: Self::Row) -> bool {
        (0..WORDS).fold(0, |bits, word| bits | first[word] ^ second[word]) != 0
    }

    #[inline(always)]
    fn before_move(self, row: Self::Row) -> Self::Row {
        let [holds, wins] = Self::planes(row);
        Self::of_planes(!wins, !holds)
    }

    /// A win or a loss is final.
    #[inline(always)]
    fn may_change(self, row: Self::Row) -> Squares {
        let [holds, wins] = Self::planes(row);
        Squares(holds & !wins)
    }

    #[inline(always)]
    fn pull(self, row: Self::Row, geometry: &Geometry, direction: usize) -> Self::Row {
        from_fn(|word| Self::step(row[word], geometry, direction))
    }

    /// The reach is doubled three times, since two steps are one shift on every row.
    #[inline(always)]
    fn best_flight(self, replies: Self::Row, geometry: &Geometry, empty: Squares) -> Self::Row {
        let mut best = self.none();
        for direction in DIRECTIONS {
            let (step, two_steps) = (
                |set| Self::step(set, geometry, direction),
                2 * step_length(Self::WIDTH, direction) + 1,
            );
            let open = step(Self::mask(empty));
            let open_for_two = open & step(open);
            let open_for_four = open_for_two & shift(open_for_two, direction, two_steps);
            for (best, replies) in best.iter_mut().zip(replies) {
                let first = step(replies);
                let mut seen = first | open & step(first);
                seen |= open_for_two & shift(seen, direction, two_steps);
                seen |= open_for_four & shift(seen, direction, 2 * two_steps);
                *best |= first | open & step(seen);
            }
        }
        best
    }
}
