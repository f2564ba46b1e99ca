//! A *band* is successive rows that one thread cuts into tiles: some slices, or some planes of a
//! large one.

use std::ops::Range;

use super::tile::{SPAN, Tile};
use crate::{
    index::{Layout, Squares},
    solve::Shape,
};

/// Larger tiles share each capture among more rows, and smaller ones stay in the processor's cache.
pub const TILE_ROWS: usize = SPAN * SPAN;
/// About the most rows of a band.
const BAND_ROWS: u64 = 1 << 18;

pub struct Band<'a> {
    pub shape: &'a Shape,
    pub rows: Range<u64>,
}

impl<'a> Band<'a> {
    /// The bands of a chunk.
    pub fn all(shape: &'a Shape, chunk: usize) -> impl Iterator<Item = Band<'a>> {
        let length = Band::most_rows(&shape.layout);
        let groups = cut(shape.chunks.rows(chunk), length.max(shape.layout.slice_rows()));
        groups.flat_map(move |slices| cut(slices, length)).map(move |rows| Band { shape, rows })
    }

    pub fn most_rows(layout: &Layout) -> u64 {
        match BAND_ROWS / layout.slice_rows() {
            0 => BAND_ROWS.next_multiple_of(SPAN as u64 * layout.king_placements[1]),
            slices => slices * layout.slice_rows(),
        }
    }

    pub fn length(&self) -> usize {
        (self.rows.end - self.rows.start) as usize
    }

    /// How many rows apart successive slices are, and successive planes.
    pub fn strides(&self) -> [usize; 2] {
        [self.shape.layout.slice_rows() as usize, self.shape.kings[1].sets.len()]
    }

    /// The placements of each side's kings that it has.
    fn kings(&self) -> [&'a [Squares]; 2] {
        let ([white, black], [slice_rows, plane_rows]) = (&self.shape.kings, self.strides());
        let first = (self.rows.start % slice_rows as u64) as usize;
        [
            &white.sets[first / plane_rows..][..self.length().min(slice_rows) / plane_rows],
            &black.sets,
        ]
    }

    /// The entries of each axis in its largest tile.
    pub fn tile_lengths(&self) -> [usize; 3] {
        let [white, black] = self.kings().map(|sets| sets.len().min(SPAN));
        let slices = self.length().div_ceil(self.strides()[0]);
        [slices.min(SPAN).min(TILE_ROWS / (white * black)), white, black]
    }

    /// Visits each tile that has a position, with the band's row at which it starts.
    pub fn for_each_tile(&self, mut visit: impl FnMut(&Tile, usize)) {
        let ([white, black], [slice_rows, plane_rows]) = (self.kings(), self.strides());
        let mut slices = self.shape.layout.slices_from(self.rows.start / slice_rows as u64);
        let mut men = [[Squares::NONE; SPAN]; 2];
        for group in
            cut(0..self.length().div_ceil(slice_rows) as u64, self.tile_lengths()[0] as u64)
        {
            let (first, count) = (group.start as usize * slice_rows, group.count());
            let [white_men, black_men] = men.each_mut().map(|sets| &mut sets[..count]);
            for (white, black) in white_men.iter_mut().zip(&mut *black_men) {
                [*white, *black] = slices.advance().men;
            }
            for (first, white) in (first..).step_by(SPAN * plane_rows).zip(white.chunks(SPAN)) {
                for (first, black) in (first..).step_by(SPAN).zip(black.chunks(SPAN)) {
                    let tile = Tile::new([white_men, black_men], [white, black]);
                    if !tile.whole.is_empty() {
                        visit(&tile, first);
                    }
                }
            }
        }
    }
}

fn cut(Range { start, end }: Range<u64>, length: u64) -> impl Iterator<Item = Range<u64>> {
    (start..end).step_by(length as usize).map(move |first| first..end.min(first + length))
}
