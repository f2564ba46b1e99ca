//! Solving slices in an order in which men's moves lead to solved ones.
//!
//! Within a [segment](crate::index::Chunks), a step by the minor side leads to an earlier slice. A
//! step by the major side leads to a strip that is further advanced. So segments that are equally
//! far from the first of the table are independent.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_rules::Side;

use super::{
    Cell, Lanes, Shape, Steps, Successors, Table,
    exits::MenMoves,
    slice::{Half, Slice},
    slice_solver::SliceSolver,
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

/// Cuts chunks into segments, and groups them into waves that can be solved one after another.
pub fn waves<'a, C: Cell>(
    shape: &Shape,
    chunks: impl Iterator<Item = (usize, [Half<'a, C>; 2])>,
) -> Vec<Vec<Segment<'a, C>>> {
    let (layout, mut waves) = (&shape.layout, Vec::<Vec<_>>::new());
    for (chunk, halves) in chunks {
        let [major_ranks, minor_ranks] = shape.chunks.ranks(chunk);
        let [white, black] =
            halves.map(|half| half.parts(minor_ranks.len() * layout.slice_rows() as usize));
        for (major_rank, halves) in major_ranks.zip(white.zip(black)) {
            let men =
                combination::unrank(major_rank as u64, layout.material.men(layout.major).into());
            let steps_left =
                men.into_iter().map(|square| square / layout.geometry.row_length).sum::<usize>();
            let wave = steps_left + shape.chunks.segment([0, minor_ranks.start]).0;
            waves.resize_with(waves.len().max(wave + 1), Vec::new);
            waves[wave].push(Segment {
                number: shape.chunks.segment([major_rank, minor_ranks.start]).0,
                major_rank,
                major_men: layout.men_on_board(layout.major, men),
                minor_ranks: minor_ranks.clone(),
                halves: halves.into(),
            });
        }
    }
    waves
}

/// What the solving of a wave may read.
pub struct WaveContext<'a, C> {
    /// It has the chunks of earlier batches.
    pub table: &'a Table<C>,
    pub steps: Option<&'a [Steps; 2]>,
    pub successors: &'a Successors<'a, C>,
    /// The number of this batch's first segment.
    pub first: usize,
    /// From that one on, the cells of each side to move in the segments of earlier waves.
    pub solved: &'a [[&'a [C]; 2]],
    /// Set once a finished cell is [`Cell::LIMIT`].
    pub reaches_limit: &'a AtomicBool,
}

/// Solves some segments of one wave.
#[inline(always)]
pub fn solve<L: Lanes>(
    lanes: L,
    context: &WaveContext<L::Cell>,
    segments: &mut [Segment<L::Cell>],
) {
    let &WaveContext { table: Table { shape, .. }, steps, successors, .. } = context;
    let (layout, minor) = (&shape.layout, !shape.layout.major);
    let mut solver = SliceSolver::new(lanes, layout);
    for segment in segments {
        let first = segment.minor_ranks.start as u64;
        let mut minor_men = combination::unrank(first, layout.material.men(minor).into());
        for rank in segment.minor_ranks.clone() {
            let mut men = [segment.major_men; 2];
            men[minor as usize] = layout.men_on_board(minor, minor_men);
            if (men[0] & men[1]).is_empty() && !successors.shelf.has_failed() {
                solve_slice(
                    &mut solver,
                    &Slice { lanes, shape, steps, successors, men },
                    context,
                    segment,
                    rank,
                );
            }
            minor_men = combination::next(minor_men);
        }
    }
}

/// Solves the slice of a segment in which the minor side's men have this rank.
#[inline(always)]
fn solve_slice<L: Lanes>(
    solver: &mut SliceSolver<L>,
    slice: &Slice<L>,
    context: &WaveContext<L::Cell>,
    segment: &mut Segment<L::Cell>,
    rank: usize,
) {
    let &Shape { ref layout, chunks, slice_length, .. } = slice.shape;
    let rows = layout.slice_rows() as usize;
    let (first_row, [white, black]) =
        ((rank - segment.minor_ranks.start) * rows, &mut segment.halves);
    let (white_before, white) = white.split(first_row, rows, L::STRIDE);
    let (black_before, black) = black.split(first_row, rows, L::STRIDE);
    let (mut halves, before) = ([white, black], [white_before, black_before]);
    for turn in Side::BOTH {
        let mut moves = MenMoves::new();
        moves.find(
            layout,
            slice.men,
            turn,
            #[inline(always)]
            |after| {
                let ranks =
                    if turn == layout.major { [after, rank] } else { [segment.major_rank, after] };
                let (number, place) = chunks.segment(ranks);
                match number.checked_sub(context.first) {
                    _ if number == segment.number => {
                        &before[!turn as usize][place * slice_length..]
                    }
                    Some(index) => &context.solved[index][!turn as usize][place * slice_length..],
                    None => context.table.slice(slice.successors.shelf, !turn, ranks),
                }
            },
        );
        solver.seed(slice, turn, &moves, &mut halves[turn as usize]);
    }
    if L::WIDTH > 1 && !slice.successors.shelf.has_failed() {
        let [white, black] = &mut halves;
        solver.settle(slice, white, black);
    }
    for Half { cells, .. } in halves.iter().filter(|_| L::Cell::CONTENTS == Contents::Distances) {
        // Unlike `contains`, this compiles to vector instructions.
        if cells.iter().fold(false, |found, &cell| found | (cell == L::Cell::LIMIT)) {
            context.reaches_limit.store(true, Relaxed);
        }
    }
}
