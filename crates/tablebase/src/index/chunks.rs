//! Cutting a table into the parts that are held in memory or dropped as a whole.

use std::ops::Range;

use super::Layout;

/// More bits than any rank has.
const WHOLE: u32 = 30;
/// A segment has about this many rows, unless a slice has more or a strip fewer.
const SEGMENT_ROWS: u64 = 4096;

/// A *chunk* is some successive slices: whole strips, or a part of one. A *strip* is the slices that
/// share the placement of the major side's men, and a *segment* is what one thread solves of a strip at
/// a time. It lies in one chunk.
#[derive(Clone, Copy)]
pub struct Chunks {
    /// For the ranks of the major side's men and of the other's, the low bits that vary in a chunk.
    shifts: [u32; 2],
    placements: [usize; 2],
    chunks_in_strip: usize,
    /// The low bits of the minor side's rank that vary in a segment.
    segment_shift: u32,
    segments_in_strip: usize,
    slice_rows: u64,
}

impl Chunks {
    /// Chunks of at least so many rows, and less than twice as many unless a slice has more.
    pub fn new(layout: &Layout, rows: u64) -> Chunks {
        let placements =
            [layout.major, !layout.major].map(|side| layout.men_placements[side as usize] as usize);
        let slices = rows.div_ceil(layout.slice_rows()) as usize;
        let bits = |count: usize| count.next_power_of_two().ilog2();
        let shifts = if slices < placements[1] {
            [0, bits(slices)]
        } else {
            [bits(slices.div_ceil(placements[1])), WHOLE]
        };
        let segment_shift =
            shifts[1].min(bits(SEGMENT_ROWS.div_ceil(layout.slice_rows()) as usize));
        let [chunks_in_strip, segments_in_strip] =
            [shifts[1], segment_shift].map(|shift| placements[1].div_ceil(1 << shift));
        Chunks {
            shifts,
            placements,
            chunks_in_strip,
            segment_shift,
            segments_in_strip,
            slice_rows: layout.slice_rows(),
        }
    }

    pub fn count(&self) -> usize {
        self.placements[0].div_ceil(1 << self.shifts[0]) * self.chunks_in_strip
    }

    /// The chunk of the slice with these [ranks](Layout::men_ranks), and its place in that chunk.
    #[inline(always)]
    pub fn locate(&self, [major, minor]: [usize; 2]) -> (usize, usize) {
        let (high, low) = (
            [major >> self.shifts[0], minor >> self.shifts[1]],
            [major & ((1 << self.shifts[0]) - 1), minor & ((1 << self.shifts[1]) - 1)],
        );
        (high[0] * self.chunks_in_strip + high[1], low[0] * self.placements[1] + low[1])
    }

    /// The same for its segment.
    #[inline(always)]
    pub fn segment(&self, [major, minor]: [usize; 2]) -> (usize, usize) {
        (
            major * self.segments_in_strip + (minor >> self.segment_shift),
            minor & ((1 << self.segment_shift) - 1),
        )
    }

    /// Cuts the ranks of the minor side's men in a chunk into those of its segments.
    pub fn segments(
        &self,
        Range { start, end }: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> {
        let length = 1 << self.segment_shift;
        (start..end).step_by(length).map(move |first| first..end.min(first + length))
    }

    /// The ranks of each side's men in a chunk.
    pub fn ranks(&self, chunk: usize) -> [Range<usize>; 2] {
        let high = [chunk / self.chunks_in_strip, chunk % self.chunks_in_strip];
        [0, 1].map(|digit| {
            high[digit] << self.shifts[digit]
                ..self.placements[digit].min((high[digit] + 1) << self.shifts[digit])
        })
    }

    pub fn rows(&self, chunk: usize) -> Range<u64> {
        let [major, minor] = self.ranks(chunk);
        let first = major.start * self.placements[1] + minor.start;
        first as u64 * self.slice_rows..(first + major.len() * minor.len()) as u64 * self.slice_rows
    }

    /// The rows of one or more successive chunks.
    pub fn rows_of(&self, chunks: &Range<usize>) -> Range<u64> {
        self.rows(chunks.start).start..self.rows(chunks.end - 1).end
    }

    /// The rows of the largest.
    pub fn most_rows(&self) -> u64 {
        self.rows(0).end
    }

    /// How many lie wholly within so many rows.
    pub fn within(&self, rows: u64) -> usize {
        (0..self.count()).take_while(|&chunk| self.rows(chunk).end <= rows).count()
    }
}
