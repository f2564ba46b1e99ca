//! The contents of blocks.
//!
//! Only quiet positions are stored, since a probe can play out captures. Results are two bit planes
//! with the other lanes filled in to compress well. Distances are listed for wins and losses alone.

use std::io;

use zstd::bulk::Compressor;

use super::Summary;
use crate::{
    Verdict,
    index::{Layout, Squares},
    version::Contents,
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

/// Collects rows, and compresses them a block at a time.
pub struct BlockEncoder {
    lanes: Squares,
    plane_bytes: usize,
    /// Wins, then losses.
    planes: [Vec<u8>; 2],
    previous: [Squares; 2],
    distances: Vec<u8>,
    compressor: Compressor<'static>,
}

impl BlockEncoder {
    pub fn new(layout: &Layout) -> BlockEncoder {
        BlockEncoder {
            lanes: layout.every_lane(),
            plane_bytes: plane_bytes(layout),
            planes: Default::default(),
            previous: Default::default(),
            distances: Vec::new(),
            compressor: Compressor::default(),
        }
    }

    /// Adds the results of a row. A lane that is not `stored` follows the majority of those that are,
    /// and a row with nothing stored repeats the one before.
    #[inline(always)]
    pub fn push_results(&mut self, stored: Squares, wins: Squares, losses: Squares) {
        for (plane, set) in [wins & stored, losses & stored].into_iter().enumerate() {
            let filled = set | (self.lanes - stored).when(2 * set.len() > stored.len());
            self.previous[plane] = if stored.any() { filled } else { self.previous[plane] };
            let bytes = &mut self.planes[plane];
            bytes.extend_from_slice(&self.previous[plane].0.to_le_bytes());
            bytes.truncate(bytes.len() - (8 - self.plane_bytes));
        }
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
    pub fn finish(&mut self, summary: Summary, contents: Contents) -> io::Result<EncodedBlock> {
        let [wins, losses] = &mut self.planes;
        wins.append(losses);
        let mut compress = |bytes: &mut Vec<u8>, level| {
            self.compressor.set_compression_level(level)?;
            // The copy drops the room that was reserved for the worst case.
            let compressed = self.compressor.compress(bytes)?.as_slice().to_vec();
            bytes.clear();
            io::Result::Ok(compressed)
        };
        let results = compress(wins, RESULTS_LEVEL)?;
        let distances = match contents {
            Contents::Results => Vec::new(),
            Contents::Distances => compress(&mut self.distances, DISTANCES_LEVEL)?,
        };
        self.previous = Default::default();
        Ok(EncodedBlock { results, distances, summary })
    }
}

/// A block of results, decompressed. Rows count from the start of the block.
pub struct Results {
    /// With a word to spare, so that any row can be read as a word.
    bytes: Vec<u8>,
    plane_bytes: usize,
    /// Where the second plane starts.
    losses: usize,
}

impl Results {
    /// `None` if the bytes are not a block of this many rows.
    pub fn decode(compressed: &[u8], layout: &Layout, rows: usize) -> Option<Results> {
        let plane_bytes = plane_bytes(layout);
        let losses = rows * plane_bytes;
        let mut bytes = vec![0; 2 * losses + 8];
        let length = zstd::bulk::decompress_to_buffer(compressed, &mut bytes).ok()?;
        (length == 2 * losses).then_some(Results { bytes, plane_bytes, losses })
    }

    /// The wins and the losses of a row. Lanes that are not stored may be in either or both.
    #[inline]
    pub fn row(&self, row: usize) -> [Squares; 2] {
        [0, self.losses].map(|plane| {
            let word =
                self.bytes[plane + row * self.plane_bytes..].first_chunk().unwrap_or(&[0; 8]);
            Squares(u64::from_le_bytes(*word)) & Squares::below(8 * self.plane_bytes)
        })
    }

    #[inline]
    pub fn verdict(&self, row: usize, lane: usize) -> Verdict {
        let is_set =
            |plane: usize| self.bytes[plane + row * self.plane_bytes + lane / 8] >> (lane % 8) & 1;
        match (is_set(0), is_set(self.losses)) {
            (1, _) => Verdict::Win,
            (_, 1) => Verdict::Loss,
            _ => Verdict::Draw,
        }
    }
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

    #[test]
    fn distances_beyond_a_byte_come_back() {
        let layout = Layout::new(Geometry::of(Variant::English), "1k-1k".parse().unwrap());
        for halves in [vec![], vec![0, 127, 254], vec![255], vec![3, 254, 255, 256, 510, 32_766, 0]]
        {
            let mut encoder = BlockEncoder::new(&layout);
            encoder.push_distances(halves.iter().copied());
            let block = encoder.finish(Summary::default(), Contents::Distances).unwrap();
            let longest = 2 * halves.iter().max().unwrap_or(&0) + 1;
            assert_eq!(decode_distances(&block.distances, halves.len(), longest), Some(halves));
        }
    }
}
