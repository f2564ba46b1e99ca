//! Reading the cells that one landing leads to, row by row. Most of a build's time is spent here.

use super::{
    exit::Landing,
    target::{Reading, Target},
    tile::{MEN, SPAN, Tile},
};
use crate::{
    index::{Squares, geometry::slide},
    solve::{Cell, Lanes},
};

pub struct Ways<'a, L: Lanes> {
    pub lanes: L,
    pub tile: &'a Tile<'a>,
    /// It must be aimed at the landing.
    pub target: &'a Target<'a, L::Cell>,
    pub landing: &'a Landing,
    /// As in [`Exit`](super::exit::Exit).
    pub run_up: Option<u8>,
}

/// A row of a tile, and where the landing takes it.
struct Way<'a, C> {
    row: usize,
    occupied: Squares,
    cells: &'a [C],
    place: usize,
}

impl<'a, L: Lanes> Ways<'a, L> {
    const ROW_PLACES: usize = L::STRIDE * L::Cell::PLACES;

    /// Visits the number of each row, the lanes that have the exit, and the cells that it leads to.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(usize, Squares, L::Row)) {
        let (lanes, width, open) = (self.lanes, self.target.width, self.landing.lanes);
        match (self.target.reading, self.run_up) {
            (Reading::Row, _) if L::WIDTH > 1 => self.for_each_row(
                #[inline(always)]
                |way| {
                    visit(way.row, open, lanes.load(way.cells, way.place / Self::ROW_PLACES));
                },
            ),
            (Reading::Column, _) if L::WIDTH > 1 => self.for_each_column(visit),
            (_, Some(direction)) if L::WIDTH > 1 => self.for_each_row(
                #[inline(always)]
                |way| {
                    let open = slide(open, direction.into(), way.occupied).0;
                    visit(way.row, open, lanes.splat_cell(way.cells, width, way.place));
                },
            ),
            _ => self.for_each_row(
                #[inline(always)]
                |way| {
                    visit(way.row, open, lanes.splat_cell(way.cells, width, way.place));
                },
            ),
        }
    }

    /// The axis with most entries is run through fastest.
    #[inline(always)]
    fn for_each_row(&self, mut visit: impl FnMut(Way<'a, L::Cell>)) {
        let (Tile { strides, occupied, .. }, Target { slices, places, .. }) =
            (self.tile, self.target);
        let entries = self.landing.region.0;
        if L::WIDTH == 1 || entries[MEN].len() > entries[1].len().max(entries[2].len()) {
            for white in entries[1] {
                for black in entries[2] {
                    let (row, place) =
                        (white * strides[1] + black, places[1][white] + places[2][black]);
                    let (kings, stride) = (occupied[1][white] | occupied[2][black], strides[MEN]);
                    for men in entries[MEN] {
                        let (row, occupied) = (row + men * stride, kings | occupied[MEN][men]);
                        visit(Way { row, occupied, cells: slices[men % SPAN], place });
                    }
                }
            }
            return;
        }
        let (slow, fast) = if entries[1].len() > entries[2].len() { (2, 1) } else { (1, 2) };
        let (stride, fast_places, fast_occupied) = (strides[fast], &places[fast], &occupied[fast]);
        for men in entries[MEN] {
            let cells = slices[men % SPAN];
            for other in entries[slow] {
                let (row, place) =
                    (men * strides[MEN] + other * strides[slow], places[slow][other]);
                let others = occupied[MEN][men] | occupied[slow][other];
                for entry in entries[fast] {
                    let (row, place) = (row + entry * stride, place + fast_places[entry]);
                    visit(Way { row, occupied: others | fast_occupied[entry], cells, place });
                }
            }
        }
    }

    #[inline(always)]
    fn for_each_column(&self, mut visit: impl FnMut(usize, Squares, L::Row)) {
        let (Tile { strides, occupied, .. }, Target { table, slices, places, .. }) =
            (self.tile, self.target);
        let Some((table, _)) = table else { return };
        let (kings, last) = (&table.shape.kings[0], table.shape.layout.geometry.squares - 1);
        let ([men, white, black], open) = (self.landing.region.0, self.landing.lanes);
        for men in men {
            for black in black {
                let ranks = kings.ranks_by_rank(places[2][black]);
                for white in white {
                    let (first, lane) =
                        (places[1][white] / Self::ROW_PLACES, places[1][white] % Self::ROW_PLACES);
                    let wanted = (open & occupied[2][black].below_all())
                        - occupied[MEN][men]
                        - occupied[1][white];
                    let row_of = |square: usize| {
                        first + ranks[last.wrapping_sub(square) % 64] as usize * kings.stride
                    };
                    let row = men * strides[MEN] + white * strides[1] + black;
                    visit(row, open, self.lanes.column(slices[men], lane, wanted, row_of));
                }
            }
        }
    }
}
