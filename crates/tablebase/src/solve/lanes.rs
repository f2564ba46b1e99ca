//! Arithmetic on a whole row of cells at once.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::{Cell, Cpu, repeat::Matrix};
use crate::index::{Geometry, Squares};

/// One way to hold a row in registers.
///
/// Whatever calls these must be inlined into a closure given to [`Cpu::accelerate`].
pub trait Lanes: Copy + Send + Sync + 'static {
    type Cell: Cell;
    type Row: Copy + Send + Sync;
    /// The lanes of a row.
    const WIDTH: usize;
    /// [`Cell::stride`] of that.
    const STRIDE: usize = Self::WIDTH;

    fn cpu(self) -> impl Cpu;
    fn splat(self, cell: Self::Cell) -> Self::Row;
    /// The row with this number.
    fn load(self, cells: &[Self::Cell], row: usize) -> Self::Row;
    fn store(self, value: Self::Row, cells: &mut [Self::Cell], row: usize);
    fn max(self, first: Self::Row, second: Self::Row) -> Self::Row;
    fn select(self, lanes: Squares, inside: Self::Row, outside: Self::Row) -> Self::Row;
    /// The lanes in which `first` is greater.
    fn above(self, first: Self::Row, second: Self::Row) -> Squares;
    fn differ(self, first: Self::Row, second: Self::Row) -> bool;
    /// [`Cell::before_move`] in every lane.
    fn before_move(self, row: Self::Row) -> Self::Row;
    /// Gives each lane the cell of its neighbour in a direction, or none at the edge.
    fn pull(self, row: Self::Row, geometry: &Geometry, direction: usize) -> Self::Row;

    /// For a king in each lane, the best of the `replies` one step away.
    #[inline(always)]
    fn best_step(self, replies: Self::Row, geometry: &Geometry) -> Self::Row {
        let up = self.max(self.pull(replies, geometry, 0), self.pull(replies, geometry, 1));
        self.max(up, self.max(self.pull(replies, geometry, 2), self.pull(replies, geometry, 3)))
    }

    /// The same for a flying king, by passing the replies along each diagonal a step at a time.
    #[inline(always)]
    fn best_flight(self, replies: Self::Row, geometry: &Geometry, empty: Squares) -> Self::Row {
        let mut seen = [self.none(); 4];
        for _ in 0..geometry.king_range {
            for (direction, seen) in seen.iter_mut().enumerate() {
                *seen = self.pull(self.raise(replies, empty, *seen), geometry, direction);
            }
        }
        self.max(self.max(seen[0], seen[1]), self.max(seen[2], seen[3]))
    }

    /// A row with these cells in some lanes, and none in the others.
    #[inline(always)]
    fn gather(self, lanes: Squares, mut cell: impl FnMut(usize) -> Self::Cell) -> Self::Row {
        let mut gathered = [Self::Cell::NONE; 64];
        for lane in lanes {
            gathered[lane] = cell(lane);
        }
        self.load(&gathered, 0)
    }

    /// A row with, in each of some lanes, the cell that another row has in `lane`.
    #[inline(always)]
    fn column(
        self,
        cells: &[Self::Cell],
        lane: usize,
        lanes: Squares,
        row_of: impl Fn(usize) -> usize,
    ) -> Self::Row {
        self.gather(
            lanes,
            #[inline(always)]
            |square| cells[row_of(square) * Self::STRIDE + lane],
        )
    }

    /// Fills the lanes of each row that lie above its king, from the rows in which it is the lane king.
    #[inline(always)]
    fn add_transposed(self, cells: &mut [Self::Cell], matrix: &Matrix) {
        let row_of = |square: usize| matrix.rows[square % 64] as usize;
        for lowest in 0..matrix.lowest {
            let others =
                self.column(cells, lowest, matrix.squares - Squares::below(lowest + 1), row_of);
            self.store(self.max(self.load(cells, row_of(lowest)), others), cells, row_of(lowest));
        }
    }

    /// The cell at a place in a table of this width, in every lane.
    #[inline(always)]
    fn splat_cell(self, cells: &[Self::Cell], width: usize, place: usize) -> Self::Row {
        self.splat(Cell::at(cells, width, place))
    }

    /// The cells of some lanes, moved to the front. The rest may hold anything.
    #[inline(always)]
    fn pack(self, row: Self::Row, mut lanes: Squares) -> Self::Row {
        let mut cells = [Self::Cell::NONE; 64];
        self.store(row, &mut cells, 0);
        self.gather((0..lanes.len()).collect(), |_| {
            let next = lanes.lowest();
            lanes = lanes.without_lowest();
            Cell::at(&cells, Self::WIDTH, next)
        })
    }

    /// The lanes whose cells need not be final yet.
    #[inline(always)]
    fn may_change(self, _row: Self::Row) -> Squares {
        Squares::EVERY
    }

    #[inline(always)]
    fn none(self) -> Self::Row {
        self.splat(Self::Cell::NONE)
    }

    /// `best`, raised to `offer` in some lanes.
    #[inline(always)]
    fn raise(self, best: Self::Row, lanes: Squares, offer: Self::Row) -> Self::Row {
        self.select(lanes, self.max(best, offer), best)
    }
}

/// Bytes in the SIMD vector `V`.
#[derive(Clone, Copy)]
pub struct Vector<S, V>(S, PhantomData<V>);

impl<S, V> Vector<S, V> {
    pub fn new(simd: S) -> Self {
        Vector(simd, PhantomData)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> Lanes for Vector<S, V> {
    type Cell = u8;
    type Row = V;
    const WIDTH: usize = V::LEN;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, cell: u8) -> V {
        V::splat(self.0, cell)
    }

    #[inline(always)]
    fn load(self, cells: &[u8], row: usize) -> V {
        V::from_slice(self.0, &cells[row * V::LEN..][..V::LEN])
    }

    #[inline(always)]
    fn store(self, value: V, cells: &mut [u8], row: usize) {
        value.store_slice(&mut cells[row * V::LEN..][..V::LEN]);
    }

    #[inline(always)]
    fn max(self, first: V, second: V) -> V {
        first.max(second)
    }

    #[inline(always)]
    fn select(self, lanes: Squares, inside: V, outside: V) -> V {
        V::Mask::from_bitmask(self.0, lanes.0).select(inside, outside)
    }

    #[inline(always)]
    fn above(self, first: V, second: V) -> Squares {
        Squares(first.simd_gt(second).to_bitmask())
    }

    #[inline(always)]
    fn pack(self, row: V, lanes: Squares) -> V {
        row.compress(V::Mask::from_bitmask(self.0, lanes.0))
    }

    #[inline(always)]
    fn differ(self, first: V, second: V) -> bool {
        first.simd_ne(second).any_true()
    }

    #[inline(always)]
    fn before_move(self, row: V) -> V {
        row.simd_ge(u8::DRAW).select(self.none() - row, !row)
    }

    #[inline(always)]
    fn pull(self, row: V, geometry: &Geometry, direction: usize) -> V {
        row.swizzle_dyn_precise(self.load(&geometry.next[direction], 0))
    }
}

/// `N` cells in an array: for wide cells, for rows of one position, and for CPUs without vectors.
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
        let ([near, far], length) = geometry.step_lengths[direction];
        let mut padded = [C::NONE; 64 + 2 * MARGIN];
        self.store(row, &mut padded[MARGIN..], 0);
        let start =
            |by: u32| if direction < 2 { MARGIN - by as usize } else { MARGIN + by as usize };
        let further = self.select(far, self.load(&padded[start(length + 1)..], 0), self.none());
        self.select(near, self.load(&padded[start(length)..], 0), further)
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use damier_rules::Variant;
    use fearless_simd::{u8x32, u8x64};

    use super::*;
    use crate::solve::{Baseline, cpu};

    /// What each operation makes of the same random rows.
    fn outcomes<L: Lanes<Cell = u8>>(lanes: L) -> Vec<(Vec<u8>, Squares, bool)> {
        let mut random = fastrand::Rng::with_seed(7);
        let outcome = |round: usize| {
            let cells: Vec<u8> = (0..128).map(|_| random.u8(..)).collect();
            let (first, second) = (lanes.load(&cells, 0), lanes.load(&cells, round % 2));
            let chosen = Squares(random.u64(..) >> (64 - L::WIDTH));
            let geometry = Geometry::of(if L::WIDTH == 64 {
                Variant::International
            } else {
                Variant::ALL[1 + round % 2]
            });
            let mut out = vec![0; 4 * L::WIDTH];
            lanes.store(lanes.raise(first, chosen, second), &mut out, 0);
            lanes.store(lanes.before_move(first), &mut out, 1);
            lanes.store(lanes.best_flight(first, geometry, chosen), &mut out, 2);
            lanes.store(lanes.pack(first, chosen), &mut out, 3);
            out.truncate(3 * L::WIDTH + chosen.len());
            (out, lanes.above(first, second), lanes.differ(first, second))
        };
        (0..100).map(outcome).collect()
    }

    fn agrees_with_arrays<S: Simd>(simd: Option<S>) {
        let Some(simd) = simd else { return };
        assert_eq!(
            outcomes(Vector::<S, u8x32<S>>::new(simd)),
            outcomes(Array::<_, u8, 32>::new(Baseline))
        );
        assert_eq!(
            outcomes(Vector::<S, u8x64<S>>::new(simd)),
            outcomes(Array::<_, u8, 64>::new(Baseline))
        );
    }

    #[test]
    fn vectors_agree_with_arrays() {
        agrees_with_arrays(cpu::avx2());
        agrees_with_arrays(cpu::avx512());
    }

    #[test]
    fn the_features_asked_for_are_those_that_the_vector_library_needs() {
        let level = fearless_simd::Level::new();
        assert_eq!(cpu::avx2().is_some(), level.as_avx2().is_some());
        assert_eq!(cpu::avx512().is_some(), level.as_avx512().is_some());
    }
}
