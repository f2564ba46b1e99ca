//! Solving one slice: the men stand still, and only the kings move.
//!
//! Captures and men's moves lead to positions that are already solved. Every row
//! starts from those, with king moves counted as draws. Rows are then worked out again from
//! their king moves, the sides taking turns, until nothing changes. A value only ever changes from a
//! draw to a result, or to a shorter one, so this ends; and only the true values are left unchanged.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{
    Cell, Lanes,
    parallel::for_each_part,
    slice::{Half, Slice},
    sweep::Sweep,
};
use crate::index::Layout;

/// Larger slices are shared among threads in parts of this many rows.
const PART_ROWS: usize = 2048;

/// Room to solve the slices of one table, one after another.
pub struct SliceSolver<L: Lanes> {
    /// For each side and row, the best move by a man.
    by_men: [Vec<L::Row>; 2],
    /// For each side and row, whether a successor has changed since it was worked out.
    stale: [Vec<AtomicBool>; 2],
}

impl<L: Lanes> SliceSolver<L> {
    pub fn new(lanes: L, layout: &Layout) -> SliceSolver<L> {
        let rows = layout.slice_rows() as usize;
        SliceSolver {
            by_men: Side::BOTH.map(|side| {
                vec![lanes.none(); if layout.material.men(side) > 0 { rows } else { 0 }]
            }),
            stale: [(); 2].map(|()| (0..rows).map(|_| AtomicBool::new(false)).collect()),
        }
    }

    /// Starts on one side of a slice whose quiet lanes hold their best crowning. `steps` are the slices
    /// that its men can step to. A step on to a piece leads to no position, and so offers nothing.
    #[inline(always)]
    pub fn seed<'a>(
        &mut self,
        slice: &Slice<L>,
        turn: Side,
        steps: impl Iterator<Item = &'a [L::Cell]>,
        half: &mut Half<L::Cell>,
    ) {
        let (lanes, by_men) = (slice.lanes, &mut self.by_men[turn as usize]);
        // Without kings a slice is one position, which the compiler should know.
        let mut one = [lanes.none()];
        let by_men = if L::WIDTH == 1 { &mut one } else { &mut by_men[..] };
        let has_kings = slice.shape.layout.material.kings(turn) > 0;
        let by_kings = lanes.splat(if has_kings { L::Cell::DRAW } else { L::Cell::NONE });
        for (row, by_men) in by_men.iter_mut().enumerate() {
            *by_men = lanes.load(half.cells, row);
        }
        for step in steps {
            let step = &step[..by_men.len() * L::STRIDE];
            for (row, by_men) in by_men.iter_mut().enumerate() {
                *by_men = lanes.max(*by_men, lanes.load(step, row));
            }
        }
        for (row, &quiet) in half.quiet.iter().enumerate() {
            let best = lanes.max(by_men.get(row).copied().unwrap_or(lanes.none()), by_kings);
            let cells = lanes.select(quiet, lanes.before_move(best), lanes.load(half.cells, row));
            lanes.store(cells, half.cells, row);
        }
    }

    /// Finishes a slice with kings, once both its halves are seeded.
    pub fn settle(
        &mut self,
        slice: &Slice<L>,
        white: &mut Half<L::Cell>,
        black: &mut Half<L::Cell>,
    ) {
        self.stale.iter_mut().flatten().for_each(|stale| *stale.get_mut() = true);
        self.sweep(slice, Side::White, white, black.cells);
        while self.sweep(slice, Side::Black, black, white.cells)
            && self.sweep(slice, Side::White, white, black.cells)
        {}
    }

    /// Works out a side's stale rows again, and says whether any changed.
    fn sweep(
        &self,
        slice: &Slice<L>,
        turn: Side,
        half: &mut Half<L::Cell>,
        replies: &[L::Cell],
    ) -> bool {
        if slice.shape.layout.material.kings(turn) == 0 {
            return false;
        }
        let sweep = Sweep {
            slice: *slice,
            quiet: half.quiet,
            by_men: &self.by_men[turn as usize],
            stale: &self.stale[turn as usize],
            replies,
            stale_replies: &self.stale[!turn as usize],
        };
        if half.quiet.len() <= PART_ROWS {
            return sweep.run(turn, 0, half.cells);
        }
        let changed = AtomicBool::new(false);
        for_each_part(half.cells.chunks_mut(PART_ROWS * L::STRIDE), |part, cells| {
            changed.fetch_or(sweep.run(turn, part * PART_ROWS, cells), Relaxed);
        });
        changed.into_inner()
    }
}
