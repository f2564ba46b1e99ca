//! Solving slices in an order in which men's moves lead to solved ones.
//!
//! Within a [segment](crate::index::Chunks), a step by the minor side leads to an earlier slice. Any
//! other step leads to a segment that is further advanced. So segments that are equally many steps
//! from the first of the table are independent.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_rules::Side;

use smallvec::SmallVec;

use super::{
    Cell, Lanes, Shape, Shelf, Steps, Table,
    slice::{Half, Slice},
    slice_solver::SliceSolver,
    steps::{ManSteps, man_steps},
};
use crate::{
    index::{Squares, combination},
    version::Contents,
};

/// Successive slices with one placement of the major side's men.
pub struct Segment<'a, C> {
    pub number: usize,
    major_rank: usize,
    major_men: Squares,
    minor_ranks: Range<usize>,
    pub halves: [Half<'a, C>; 2],
}

/// For each segment of a strip, the most segments that steps by the minor side can lead through.
pub fn depths(shape: &Shape, minor_steps: &[ManSteps]) -> Vec<usize> {
    let (segment_of, mut depths) = (|rank| shape.chunks.segment([0, rank]).0, Vec::new());
    for (rank, steps) in minor_steps.iter().enumerate() {
        let own = segment_of(rank);
        depths.resize(own + 1, 0);
        for after in
            steps.iter().map(|&after| segment_of(after as usize)).filter(|&after| after != own)
        {
            depths[own] = depths[own].max(depths[after] + 1);
        }
    }
    depths
}

/// Cuts chunks into segments, and groups them into waves that can be solved one after another.
pub fn waves<'a, C: Cell>(
    shape: &Shape,
    depths: &[usize],
    chunks: impl Iterator<Item = (usize, [Half<'a, C>; 2])>,
) -> Vec<Vec<Segment<'a, C>>> {
    let (layout, mut waves) = (&shape.layout, Vec::<Vec<_>>::new());
    for (chunk, mut halves) in chunks {
        let [major_ranks, minor_ranks] = shape.chunks.ranks(chunk);
        for major_rank in major_ranks {
            let men =
                combination::unrank(major_rank as u64, layout.material.men(layout.major).into());
            let steps_left =
                men.into_iter().map(|square| square / layout.geometry.row_length).sum::<usize>();
            for minor_ranks in shape.chunks.segments(minor_ranks.clone()) {
                let wave = steps_left + depths[shape.chunks.segment([0, minor_ranks.start]).0];
                waves.resize_with(waves.len().max(wave + 1), Vec::new);
                waves[wave].push(Segment {
                    number: shape.chunks.segment([major_rank, minor_ranks.start]).0,
                    major_rank,
                    major_men: layout.men_on_board(layout.major, men),
                    halves: halves.each_mut().map(|half| {
                        half.split_off(minor_ranks.len() * layout.slice_rows() as usize)
                    }),
                    minor_ranks,
                });
            }
        }
    }
    waves
}

/// What the solving of a wave may read.
pub struct WaveContext<'a, C> {
    /// It has the chunks of earlier batches.
    pub table: &'a Table<C>,
    pub steps: Option<&'a [Steps; 2]>,
    /// For each placement of the minor side's men.
    pub minor_steps: &'a [ManSteps],
    pub shelf: &'a Shelf<C>,
    /// The number of this batch's first segment.
    pub first: usize,
    /// From that one on, the cells of each side to move in the segments of earlier waves.
    pub solved: &'a [[&'a [C]; 2]],
    /// Whether the threads work on a slice together.
    pub shares_slices: bool,
    /// Set once a finished cell is [`Cell::LIMIT`].
    pub reaches_limit: &'a AtomicBool,
}

impl<'a, C: Cell> WaveContext<'a, C> {
    /// The cells from the start of a slice that is solved, to the end of its segment at least.
    #[inline(always)]
    fn slice(&self, turn: Side, ranks: [usize; 2]) -> &'a [C] {
        let (number, place) = self.table.shape.chunks.segment(ranks);
        match number.checked_sub(self.first) {
            Some(index) => {
                &self.solved[index][turn as usize][place * self.table.shape.slice_length..]
            }
            None => self.table.slice(self.shelf, turn, ranks),
        }
    }
}

/// Solves some segments of one wave, whose exits have been found.
#[inline(always)]
pub fn solve<L: Lanes>(
    lanes: L,
    context: &WaveContext<L::Cell>,
    segments: &mut [Segment<L::Cell>],
) {
    let mut solver = SliceSolver::new(lanes, &context.table.shape.layout);
    for segment in segments {
        solve_segment(lanes, &mut solver, context, segment);
        for Half { cells, .. } in
            segment.halves.iter().filter(|_| L::Cell::CONTENTS == Contents::Distances)
        {
            // Unlike `contains`, this compiles to vector instructions.
            if cells.iter().fold(false, |found, &cell| found | (cell == L::Cell::LIMIT)) {
                context.reaches_limit.store(true, Relaxed);
            }
        }
    }
}

#[inline(always)]
fn solve_segment<L: Lanes>(
    lanes: L,
    solver: &mut SliceSolver<L>,
    context: &WaveContext<L::Cell>,
    segment: &mut Segment<L::Cell>,
) {
    let (shape, first) = (&context.table.shape, segment.minor_ranks.start);
    let (layout, major, minor) = (&shape.layout, shape.layout.major, !shape.layout.major);
    let rows = if L::WIDTH == 1 { 1 } else { layout.slice_rows() as usize };
    let ahead = man_steps(layout, major, segment.major_men);
    let ahead: SmallVec<[_; 8]> =
        ahead.iter().map(|&rank| context.slice(minor, [rank as usize, first])).collect();
    let mut minor_men = combination::unrank(first as u64, layout.material.men(minor).into());
    for rank in segment.minor_ranks.clone() {
        let mut men = [segment.major_men; 2];
        men[minor as usize] = layout.men_on_board(minor, minor_men);
        minor_men = combination::next(minor_men);
        if (men[0] & men[1]).any() || context.shelf.has_failed() {
            continue;
        }
        let slice = Slice { lanes, shape, steps: context.steps, men };
        let [white, black] = &mut segment.halves;
        let (majors, minors) = if major == Side::White { (white, black) } else { (black, white) };
        let (before, mut majors) = majors.split((rank - first) * rows, rows, L::STRIDE);
        let (_, mut minors) = minors.split((rank - first) * rows, rows, L::STRIDE);

        let steps = ahead.iter().map(|cells| &cells[before.len()..]);
        solver.seed(&slice, major, steps, &mut majors);
        let step = |&after: &u32| match (after as usize).checked_sub(first) {
            Some(place) => &before[place * rows * L::STRIDE..],
            None => context.slice(major, [segment.major_rank, after as usize]),
        };
        solver.seed(&slice, minor, context.minor_steps[rank].iter().map(step), &mut minors);
        if L::WIDTH > 1 && !context.shelf.has_failed() {
            let halves = if major == Side::White { [majors, minors] } else { [minors, majors] };
            solver.settle(&slice, halves, context.shares_slices);
        }
    }
}
