//! Working rows out again from their king moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{Cpu, Lanes, slice::Slice};
use crate::index::{Placement, Squares};

/// One pass over the rows of one side to move.
pub struct Sweep<'a, L: Lanes> {
    pub slice: Slice<'a, L>,
    pub quiet: &'a [Squares],
    pub by_men: &'a [L::Row],
    pub stale: &'a [AtomicBool],
    /// The cells of the other side to move.
    pub replies: &'a [L::Cell],
    pub stale_replies: &'a [AtomicBool],
}

impl<L: Lanes> Sweep<'_, L> {
    /// Updates the stale ones of some rows, from row `first` on, and says whether any changed.
    #[inline(never)]
    pub fn run(&self, turn: Side, first: usize, cells: &mut [L::Cell]) -> bool {
        self.slice.lanes.cpu().accelerate(
            #[inline(always)]
            || self.update(turn, first, cells),
        )
    }

    #[inline(always)]
    fn update(&self, turn: Side, first: usize, cells: &mut [L::Cell]) -> bool {
        let lanes = self.slice.lanes;
        let mut any_changed = false;
        for (offset, stale) in self.stale[first..][..cells.len() / L::WIDTH].iter().enumerate() {
            if !stale.load(Relaxed) {
                continue;
            }
            stale.store(false, Relaxed);
            let (row, quiet) = (first + offset, self.quiet[first + offset]);
            if quiet.is_empty() {
                continue;
            }
            let (fixed, ranks) = self.slice.fixed(row);
            let mut best = self.best_fixed_move(turn, row, &fixed, ranks);
            if turn == Side::Black {
                best = lanes.max(best, self.best_lane_king_move(row, &fixed));
            }
            let old = lanes.load(cells, offset);
            let new = lanes.select(quiet, lanes.before_move(best), old);
            if lanes.differ(old, new) {
                lanes.store(new, cells, offset);
                self.mark_predecessors(!turn, row, &fixed, ranks);
                any_changed = true;
            }
        }
        any_changed
    }

    /// The best move by a piece that the row fixes.
    #[inline(always)]
    fn best_fixed_move(
        &self,
        turn: Side,
        row: usize,
        fixed: &Placement,
        ranks: [usize; 2],
    ) -> L::Row {
        let (lanes, geometry) = (self.slice.lanes, self.slice.shape.layout.geometry);
        let (kings, own) = (&self.slice.shape.kings[turn as usize], fixed.kings[turn as usize]);
        let origin = row - ranks[turn as usize] * kings.stride;
        let mut best = self.by_men[row];
        for from in own {
            let ranks = kings.ranks_with(own - Squares::single(from));
            for to in geometry.king_reach(from, fixed.occupied()) {
                let reply = lanes.load(self.replies, origin + ranks[to] as usize * kings.stride);
                best = lanes.raise(best, Squares::EVERY - geometry.between[from][to], reply);
            }
        }
        best
    }

    /// Passes the replies along each diagonal, a step at a time, as far as the squares are empty.
    #[inline(always)]
    fn best_lane_king_move(&self, row: usize, fixed: &Placement) -> L::Row {
        let (lanes, geometry) = (self.slice.lanes, self.slice.shape.layout.geometry);
        let replies = lanes.load(self.replies, row);
        let empty = geometry.board - fixed.occupied();
        let mut seen = [lanes.none(); 4];
        for _ in 0..geometry.king_range {
            for (seen, next) in seen.iter_mut().zip(&geometry.next) {
                *seen = lanes.pull(lanes.raise(replies, empty, *seen), next);
            }
        }
        lanes.max(lanes.max(seen[0], seen[1]), lanes.max(seen[2], seen[3]))
    }

    /// Marks the rows from which a king of `mover` could have come.
    #[inline(always)]
    fn mark_predecessors(&self, mover: Side, row: usize, fixed: &Placement, ranks: [usize; 2]) {
        let geometry = self.slice.shape.layout.geometry;
        let (kings, own) = (&self.slice.shape.kings[mover as usize], fixed.kings[mover as usize]);
        let origin = row - ranks[mover as usize] * kings.stride;
        if mover == Side::Black {
            self.stale_replies[row].store(true, Relaxed);
        }
        for to in own {
            let ranks = kings.ranks_with(own - Squares::single(to));
            for from in geometry.king_reach(to, fixed.occupied()) {
                self.stale_replies[origin + ranks[from] as usize * kings.stride]
                    .store(true, Relaxed);
            }
        }
    }
}
