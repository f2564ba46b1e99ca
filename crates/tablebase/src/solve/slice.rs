//! Solving one placement of the men, which is a closed puzzle in the kings.
//!
//! Captures and men's moves are *exits*: they lead to positions that are already solved. Every row
//! starts from its exits, with king moves counted as draws. Rows are then worked out again from
//! their king moves, the sides taking turns, until nothing changes. A value only ever changes from a
//! draw to a result, or to a shorter one, so this ends; and only the true values are left unchanged.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;

use super::{
    Lanes, Shape, Steps, Successors,
    exits::{MenMoves, Seeding},
    parallel::for_each_part,
    priority::Capture,
    sweep::Sweep,
};
use crate::index::{Placement, Squares};

/// Larger slices are shared among threads in parts of this many rows.
const PART_ROWS: usize = 2048;

/// Some successive rows, for one side to move.
pub struct Half<'a, C> {
    pub cells: &'a mut [C],
    /// For each row, the lanes that are positions without a capture.
    pub quiet: &'a mut [Squares],
}

impl<'a, C> Half<'a, C> {
    /// Cuts it into parts of so many rows.
    pub fn parts(self, rows: usize) -> impl Iterator<Item = Half<'a, C>> {
        let width = self.cells.len() / self.quiet.len();
        let parts = self.cells.chunks_mut(rows * width).zip(self.quiet.chunks_mut(rows));
        parts.map(|(cells, quiet)| Half { cells, quiet })
    }

    /// The cells before row `first`, and so many rows from there on.
    #[inline(always)]
    pub fn split(&mut self, first: usize, rows: usize, width: usize) -> (&[C], Half<'_, C>) {
        let (before, rest) = self.cells.split_at_mut(first * width);
        (before, Half { cells: &mut rest[..rows * width], quiet: &mut self.quiet[first..][..rows] })
    }
}

/// What the work on a slice reads.
#[derive(Clone, Copy)]
pub struct Slice<'a, L: Lanes> {
    pub lanes: L,
    pub shape: &'a Shape,
    /// For each side, unless kings fly.
    pub steps: Option<&'a [Steps; 2]>,
    pub successors: &'a Successors<'a, L::Cell>,
    pub men: [Squares; 2],
}

impl<L: Lanes> Slice<'_, L> {
    /// The ranks of each side's kings in a row of the slice.
    #[inline(always)]
    pub fn ranks(&self, row: usize) -> [usize; 2] {
        match self.shape.kings[Side::White as usize].stride {
            1 => [row, 0],
            stride => [row / stride, row % stride],
        }
    }

    /// The pieces that the row with these ranks fixes.
    #[inline(always)]
    pub fn fixed(&self, ranks: [usize; 2]) -> Placement {
        let [white, black] = &self.shape.kings;
        Placement { men: self.men, kings: [white.sets[ranks[0]], black.sets[ranks[1]]] }
    }
}

/// Room to solve the slices of one table, one after another.
pub struct SliceSolver<L: Lanes> {
    /// For each side and row, the best move by a man.
    by_men: [Vec<L::Row>; 2],
    /// For each side and row, whether a successor has changed since it was worked out.
    stale: [Vec<AtomicBool>; 2],
    found: Vec<Capture>,
}

impl<L: Lanes> SliceSolver<L> {
    pub fn new(lanes: L, rows: usize) -> SliceSolver<L> {
        SliceSolver {
            by_men: [(); 2].map(|()| vec![lanes.none(); rows]),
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
        if L::WIDTH == 1 || by_men.len() <= PART_ROWS {
            return seeding.run(0, half, by_men, &mut self.found);
        }
        let parts = Half { cells: half.cells, quiet: half.quiet }.parts(PART_ROWS);
        for_each_part(parts.zip(by_men.chunks_mut(PART_ROWS)), |part, (mut half, by_men)| {
            seeding.run(part * PART_ROWS, &mut half, by_men, &mut Vec::new());
        });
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
        for_each_part(half.cells.chunks_mut(PART_ROWS * L::WIDTH), |part, cells| {
            changed.fetch_or(sweep.run(turn, part * PART_ROWS, cells), Relaxed);
        });
        changed.into_inner()
    }
}
