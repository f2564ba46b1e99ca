//! Working rows out again from their king moves.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{Cpu, Lanes, slice::Slice};
use crate::index::Squares;

/// One pass over the rows of one side to move.
pub struct Sweep<'a, L: Lanes> {
    pub slice: Slice<'a, L>,
    pub quiet: &'a [Squares],
    /// Empty for a side without men.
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
        for (offset, stale) in self.stale[first..][..cells.len() / L::STRIDE].iter().enumerate() {
            if !stale.load(Relaxed) {
                continue;
            }
            stale.store(false, Relaxed);
            let (row, quiet) = (first + offset, self.quiet[first + offset]);
            let old = lanes.load(cells, offset);
            if (quiet & lanes.may_change(old)).is_empty() {
                continue;
            }
            let ranks = self.slice.ranks(row);
            let mut best = self.by_men.get(row).copied().unwrap_or(lanes.none());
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
                let geometry = self.slice.shape.layout.geometry;
                let empty = geometry.board - self.slice.fixed(ranks).occupied();
                best = lanes.max(
                    best,
                    lanes.best_king_move(lanes.load(self.replies, row), geometry, empty),
                );
            }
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
