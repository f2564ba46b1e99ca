//! Arithmetic on a whole row of cells at once.

mod array;
mod bits;
mod vector;

pub use array::Array;
pub use bits::Bits;
pub use vector::{Vector, WideVector};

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
