//! The moves that leave a slice: captures, and moves by men.

use damier_rules::Side;
use smallvec::SmallVec;

use super::{
    Cell, Cpu, Lanes,
    best_capture::best_captures,
    priority::Capture,
    slice::{Half, Slice},
};
use crate::index::{Layout, Placement, Squares};

/// The moves of one side's men, as far as they can be told without knowing where the kings are.
pub struct MenMoves<'a, C> {
    /// For each step, the cells of the slice that it leads to, with the other side to move.
    steps: SmallVec<[&'a [C]; 8]>,
    /// The ends of each step on to the crowning row.
    crownings: SmallVec<[(u8, u8); 8]>,
}

impl<'a, C> MenMoves<'a, C> {
    pub fn new() -> MenMoves<'a, C> {
        MenMoves { steps: SmallVec::new(), crownings: SmallVec::new() }
    }

    /// Adds the moves of `turn`. `slice_after` finds the slice in which its men have a given rank.
    #[inline(always)]
    pub fn find(
        &mut self,
        layout: &Layout,
        men: [Squares; 2],
        turn: Side,
        slice_after: impl Fn(usize) -> &'a [C],
    ) {
        let (geometry, own) = (layout.geometry, men[turn as usize]);
        for from in own {
            for to in geometry.man_steps(turn, from) - men[0] - men[1] {
                if geometry.crowning[turn as usize].contains(to) {
                    self.crownings.push((from as u8, to as u8));
                } else {
                    let moved = (own - Squares::single(from)) | Squares::single(to);
                    self.steps.push(slice_after(layout.men_rank(turn, moved) as usize));
                }
            }
        }
    }
}

/// The first pass over the rows of one side to move.
pub struct Seeding<'a, 'b, L: Lanes> {
    pub slice: &'a Slice<'a, L>,
    pub turn: Side,
    pub moves: &'a MenMoves<'b, L::Cell>,
}

impl<L: Lanes> Seeding<'_, '_, L> {
    /// Gives some rows, from row `first` on, their first values, and notes the best that their men can
    /// do. `found` is room to work in.
    #[inline(never)]
    pub fn run(
        &self,
        first: usize,
        half: &mut Half<L::Cell>,
        by_men: &mut [L::Row],
        found: &mut Vec<Capture>,
    ) {
        self.slice.lanes.cpu().accelerate(
            #[inline(always)]
            || self.seed(first, half, by_men, found),
        );
    }

    #[inline(always)]
    fn seed(
        &self,
        first: usize,
        half: &mut Half<L::Cell>,
        by_men: &mut [L::Row],
        found: &mut Vec<Capture>,
    ) {
        let &Slice { lanes, shape, successors, .. } = self.slice;
        let has_kings = shape.layout.material.kings(self.turn) > 0;
        let by_kings = lanes.splat(if has_kings { L::Cell::DRAW } else { L::Cell::NONE });
        for offset in 0..half.quiet.len() {
            let fixed = self.slice.fixed(self.slice.ranks(first + offset));
            let positions = shape.layout.lanes(&fixed);
            if positions.is_empty() {
                continue;
            }
            let (capturing, captures) =
                best_captures(lanes, successors, &fixed, self.turn, positions, found);
            let quiet = positions - capturing;
            let mut best = by_kings;
            if let Some(by_men) = by_men.get_mut(offset) {
                *by_men = self.best_man_move(first + offset, &fixed, quiet);
                best = lanes.max(*by_men, best);
            }
            let best = lanes.select(quiet, best, captures);
            let cells = lanes.select(positions, lanes.before_move(best), lanes.none());
            lanes.store(cells, half.cells, offset);
            half.quiet[offset] = quiet;
        }
    }

    /// A step on to a king leads to no position, and so offers nothing.
    #[inline(always)]
    fn best_man_move(&self, row: usize, fixed: &Placement, quiet: Squares) -> L::Row {
        let &Slice { lanes, successors, .. } = self.slice;
        let mut best = lanes.none();
        for step in &self.moves.steps {
            best = lanes.max(best, lanes.load(step, row));
        }
        for &(from, to) in &self.moves.crownings {
            let (from, to) = (usize::from(from), usize::from(to));
            let wanted = quiet - Squares::single(to).when(L::WIDTH > 1);
            if wanted.any() && !fixed.occupied().contains(to) {
                let crowned = fixed.without(Squares::single(from)).with(self.turn, true, to);
                best =
                    lanes.raise(best, wanted, successors.row(lanes, &crowned, !self.turn, wanted));
            }
        }
        best
    }
}
