//! Working rows out again from their king moves.
//!
//! A *plane* is the rows of a slice that share the placement of White's kings. Black's moves stay in
//! it, and White's lead to the same row of another. So `GROUP` successive rows can be taken as one.

use std::{
    array::from_fn,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_rules::Side;

use super::{Lanes, slice::Slice};
use crate::index::Squares;

/// The rows in a group, where there are groups. It divides the rows of a plane on the 8×8 board.
pub const GROUP: usize = 8;

/// The work on one side to move. `ROWS` is [`GROUP`] or 1, and always 1 if kings fly.
pub struct Sweep<'a, L: Lanes, const ROWS: usize> {
    pub slice: Slice<'a, L>,
    pub quiet: &'a [Squares],
    /// Empty for a side without men.
    pub by_men: &'a [L::Row],
    /// For each group, whether a successor has changed since it was worked out.
    pub stale: &'a [AtomicBool],
    pub stale_replies: &'a [AtomicBool],
}

impl<L: Lanes, const ROWS: usize> Sweep<'_, L, ROWS> {
    /// Updates the stale rows of some planes, whose `cells` these are, and says whether any changed.
    /// `replies` is the whole slice with the other side to move.
    #[inline(always)]
    pub fn run(
        &self,
        turn: Side,
        planes: Range<usize>,
        cells: &mut [L::Cell],
        replies: &[L::Cell],
    ) -> bool {
        let (groups, mut changed) = (self.slice.plane_rows() / ROWS, false);
        for plane in planes.clone() {
            for (group, stale) in self.stale[plane * groups..][..groups].iter().enumerate() {
                if stale.load(Relaxed) {
                    stale.store(false, Relaxed);
                    let first = ((plane - planes.start) * groups + group) * ROWS;
                    let cells = &mut cells[first * L::STRIDE..][..ROWS * L::STRIDE];
                    changed |= self.update(turn, [plane, group * ROWS], cells, replies);
                }
            }
        }
        changed
    }

    /// Works out the group whose first row has kings of these ranks.
    #[inline(always)]
    fn update(
        &self,
        turn: Side,
        ranks: [usize; 2],
        cells: &mut [L::Cell],
        replies: &[L::Cell],
    ) -> bool {
        let (lanes, first) = (self.slice.lanes, ranks[0] * self.slice.plane_rows() + ranks[1]);
        let (quiet, old) = (&self.quiet[first..][..ROWS], self.load(cells, 0));
        let open = (0..ROWS)
            .fold(Squares::NONE, |open, row| open | quiet[row] & lanes.may_change(old[row]));
        if open.is_empty() {
            return false;
        }
        let mut best = [lanes.none(); ROWS];
        if let Some(by_men) = self.by_men.get(first..first + ROWS) {
            best.copy_from_slice(by_men);
        }
        match turn {
            Side::White => self.try_white_kings(&mut best, ranks, replies),
            Side::Black => self.try_black_kings(&mut best, ranks, replies),
        }
        let mut changed = false;
        for row in 0..ROWS {
            let new = lanes.select(quiet[row], lanes.before_move(best[row]), old[row]);
            changed |= lanes.differ(old[row], new);
            lanes.store(new, cells, row);
        }
        if changed {
            self.mark_predecessors(!turn, ranks);
        }
        changed
    }

    #[inline(always)]
    fn load(&self, cells: &[L::Cell], first: usize) -> [L::Row; ROWS] {
        let cells = &cells[first * L::STRIDE..][..ROWS * L::STRIDE];
        from_fn(
            #[inline(always)]
            |row| self.slice.lanes.load(cells, row),
        )
    }

    #[inline(always)]
    fn try_white_kings(&self, best: &mut [L::Row; ROWS], ranks: [usize; 2], replies: &[L::Cell]) {
        let (lanes, plane_rows) = (self.slice.lanes, self.slice.plane_rows());
        self.for_each_king_move(
            Side::White,
            ranks,
            #[inline(always)]
            |plane, passed| {
                let offers = self.load(replies, plane * plane_rows + ranks[1]);
                for row in 0..ROWS {
                    best[row] = lanes.raise(best[row], Squares::EVERY - passed, offers[row]);
                }
            },
        );
    }

    #[inline(always)]
    fn try_black_kings(
        &self,
        best: &mut [L::Row; ROWS],
        [plane, first]: [usize; 2],
        replies: &[L::Cell],
    ) {
        let (lanes, geometry) = (self.slice.lanes, self.slice.shape.layout.geometry);
        let replies = &replies[plane * self.slice.plane_rows() * L::STRIDE..];
        for (rank, best) in (first..).zip(best.iter_mut()) {
            self.for_each_king_move(
                Side::Black,
                [plane, rank],
                #[inline(always)]
                |after, passed| {
                    *best = lanes.raise(*best, Squares::EVERY - passed, lanes.load(replies, after));
                },
            );
        }
        let own = self.load(replies, first);
        for row in 0..ROWS {
            let offer = match ROWS == 1 && geometry.rules.flying_kings {
                true => lanes.best_flight(
                    own[row],
                    geometry,
                    geometry.board - self.slice.fixed([plane, first]).occupied(),
                ),
                false => lanes.best_step(own[row], geometry),
            };
            best[row] = lanes.max(best[row], offer);
        }
    }

    /// For each move by a king that the row fixes, visits the rank of that side's kings after it, and
    /// the squares that it passes.
    #[inline(always)]
    fn for_each_king_move(
        &self,
        mover: Side,
        ranks: [usize; 2],
        mut visit: impl FnMut(usize, Squares),
    ) {
        if let Some(steps) = self.slice.steps {
            for four in steps[mover as usize].around(ranks[mover as usize]).as_chunks::<4>().0 {
                for &after in four {
                    visit(after as usize, Squares::NONE);
                }
            }
        } else if ROWS == 1 {
            let (geometry, fixed) = (self.slice.shape.layout.geometry, self.slice.fixed(ranks));
            let (kings, own) =
                (&self.slice.shape.kings[mover as usize], fixed.kings[mover as usize]);
            for from in own {
                let ranks = kings.ranks_with(own - Squares::single(from));
                for to in geometry.king_reach(from, fixed.occupied()) {
                    visit(ranks[to] as usize, geometry.between[from][to]);
                }
            }
        }
    }

    /// Marks the groups from which a king of `mover` could have come.
    #[inline(always)]
    fn mark_predecessors(&self, mover: Side, ranks @ [plane, rank]: [usize; 2]) {
        let groups = self.slice.plane_rows() / ROWS;
        let mark = |plane: usize, group: usize| {
            self.stale_replies[plane * groups + group].store(true, Relaxed)
        };
        match (mover, self.slice.steps) {
            (Side::White, _) => self.for_each_king_move(
                mover,
                ranks,
                #[inline(always)]
                |before, _| mark(before, rank / ROWS),
            ),
            (Side::Black, Some([_, steps])) if ROWS > 1 => {
                steps
                    .groups_around(rank / ROWS)
                    .iter()
                    .for_each(|&group| mark(plane, group as usize));
            }
            (Side::Black, _) => {
                mark(plane, rank);
                self.for_each_king_move(
                    mover,
                    ranks,
                    #[inline(always)]
                    |before, _| mark(plane, before),
                );
            }
        }
    }
}
