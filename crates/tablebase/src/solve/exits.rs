//! The first pass over a table's rows: the moves that lead to other tables.

use std::ops::Range;

use damier_rules::Side;

use super::{
    Cell, Cpu, Lanes, Shape, Successors,
    offers::{Offer, Offers},
    priority::most_ranks,
    repeat::repeat_lanes,
    slice::Half,
    tile::{SPAN, Tile},
    walk,
};
use crate::index::{Layout, Squares};

/// Larger tiles share each capture among more rows, and smaller ones stay in the processor's cache.
const TILE_ROWS: usize = SPAN * SPAN;
/// About the most rows that are cut into tiles together.
const BAND_ROWS: u64 = 1 << 18;

/// Cuts whole slices into *bands*: some slices, or in a large one some placements of White's kings.
pub fn bands(layout: &Layout, rows: Range<u64>) -> impl Iterator<Item = Range<u64>> + use<> {
    let length = band_rows(layout);
    let group = length.max(layout.slice_rows());
    rows.clone().step_by(group as usize).flat_map(move |first| {
        let end = rows.end.min(first + group);
        (first..end).step_by(length as usize).map(move |first| first..end.min(first + length))
    })
}

/// The memory that a thread takes to [`find`] the exits of a chunk of so many rows, with room for the
/// quiet lanes of a band.
pub fn scratch_bytes<C: Cell>(layout: &Layout, rows: u64) -> u64 {
    let (word, row) = (size_of::<Squares>() as u64, Shape::row_bytes::<C>(layout));
    let enemies = layout.material.pieces(Side::White).max(layout.material.pieces(Side::Black));
    let offers = most_ranks(layout.geometry.rules.priority, enemies) * 2 * row.max(word);
    rows.min(TILE_ROWS as u64) * (offers + u64::from(enemies + 1) * word)
        + rows.min(band_rows(layout)) * word
}

/// The rows of the largest band.
fn band_rows(layout: &Layout) -> u64 {
    match BAND_ROWS / layout.slice_rows() {
        0 => BAND_ROWS.next_multiple_of(SPAN as u64 * layout.king_placements[1]),
        slices => slices * layout.slice_rows(),
    }
}

/// The work on one band, for one side to move.
pub struct Exits<'a, C> {
    pub shape: &'a Shape,
    pub successors: &'a Successors<'a, C>,
    pub turn: Side,
    pub rows: Range<u64>,
    /// Without it there are no crownings, and only the distinct lanes are filled.
    pub is_for_solving: bool,
}

/// Finds the quiet lanes, and gives the other positions their cells. A quiet lane gets the best cell
/// that a crowning leads to.
pub fn find<L: Lanes>(lanes: L, exits: &Exits<L::Cell>, mut half: Half<L::Cell>) {
    let &Exits { shape: Shape { layout, kings, .. }, successors, turn, ref rows, .. } = exits;
    let (slice_rows, black_rows) = (layout.slice_rows(), layout.king_placements[1]);
    let white = ((rows.start % slice_rows) / black_rows) as usize
        ..((rows.end - 1) % slice_rows / black_rows) as usize + 1;
    let (white, black) = (&kings[0].sets[white], &kings[1].sets[..]);
    let (mut slices, mut left) = (
        layout.slices_from(rows.start / slice_rows),
        (rows.end - rows.start).div_ceil(slice_rows) as usize,
    );
    let kings_in_tile = white.len().min(SPAN) * black.len().min(SPAN);
    let slices_in_tile = (TILE_ROWS / kings_in_tile).min(SPAN).min(left);
    let mut offers = Offers::new(lanes, successors, turn, slices_in_tile * kings_in_tile);
    let (mut men, mut first) = ([[Squares::NONE; SPAN]; 2], 0);
    let strides = [slice_rows as usize, black_rows as usize];
    while left > 0 && !successors.shelf.has_failed() {
        let count = slices_in_tile.min(left);
        for entry in 0..count {
            [men[0][entry], men[1][entry]] = slices.advance().men;
        }
        for (first, white) in (first..).step_by(SPAN * strides[1]).zip(white.chunks(SPAN)) {
            for (first, black) in (first..).step_by(SPAN).zip(black.chunks(SPAN)) {
                let tile = Tile::new([&men[0][..count], &men[1][..count]], [white, black]);
                if tile.whole.is_empty() {
                    continue;
                }
                let found = &mut |exit: &_, landings: &_| offers.add(&tile, exit, landings);
                walk::captures(layout, &tile, turn, found);
                if exits.is_for_solving {
                    walk::crownings(layout, &tile, turn, found);
                }
                lanes.cpu().accelerate(
                    #[inline(always)]
                    || store(lanes, layout, &tile, &mut offers, &mut half, first, strides),
                );
            }
        }
        (left, first) = (left - count, first + count * strides[0]);
    }
    if exits.is_for_solving {
        repeat_lanes(lanes, exits.shape, half.cells, half.quiet);
    }
}

/// The tile starts at row `first` of the band, in which the entries of its first two axes are
/// `strides` apart.
#[inline(always)]
fn store<L: Lanes>(
    lanes: L,
    layout: &Layout,
    tile: &Tile,
    offers: &mut Offers<L>,
    half: &mut Half<L::Cell>,
    first: usize,
    strides: [usize; 2],
) {
    let (every_lane, [men, white, black]) = (layout.every_lane(), tile.whole.0);
    let offers = offers.finish(tile.lengths().iter().product());
    for men in men {
        for white in white {
            let (own, row) = (
                men * tile.strides[0] + white * tile.strides[1],
                first + men * strides[0] + white * strides[1],
            );
            let (men, white) = (tile.occupied[0][men], tile.occupied[1][white]);
            for black in black {
                let none = Offer { lanes: Squares::NONE, best: lanes.none() };
                let Offer { lanes: capturing, best } =
                    std::mem::replace(&mut offers[own + black], none);
                let kings = tile.occupied[2][black];
                let positions = ((every_lane & kings.below_all())
                    - (men | white).when(L::WIDTH > 1))
                .when(((men & white) | ((men | white) & kings)).is_empty());
                let quiet = positions - capturing;
                let captures = lanes.select(positions, lanes.before_move(best), lanes.none());
                lanes.store(lanes.select(quiet, best, captures), half.cells, row + black);
                half.quiet[row + black] = quiet;
            }
        }
    }
}
