//! Working rows out again from their king moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{Cpu, Lanes, slice::Slice};
use crate::index::Squares;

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
            let ranks = self.slice.ranks(row);
            let mut best = self.by_men[row];
            self.for_each_king_move(
                turn,
                row,
                ranks,
                #[inline(always)]
                |after, passed| {
                    best =
                        lanes.raise(best, Squares::EVERY - passed, lanes.load(self.replies, after));
                },
            );
            if turn == Side::Black {
                best = lanes.max(best, self.best_lane_king_move(row, ranks));
            }
            let old = lanes.load(cells, offset);
            let new = lanes.select(quiet, lanes.before_move(best), old);
            if lanes.differ(old, new) {
                lanes.store(new, cells, offset);
                self.mark_predecessors(!turn, row, ranks);
                any_changed = true;
            }
        }
        any_changed
    }

    /// For each move by a king that the row fixes, visits the row that it leads to and the squares
    /// that it passes.
    #[inline(always)]
    fn for_each_king_move(
        &self,
        mover: Side,
        row: usize,
        ranks: [usize; 2],
        mut visit: impl FnMut(usize, Squares),
    ) {
        let (kings, rank) = (&self.slice.shape.kings[mover as usize], ranks[mover as usize]);
        let row_of = |after: u32| row - rank * kings.stride + after as usize * kings.stride;
        if let Some(steps) = self.slice.steps {
            for four in steps[mover as usize].around(rank).as_chunks::<4>().0 {
                for &after in four {
                    visit(row_of(after), Squares::NONE);
                }
            }
            return;
        }
        let (geometry, fixed) = (self.slice.shape.layout.geometry, self.slice.fixed(ranks));
        let own = fixed.kings[mover as usize];
        for from in own {
            let ranks = kings.ranks_with(own - Squares::single(from));
            for to in geometry.king_reach(from, fixed.occupied()) {
                visit(row_of(ranks[to]), geometry.between[from][to]);
            }
        }
    }

    /// Passes the replies along each diagonal, a step at a time, as far as the squares are empty.
    #[inline(always)]
    fn best_lane_king_move(&self, row: usize, ranks: [usize; 2]) -> L::Row {
        let (lanes, geometry) = (self.slice.lanes, self.slice.shape.layout.geometry);
        let replies = lanes.load(self.replies, row);
        let mut seen = [lanes.none(); 4];
        for (seen, next) in seen.iter_mut().zip(&geometry.next) {
            *seen = lanes.pull(replies, next);
        }
        for _ in 1..geometry.king_range {
            let empty = geometry.board - self.slice.fixed(ranks).occupied();
            for (seen, next) in seen.iter_mut().zip(&geometry.next) {
                *seen = lanes.pull(lanes.raise(replies, empty, *seen), next);
            }
        }
        lanes.max(lanes.max(seen[0], seen[1]), lanes.max(seen[2], seen[3]))
    }

    /// Marks the rows from which a king of `mover` could have come.
    #[inline(always)]
    fn mark_predecessors(&self, mover: Side, row: usize, ranks: [usize; 2]) {
        if mover == Side::Black {
            self.stale_replies[row].store(true, Relaxed);
        }
        self.for_each_king_move(
            mover,
            row,
            ranks,
            #[inline(always)]
            |before, _| {
                self.stale_replies[before].store(true, Relaxed);
            },
        );
    }
}
