//! The first pass over a table's rows: the moves that lead to other tables.
//!
//! A [`Band`] is cut into tiles. A walk finds the exits of a tile, each for many rows at once. Their
//! cells are read from the target tables, and collected as offers until the tile is done.

mod band;
mod exit;
mod offers;
mod priority;
mod target;
mod tile;
mod walk;
mod ways;

pub use band::Band;
use band::TILE_ROWS;
use damier_rules::Side;
use offers::{Offer, Offers};
use priority::most_ranks;
use tile::Tile;

use super::{Cell, Cpu, Lanes, Shape, Successors, repeat::repeat_lanes, slice::Half};
use crate::index::{Layout, Squares};

/// The memory that a thread takes to [`find`] the exits of a chunk of so many rows, with room for the
/// quiet lanes of a band.
pub fn scratch_bytes<C: Cell>(layout: &Layout, rows: u64) -> u64 {
    let (word, row) = (size_of::<Squares>() as u64, Shape::row_bytes::<C>(layout));
    let enemies = layout.material.pieces(Side::White).max(layout.material.pieces(Side::Black));
    let offers = most_ranks(layout.geometry.rules.priority, enemies) * 2 * row.max(word);
    rows.min(TILE_ROWS as u64) * (offers + u64::from(enemies + 1) * word)
        + rows.min(Band::most_rows(layout)) * word
}

/// The work on one band, for one side to move.
pub struct Exits<'a, C> {
    pub band: Band<'a>,
    pub successors: &'a Successors<'a, C>,
    pub turn: Side,
    /// Without it there are no crownings, and only the distinct lanes are filled.
    pub is_for_solving: bool,
}

/// Finds the quiet lanes, and gives the other positions their cells. A quiet lane gets the best cell
/// that a crowning leads to.
pub fn find<L: Lanes>(lanes: L, exits: &Exits<L::Cell>, mut half: Half<L::Cell>) {
    let &Exits { ref band, successors, turn, is_for_solving } = exits;
    let mut offers = Offers::new(lanes, successors, turn, band.tile_lengths().iter().product());
    band.for_each_tile(|tile, first| {
        if successors.shelf.has_failed() {
            return;
        }
        let found = &mut |exit: &_, landings: &_| offers.add(tile, exit, landings);
        walk::captures(&band.shape.layout, tile, turn, found);
        if is_for_solving {
            walk::crownings(&band.shape.layout, tile, turn, found);
        }
        lanes.cpu().accelerate(
            #[inline(always)]
            || store(lanes, band, tile, first, &mut offers, &mut half),
        );
    });
    if is_for_solving {
        repeat_lanes(lanes, band.shape, half.cells, half.quiet);
    }
}

/// Fills the distinct lanes of a tile that starts at row `first` of the band.
#[inline(always)]
fn store<L: Lanes>(
    lanes: L,
    band: &Band,
    tile: &Tile,
    first: usize,
    offers: &mut Offers<L>,
    half: &mut Half<L::Cell>,
) {
    let (every_lane, [slice_rows, plane_rows]) = (band.shape.layout.every_lane(), band.strides());
    let (offers, [men, white, black]) =
        (offers.finish(tile.lengths().iter().product()), tile.whole.0);
    for men in men {
        for white in white {
            let offers = &mut offers[men * tile.strides[0] + white * tile.strides[1]..];
            let first = first + men * slice_rows + white * plane_rows;
            let (men, white) = (tile.occupied[0][men], tile.occupied[1][white]);
            let (pieces, is_placement) = (men | white, (men & white).is_empty());
            let empty = (every_lane - pieces.when(L::WIDTH > 1)).when(is_placement);
            for black in black {
                let kings = tile.occupied[2][black];
                let positions = (empty & kings.below_all()).when((pieces & kings).is_empty());
                let Offer { best, lanes: capturing } = offers[black].take(lanes);
                let captures = lanes.select(positions, lanes.before_move(best), lanes.none());
                half.quiet[first + black] = positions - capturing;
                lanes.store(
                    lanes.select(positions - capturing, best, captures),
                    half.cells,
                    first + black,
                );
            }
        }
    }
}
