//! Solving one slice: the men stand still, and only the kings move.
//!
//! Captures and men's moves lead to positions that are already solved. Every row starts from those,
//! with king moves counted as draws. Rows are then worked out again from their king moves until
//! nothing changes. A value only ever changes from a draw to a result, or to a shorter one, so this
//! ends; and only the true values are left unchanged.

use std::sync::atomic::AtomicBool;

use damier_rules::Side;

use super::{
    Cell, Lanes, settle,
    slice::{Half, Slice},
    sweep::{GROUP, Sweep},
};
use crate::{index::Layout, version::Contents};

/// Room to solve the slices of one table, one after another.
pub struct SliceSolver<L: Lanes> {
    /// For each side and row, the best move by a man.
    by_men: [Vec<L::Row>; 2],
    /// For each side, [`Sweep::stale`].
    stale: [Vec<AtomicBool>; 2],
}

impl<L: Lanes> SliceSolver<L> {
    pub fn new(lanes: L, layout: &Layout) -> SliceSolver<L> {
        let rows = layout.slice_rows() as usize;
        SliceSolver {
            by_men: Side::BOTH.map(|side| {
                vec![lanes.none(); if layout.material.men(side) > 0 { rows } else { 0 }]
            }),
            stale: Default::default(),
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

    /// Finishes a slice with kings, once both its halves are seeded. With `shared`, other threads help.
    #[inline(never)]
    pub fn settle(&mut self, slice: &Slice<L>, halves: [Half<L::Cell>; 2], shared: bool) {
        if L::Cell::CONTENTS == Contents::Results
            && L::WIDTH == 32
            && slice.steps.is_some()
            && slice.plane_rows() > 1
        {
            self.settle_groups::<GROUP>(slice, halves, shared);
        } else {
            self.settle_groups::<1>(slice, halves, shared);
        }
    }

    fn settle_groups<const ROWS: usize>(
        &mut self,
        slice: &Slice<L>,
        [white, black]: [Half<L::Cell>; 2],
        shared: bool,
    ) {
        for (turn, stale) in Side::BOTH.into_iter().zip(&mut self.stale) {
            let has_kings = slice.shape.layout.material.kings(turn) > 0;
            stale.clear();
            stale.resize_with(white.quiet.len() / ROWS, || AtomicBool::new(has_kings));
        }
        let sweeps =
            [(0, &*white.quiet), (1, &*black.quiet)].map(|(turn, quiet)| Sweep::<L, ROWS> {
                slice: *slice,
                quiet,
                by_men: &self.by_men[turn],
                stale: &self.stale[turn],
                stale_replies: &self.stale[1 - turn],
            });
        let settle = if shared { settle::shared } else { settle::alone };
        settle(&sweeps, [white.cells, black.cells]);
    }
}
