//! Solving one slice: the men stand still, and only the kings move.
//!
//! Captures and men's moves are *exits*: they lead to positions that are already solved. Every row
//! starts from its exits, with king moves counted as draws. Rows are then worked out again from
//! their king moves, the sides taking turns, until nothing changes. A value only ever changes from a
//! draw to a result, or to a shorter one, so this ends; and only the true values are left unchanged.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{
    Lanes,
    exits::{MenMoves, Seeding},
    parallel::for_each_part,
    priority::Capture,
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
    found: Vec<Capture>,
}

impl<L: Lanes> SliceSolver<L> {
    pub fn new(lanes: L, layout: &Layout) -> SliceSolver<L> {
        let rows = layout.slice_rows() as usize;
        SliceSolver {
            by_men: Side::BOTH.map(|side| {
                vec![lanes.none(); if layout.material.men(side) > 0 { rows } else { 0 }]
            }),
            stale: [(); 2].map(|()| (0..rows).map(|_| AtomicBool::new(false)).collect()),
            found: Vec::new(),
        }
    }

    /// Starts on a slice by working out one side's exits.
    #[inline(always)]
    pub fn seed(
        &mut self,
        slice: &Slice<L>,
        turn: Side,
        moves: &MenMoves<L::Cell>,
        half: &mut Half<L::Cell>,
    ) {
        let (seeding, by_men) = (Seeding { slice, turn, moves }, &mut self.by_men[turn as usize]);
        if L::WIDTH == 1 || half.quiet.len() <= PART_ROWS {
            return seeding.run(0, half, by_men, &mut self.found);
        }
        let parts = Half { cells: half.cells, quiet: half.quiet }.parts(PART_ROWS);
        for_each_part(
            parts.zip(by_men.chunks_mut(PART_ROWS).chain(std::iter::repeat_with(Default::default))),
            |part, (mut half, by_men)| {
                seeding.run(part * PART_ROWS, &mut half, by_men, &mut Vec::new());
            },
        );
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
