//! The positions that differ only in the square of one king.

use damier_rules::Side;

use super::{Cell, Lanes, Shape};
use crate::index::Squares;

static NO_RANKS: [u32; 64] = [0; 64];

/// Their cells. It is a row if that king is the table's lane king, and otherwise runs across rows.
#[derive(Clone, Copy)]
pub struct Line<'a, C> {
    cells: &'a [C],
    width: usize,
    /// By square, how many strides away its row is.
    ranks: &'a [u32; 64],
    stride: usize,
    /// The lane of every square, unless the line is a row.
    lane: Option<usize>,
    /// The last square if the table's board is turned half round, or else 0.
    turn_at: usize,
}

impl<'a, C: Cell> Line<'a, C> {
    /// In the slice that `cells` starts with, the positions made by adding a king of `owner`.
    #[inline(always)]
    pub fn new(
        shape: &'a Shape,
        cells: &'a [C],
        [white, black]: [Squares; 2],
        owner: Side,
    ) -> Line<'a, C> {
        let Shape { layout, width, stride, kings, .. } = shape;
        let (fixed, ranks, lane) = match owner {
            Side::Black => ([white, black], &NO_RANKS, None),
            Side::White => (
                [Squares::NONE, black.without_lowest()],
                kings[0].ranks_with(white),
                Some(black.lowest()),
            ),
        };
        let cells = &cells[layout.row_in_slice(fixed) as usize * stride..];
        Line { cells, width: *width, ranks, stride: kings[0].stride * stride, lane, turn_at: 0 }
    }

    /// The same cell for every square.
    #[inline(always)]
    pub fn constant(cell: &'a C) -> Line<'a, C> {
        Line {
            cells: std::slice::from_ref(cell),
            width: 1,
            ranks: &NO_RANKS,
            stride: 0,
            lane: Some(0),
            turn_at: 0,
        }
    }

    /// The same line seen from the other end of a board of this many squares.
    #[inline(always)]
    pub fn turned(self, squares: usize) -> Line<'a, C> {
        Line { turn_at: squares - 1, ..self }
    }

    /// The cell with the king on an empty square.
    #[inline(always)]
    pub fn cell(&self, square: usize) -> C {
        let square = self.turn_at.abs_diff(square) % 64;
        C::at(
            &self.cells[self.ranks[square] as usize * self.stride..],
            self.width,
            self.lane.unwrap_or(square),
        )
    }

    /// The cells with the king on each of `wanted`. The other lanes may hold anything.
    #[inline(always)]
    pub fn row<L: Lanes<Cell = C>>(&self, lanes: L, wanted: Squares) -> L::Row {
        match self.lane {
            None if self.turn_at == 0 => lanes.load(self.cells, 0),
            Some(_) if self.stride == 0 => lanes.splat(self.cell(0)),
            _ => {
                let line = Line { width: L::WIDTH, ..*self };
                lanes.gather(
                    wanted,
                    #[inline(always)]
                    |square| line.cell(square),
                )
            }
        }
    }
}
