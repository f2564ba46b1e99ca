//! A whole table in memory.

use std::{io, path::Path};

use damier_rules::Side;

use super::{Buffer, Cell, Lanes};
use crate::index::{Layout, Placement, Squares, combination};

/// The cells of every position of a material, captures included, for both sides to move.
pub struct Table<C> {
    pub shape: Shape,
    pub cells: [Buffer<C>; 2],
    /// Whether any cell is [`Cell::LIMIT`].
    pub reaches_limit: bool,
}

/// A layout, with what makes it quick to move a king.
#[derive(Clone)]
pub struct Shape {
    pub layout: Layout,
    pub width: usize,
    pub kings: [Kings; 2],
}

/// The placements of the kings of one side that a row fixes.
#[derive(Clone)]
pub struct Kings {
    /// By rank.
    pub sets: Vec<Squares>,
    /// For each set of one king fewer, and each square, the rank with a king added there.
    additions: Vec<[u32; 64]>,
    /// How many rows apart two successive ranks are.
    pub stride: usize,
}

impl Kings {
    fn new(squares: usize, size: usize, stride: u64) -> Kings {
        let ranks = |others: Squares| {
            let mut ranks = [0; 64];
            for square in Squares::below(squares) - others {
                ranks[square] = combination::rank(others | Squares::single(square)) as u32;
            }
            ranks
        };
        let fewer = size.checked_sub(1).map(|size| combination::all(squares, size));
        Kings {
            sets: combination::all(squares, size).collect(),
            additions: fewer.into_iter().flatten().map(ranks).collect(),
            stride: stride as usize,
        }
    }

    /// The rank of `others` with one more king, by that king's square.
    #[inline(always)]
    pub fn ranks_with(&self, others: Squares) -> &[u32; 64] {
        &self.additions[combination::rank(others) as usize]
    }
}

impl<C: Cell> Table<C> {
    /// A table with no values yet.
    pub fn new(layout: Layout) -> io::Result<Table<C>> {
        let width = layout.width();
        let cells = || Buffer::zeroed(layout.rows() * width as u64);
        let cells = [cells()?, cells()?];
        let kings =
            |side, stride| Kings::new(layout.geometry.squares, layout.fixed_kings(side), stride);
        let kings = [kings(Side::White, layout.king_placements[1]), kings(Side::Black, 1)];
        Ok(Table { shape: Shape { layout, width, kings }, cells, reaches_limit: false })
    }

    /// A copy whose cells are in temporary files.
    pub fn paged_copy(&self, folder: &Path) -> io::Result<Table<C>> {
        let cells = [self.cells[0].paged_copy(folder)?, self.cells[1].paged_copy(folder)?];
        Ok(Table { shape: self.shape.clone(), cells, ..*self })
    }

    /// The memory that [`Table::new`] takes.
    pub fn bytes(layout: &Layout) -> u64 {
        let kings = Side::BOTH.map(|side| {
            let count = |size| combination::count(layout.geometry.squares, size);
            let size = layout.fixed_kings(side);
            8 * count(size) + 256 * count(size.saturating_sub(1))
        });
        2 * Buffer::<C>::bytes(layout.rows() * layout.width() as u64) + kings[0] + kings[1]
    }

    #[inline(always)]
    pub fn cell(&self, placement: &Placement, turn: Side) -> C {
        let (row, lane) = self.shape.layout.locate(placement);
        self.cells[turn as usize][row as usize * self.shape.width + lane]
    }
}

impl Shape {
    /// Among the cells of one side to move, those of the positions made by adding a king of `owner`
    /// to `rest`.
    #[inline(always)]
    pub fn line<'a, C>(&'a self, cells: &'a [C], rest: &Placement, owner: Side) -> Line<'a, C> {
        let Shape { layout, width, kings } = self;
        let [white, black] = rest.kings;
        let slice = layout.slice_start(rest.men) as usize;
        let (start, ranks, stride) = match owner {
            Side::Black => {
                let row =
                    combination::rank(white) * layout.king_placements[1] + combination::rank(black);
                ((slice + row as usize) * width, &LANES, 1)
            }
            Side::White => {
                let row = slice + combination::rank(black.without_lowest()) as usize;
                (row * width + black.lowest(), kings[0].ranks_with(white), kings[0].stride * width)
            }
        };
        Line { cells: &cells[start..], ranks, stride, turn_at: 0 }
    }
}

static LANES: [u32; 64] = {
    let (mut lanes, mut lane) = ([0; 64], 0);
    while lane < 64 {
        lanes[lane] = lane as u32;
        lane += 1;
    }
    lanes
};

/// The cells of the positions that differ only in the square of one king. It is a row if that king
/// is the table's lane king, and otherwise runs across rows.
#[derive(Clone, Copy)]
pub struct Line<'a, C> {
    cells: &'a [C],
    ranks: &'a [u32; 64],
    stride: usize,
    /// The last square if the table's board is turned half round, or else 0.
    turn_at: usize,
}

impl<'a, C: Cell> Line<'a, C> {
    /// The same cell for every square.
    #[inline(always)]
    pub fn constant(cell: &'a C) -> Line<'a, C> {
        Line { cells: std::slice::from_ref(cell), ranks: &LANES, stride: 0, turn_at: 0 }
    }

    /// The same line seen from the other end of a board of this many squares.
    #[inline(always)]
    pub fn turned(self, squares: usize) -> Line<'a, C> {
        Line { turn_at: squares - 1, ..self }
    }

    /// The cell with the king on an empty square.
    #[inline(always)]
    pub fn cell(&self, square: usize) -> C {
        self.cells[self.ranks[self.turn_at.abs_diff(square) % 64] as usize * self.stride]
    }

    /// The cells with the king on each of `wanted`. The other lanes may hold anything.
    #[inline(always)]
    pub fn row<L: Lanes<Cell = C>>(&self, lanes: L, wanted: Squares) -> L::Row {
        if self.stride == 1 && self.turn_at == 0 {
            return lanes.load(self.cells, 0);
        }
        let mut gathered = [C::NONE; 64];
        for square in wanted {
            gathered[square] = self.cell(square);
        }
        lanes.load(&gathered, 0)
    }
}
