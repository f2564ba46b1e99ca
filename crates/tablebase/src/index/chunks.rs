//! Cutting a table into the parts that are held in memory or dropped as a whole.

use std::ops::Range;

use super::Layout;

/// More bits than any rank has.
const WHOLE: u32 = 30;

/// A *chunk* is some successive slices: whole strips, or a part of one. A *strip* is the slices that
/// share the placement of the major side's men, and a *segment* is what a chunk has of one strip.
#[derive(Clone, Copy)]
pub struct Chunks {
    /// For the ranks of the major side's men and of the other's, the low bits that vary in a chunk.
    shifts: [u32; 2],
    placements: [usize; 2],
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
        let segments_in_strip = placements[1].div_ceil(1 << shifts[1]);
        Chunks { shifts, placements, segments_in_strip, slice_rows: layout.slice_rows() }
    }

    pub fn count(&self) -> usize {
        self.placements[0].div_ceil(1 << self.shifts[0]) * self.segments_in_strip
    }

    /// The chunk of the slice with these [ranks](Layout::men_ranks), and its place in that chunk.
    #[inline(always)]
    pub fn locate(&self, [major, minor]: [usize; 2]) -> (usize, usize) {
        let (high, low) = (
            [major >> self.shifts[0], minor >> self.shifts[1]],
            [major & ((1 << self.shifts[0]) - 1), minor & ((1 << self.shifts[1]) - 1)],
        );
        (high[0] * self.segments_in_strip + high[1], low[0] * self.placements[1] + low[1])
    }

    /// The same for its segment.
    #[inline(always)]
    pub fn segment(&self, [major, minor]: [usize; 2]) -> (usize, usize) {
        (
            major * self.segments_in_strip + (minor >> self.shifts[1]),
            minor & ((1 << self.shifts[1]) - 1),
        )
    }

    /// The ranks of each side's men in a chunk.
    pub fn ranks(&self, chunk: usize) -> [Range<usize>; 2] {
        let high = [chunk / self.segments_in_strip, chunk % self.segments_in_strip];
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
