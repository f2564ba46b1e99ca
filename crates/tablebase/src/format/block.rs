//! The contents of blocks.
//!
//! Only quiet positions are stored, since a probe can play out captures. Results are two bit planes
//! with the other lanes filled in to compress well, or are coded with a [`Model`]. Distances are listed
//! for wins and losses alone.

use std::{io, ops::Range};

use damier_rules::Side;
use multiversion::multiversion;
use zstd::bulk::Compressor;

use super::{
    Header, Summary,
    coder::{Decoder, Encoder},
    model::Model,
};
use crate::{
    Verdict,
    index::{Layout, Squares},
    version::Version,
};

/// Higher levels cost more time than they save space.
const RESULTS_LEVEL: i32 = 3;
const DISTANCES_LEVEL: i32 = 1;
/// A distance byte that says "this much, and the next byte more".
const MORE: u8 = u8::MAX;

/// The bytes that one row takes in one plane.
#[inline(always)]
fn plane_bytes(layout: &Layout) -> usize {
    if layout.has_lane_king() { layout.geometry.squares.div_ceil(8) } else { 1 }
}

/// The two compressed blocks of some rows.
#[derive(Default)]
pub struct EncodedBlock {
    pub results: Vec<u8>,
    pub distances: Vec<u8>,
    pub summary: Summary,
}

/// Two planes of bits for a block of rows: the wins, and then the losses.
pub struct Results {
    /// Each plane has a word to spare, so that any row can be read or written as a word.
    planes: [Vec<u8>; 2],
    plane_bytes: usize,
}

impl Results {
    fn new(layout: &Layout, rows: usize) -> Results {
        let plane_bytes = plane_bytes(layout);
        Results { planes: [(); 2].map(|()| vec![0; rows * plane_bytes + 8]), plane_bytes }
    }

    /// `None` if the bytes are not a block of this many rows.
    pub fn decompress(compressed: &[u8], layout: &Layout, rows: usize) -> Option<Results> {
        let (plane_bytes, length) = (plane_bytes(layout), rows * plane_bytes(layout));
        let bytes = zstd::bulk::decompress(compressed, 2 * length)
            .ok()
            .filter(|it| it.len() == 2 * length)?;
        let planes = [&bytes[..length], &bytes[length..]].map(|plane| [plane, &[0; 8]].concat());
        Some(Results { planes, plane_bytes })
    }

    /// It spoils the rows that follow.
    #[inline(always)]
    fn set_row(&mut self, row: usize, sets: [Squares; 2]) {
        for (plane, set) in self.planes.iter_mut().zip(sets) {
            plane[row * self.plane_bytes..][..8].copy_from_slice(&set.0.to_le_bytes());
        }
    }

    /// The wins and the losses of a row of the block. Lanes that are not stored may be in either or both.
    #[inline(always)]
    pub fn row(&self, row: usize) -> [Squares; 2] {
        let read = |plane: &[u8]| {
            let word = plane[row * self.plane_bytes..].first_chunk().unwrap_or(&[0; 8]);
            Squares(u64::from_le_bytes(*word)) & Squares::below(8 * self.plane_bytes)
        };
        [read(&self.planes[0]), read(&self.planes[1])]
    }

    #[inline]
    pub fn verdict(&self, row: usize, lane: usize) -> Verdict {
        match self.row(row) {
            [wins, _] if wins.contains(lane) => Verdict::Win,
            [_, losses] if losses.contains(lane) => Verdict::Loss,
            _ => Verdict::Draw,
        }
    }
}

/// [`Results::decompress`] for a modelled block. The stored lanes of some rows from row `first` on may
/// be `known`, which saves working them out.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn decode_modelled(
    bytes: &[u8],
    layout: &Layout,
    turn: Side,
    rows: Range<u64>,
    first: u64,
    known: &[Squares],
) -> Option<Results> {
    let (mut results, mut placements) =
        (Results::new(layout, rows.clone().count()), layout.rows_from(rows.start));
    let (mut model, mut decoder) = (Model::new(layout), Decoder::new(bytes));
    for (offset, row) in rows.enumerate() {
        let (runner, fixed) = (placements.runner(), placements.advance());
        let stored = match known.get(row.wrapping_sub(first) as usize) {
            Some(&stored) => stored,
            None => layout.stored_lanes(&fixed, turn),
        };
        results.set_row(offset, model.code(&mut decoder, runner, stored, [Squares::NONE; 2]));
    }
    decoder.is_finished().then_some(results)
}

/// Collects rows, and compresses them a block at a time.
pub struct BlockEncoder {
    layout: Layout,
    version: Version,
    /// What is known of each row so far.
    rows: Vec<StoredRow>,
    distances: Vec<u8>,
    compressor: Compressor<'static>,
}

/// The results of a row.
#[derive(Clone, Copy)]
pub struct StoredRow {
    pub runner: usize,
    pub stored: Squares,
    /// Its wins and losses, which may go beyond the stored lanes.
    pub results: [Squares; 2],
}

impl BlockEncoder {
    pub fn new(layout: &Layout, version: Version) -> BlockEncoder {
        let rows = Vec::with_capacity(Header::block_rows(layout) as usize);
        BlockEncoder {
            layout: *layout,
            version,
            rows,
            distances: Vec::new(),
            compressor: Compressor::default(),
        }
    }

    #[inline(always)]
    pub fn push_results(&mut self, row: StoredRow) {
        self.rows.push(row);
    }

    /// Adds the distances, in plies ÷ 2, of the stored wins and losses.
    #[inline(always)]
    pub fn push_distances(&mut self, halves: impl Iterator<Item = u16> + Clone) {
        if halves.clone().max().is_none_or(|longest| longest < MORE.into()) {
            return self.distances.extend(halves.map(|half| half as u8));
        }
        for half in halves {
            self.distances.extend(std::iter::repeat_n(MORE, usize::from(half / u16::from(MORE))));
            self.distances.push((half % u16::from(MORE)) as u8);
        }
    }

    /// Compresses what has been added, and starts a new block.
    #[inline(always)]
    pub fn finish(&mut self, summary: Summary) -> io::Result<EncodedBlock> {
        let results = match self.version {
            Version::Modelled => self.modelled(),
            _ => {
                let planes = self.planes();
                compress(&mut self.compressor, &planes, RESULTS_LEVEL)?
            }
        };
        let distances = match self.version {
            Version::Distances => compress(&mut self.compressor, &self.distances, DISTANCES_LEVEL)?,
            _ => Vec::new(),
        };
        self.rows.clear();
        self.distances.clear();
        Ok(EncodedBlock { results, distances, summary })
    }

    /// A lane that is not stored follows the majority of those that are, and a row with nothing stored
    /// repeats the one before.
    #[inline(always)]
    fn planes(&self) -> Vec<u8> {
        let (mut planes, mut previous) =
            (Results::new(&self.layout, self.rows.len()), [Squares::NONE; 2]);
        let every_lane = self.layout.every_lane();
        for (row, &StoredRow { stored, results: [wins, losses], .. }) in
            self.rows.iter().enumerate()
        {
            let fill = |set: Squares, previous: Squares| {
                set | (every_lane - stored).when(2 * set.len() > stored.len())
                    | previous.when(stored.is_empty())
            };
            previous = [fill(wins & stored, previous[0]), fill(losses & stored, previous[1])];
            planes.set_row(row, previous);
        }
        planes.planes.each_ref().map(|plane| &plane[..plane.len() - 8]).concat()
    }

    #[inline(always)]
    fn modelled(&self) -> Vec<u8> {
        let (mut model, mut encoder) = (Model::new(&self.layout), Encoder::new());
        for &StoredRow { runner, stored, results } in &self.rows {
            model.code(&mut encoder, runner, stored, results);
        }
        encoder.finish()
    }
}

fn compress(compressor: &mut Compressor, bytes: &[u8], level: i32) -> io::Result<Vec<u8>> {
    compressor.set_compression_level(level)?;
    // The copy drops the room that was reserved for the worst case.
    Ok(compressor.compress(bytes)?.as_slice().to_vec())
}

/// The distances of a block, in plies ÷ 2, or `None` if the bytes are not at most `most` of them.
pub fn decode_distances(compressed: &[u8], most: usize, longest: u16) -> Option<Vec<u16>> {
    let bytes_each = usize::from(longest / 2 / u16::from(MORE)) + 1;
    let bytes = zstd::bulk::decompress(compressed, most * bytes_each).ok()?;
    let halves: Vec<u16> = if bytes.contains(&MORE) {
        let sum =
            |bytes: &[u8]| bytes.iter().try_fold(0u16, |sum, &byte| sum.checked_add(byte.into()));
        bytes.split_inclusive(|&byte| byte != MORE).map(sum).collect::<Option<_>>()?
    } else {
        bytes.into_iter().map(u16::from).collect()
    };
    halves.iter().copied().max().is_none_or(|half| half <= longest / 2).then_some(halves)
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;
    use crate::index::Geometry;

    /// A block from the middle of a table, with results that mostly follow the lane.
    fn modelled_block(layout: &Layout) -> (Range<u64>, Vec<StoredRow>, Vec<u8>) {
        let (rows, mut random) =
            (Header::rows_of(layout, Header::blocks(layout) / 3), fastrand::Rng::with_seed(9));
        let (mut placements, mut encoder) =
            (layout.rows_from(rows.start), BlockEncoder::new(layout, Version::Modelled));
        let mut noise = || random.u64(..) & random.u64(..) & random.u64(..);
        for _ in rows.clone() {
            let (runner, stored) =
                (placements.runner(), layout.stored_lanes(&placements.advance(), Side::Black));
            let wins = Squares(0x00ff_00ff_00ff_00ff ^ noise()) & stored;
            encoder.push_results(StoredRow {
                runner,
                stored,
                results: [wins, (Squares(noise()) & stored) - wins],
            });
        }
        (rows, encoder.rows.clone(), encoder.finish(Summary::default()).unwrap().results)
    }

    /// The checksums hold the model to what files were written with.
    #[test]
    fn modelled_results_come_back() {
        let tables = [
            (Variant::English, "2k2m-2k1m"),
            (Variant::Russian, "4m-3m"),
            (Variant::International, "3k1m-1k2m"),
            (Variant::International, "4m-3m"),
        ];
        let checksums = tables.map(|(variant, material)| {
            let layout = Layout::new(Geometry::of(variant), material.parse().unwrap());
            let (rows, written, bytes) = modelled_block(&layout);
            let decode =
                |bytes: &[u8]| decode_modelled(bytes, &layout, Side::Black, rows.clone(), 0, &[]);
            let read = decode(&bytes).unwrap();
            assert!(written.iter().filter(|row| row.stored.any()).count() > 100, "{material}");
            assert!(written.iter().enumerate().all(|(row, it)| read.row(row) == it.results));
            assert!(
                decode(&bytes[..bytes.len() / 2]).is_none()
                    && decode(&[&bytes[..], &[0]].concat()).is_none()
            );
            crc32fast::hash(&bytes)
        });
        assert_eq!(checksums, [2_228_210_336, 912_453_548, 2_750_746_462, 1_640_937_637]);
    }

    #[test]
    fn distances_beyond_a_byte_come_back() {
        let layout = Layout::new(Geometry::of(Variant::English), "1k-1k".parse().unwrap());
        for halves in [vec![], vec![0, 127, 254], vec![255], vec![3, 254, 255, 256, 510, 32_766, 0]]
        {
            let mut encoder = BlockEncoder::new(&layout, Version::Distances);
            encoder.push_distances(halves.iter().copied());
            let block = encoder.finish(Summary::default()).unwrap();
            let longest = 2 * halves.iter().max().unwrap_or(&0) + 1;
            assert_eq!(decode_distances(&block.distances, halves.len(), longest), Some(halves));
        }
    }
}
