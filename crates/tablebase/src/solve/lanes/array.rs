//! Rows as plain arrays.

use std::marker::PhantomData;

use super::Lanes;
use crate::{
    index::{Geometry, Squares, geometry::step_length},
    solve::{Cell, Cpu},
};

/// `N` cells in an array: for rows of one position, and for CPUs without vectors.
/// The loops have no branches, so the compiler makes vector code of them.
#[derive(Clone, Copy)]
pub struct Array<P, C, const N: usize>(P, PhantomData<C>);

impl<P, C, const N: usize> Array<P, C, N> {
    pub fn new(cpu: P) -> Self {
        Array(cpu, PhantomData)
    }
}

impl<P: Cpu, C: Cell, const N: usize> Lanes for Array<P, C, N> {
    type Cell = C;
    type Row = [C; N];
    const WIDTH: usize = N;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, cell: C) -> [C; N] {
        [cell; N]
    }

    #[inline(always)]
    fn load(self, cells: &[C], row: usize) -> [C; N] {
        cells.as_chunks().0[row]
    }

    #[inline(always)]
    fn store(self, value: [C; N], cells: &mut [C], row: usize) {
        cells.as_chunks_mut().0[row] = value;
    }

    #[inline(always)]
    fn max(self, mut first: [C; N], second: [C; N]) -> [C; N] {
        for lane in 0..N {
            first[lane] = if second[lane] > first[lane] { second[lane] } else { first[lane] };
        }
        first
    }

    #[inline(always)]
    fn select(self, lanes: Squares, mut inside: [C; N], outside: [C; N]) -> [C; N] {
        for first in (0..N).step_by(16) {
            let sixteen = (lanes.0 >> first) as u16;
            for lane in first..N.min(first + 16) {
                inside[lane] =
                    if sixteen & 1 << (lane - first) == 0 { outside[lane] } else { inside[lane] };
            }
        }
        inside
    }

    #[inline(always)]
    fn above(self, first: [C; N], second: [C; N]) -> Squares {
        Squares((0..N).fold(0, |set, lane| set | u64::from(first[lane] > second[lane]) << lane))
    }

    #[inline(always)]
    fn differ(self, first: [C; N], second: [C; N]) -> bool {
        (0..N).fold(false, |differs, lane| differs | (first[lane] != second[lane]))
    }

    #[inline(always)]
    fn before_move(self, mut row: [C; N]) -> [C; N] {
        for cell in &mut row {
            *cell = cell.before_move();
        }
        row
    }

    #[inline(always)]
    fn pull(self, row: [C; N], geometry: &Geometry, direction: usize) -> [C; N] {
        const MARGIN: usize = 8;
        let ([near, far], length) =
            (geometry.steps_by_length[direction], step_length(N, direction));
        let mut padded = [C::NONE; 64 + 2 * MARGIN];
        self.store(row, &mut padded[MARGIN..], 0);
        let start =
            |by: u32| if direction < 2 { MARGIN - by as usize } else { MARGIN + by as usize };
        let further = self.select(far, self.load(&padded[start(length + 1)..], 0), self.none());
        self.select(near, self.load(&padded[start(length)..], 0), further)
    }
}
