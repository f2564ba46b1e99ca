//! Solving one placement of the men, which is a closed puzzle in the kings.
//!
//! Captures and men's moves are *exits*: they lead to positions that are already solved. Every row
//! starts from its exits, with king moves counted as draws. Rows are then worked out again from
//! their king moves, the sides taking turns, until nothing changes. A value only ever changes from a
//! draw to a result, or to a shorter one, so this ends; and only the true values are left unchanged.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use damier_rules::Side;
use smallvec::SmallVec;

use super::{
    Cell, Lanes, Shape, Successors, captures::best_captures, parallel::for_each_part, walk::Capture,
};
use crate::index::{Placement, Squares};

/// Larger slices are shared among threads in parts of this many rows.
const PART_ROWS: usize = 2048;

/// The rows of a slice, or of several, for one side to move.
pub struct Half<'a, C> {
    pub cells: &'a mut [C],
    /// For each row, the lanes that are positions without a capture.
    pub quiet: &'a mut [Squares],
}

/// The moves of one side's men, as far as they can be told without knowing where the kings are.
pub struct MenMoves<'a, C> {
    /// For each step, the cells of the slice that it leads to, with the other side to move.
    pub steps: SmallVec<[&'a [C]; 12]>,
    /// The ends of each step on to the crowning row.
    pub crownings: SmallVec<[(u8, u8); 8]>,
}

/// Solves the slices of one table, one after another.
pub struct SliceSolver<'a, L: Lanes> {
    table: Context<'a, L>,
    /// For each side and row, the best exit.
    exits: [Vec<L::Row>; 2],
    /// For each side and row, whether a successor has changed since it was worked out.
    stale: [Vec<AtomicBool>; 2],
    found: Vec<Capture>,
}

#[derive(Clone, Copy)]
struct Context<'a, L: Lanes> {
    lanes: L,
    shape: &'a Shape,
    successors: &'a Successors<'a, L::Cell>,
    men: [Squares; 2],
}

impl<'a, L: Lanes> SliceSolver<'a, L> {
    pub fn new(lanes: L, shape: &'a Shape, successors: &'a Successors<'a, L::Cell>) -> Self {
        let rows = shape.layout.slice_rows() as usize;
        SliceSolver {
            table: Context { lanes, shape, successors, men: [Squares::NONE; 2] },
            exits: [(); 2].map(|()| vec![lanes.none(); rows]),
            stale: [(); 2].map(|()| (0..rows).map(|_| AtomicBool::new(false)).collect()),
            found: Vec::new(),
        }
    }

    /// Starts on a slice by working out one side's exits.
    #[inline(always)]
    pub fn seed(
        &mut self,
        men: [Squares; 2],
        turn: Side,
        moves: &MenMoves<L::Cell>,
        half: &mut Half<L::Cell>,
    ) {
        self.table.men = men;
        let table = &self.table;
        let exits = &mut self.exits[turn as usize];
        let stale = &self.stale[turn as usize];
        if exits.len() <= PART_ROWS {
            let half = Half { cells: half.cells, quiet: half.quiet };
            return table.seed(turn, moves, 0, half, exits, stale, &mut self.found);
        }
        let parts =
            half.cells.chunks_mut(PART_ROWS * L::WIDTH).zip(half.quiet.chunks_mut(PART_ROWS));
        for_each_part(parts.zip(exits.chunks_mut(PART_ROWS)), |part, ((cells, quiet), exits)| {
            let half = Half { cells, quiet };
            table.seed(turn, moves, part * PART_ROWS, half, exits, stale, &mut Vec::new());
        });
    }

    /// Finishes a slice whose halves have both been seeded.
    #[inline(always)]
    pub fn settle(&mut self, white: &mut Half<L::Cell>, black: &mut Half<L::Cell>) {
        if L::WIDTH > 1 {
            self.sweep(Side::White, white, black.cells);
            while self.sweep(Side::Black, black, white.cells)
                && self.sweep(Side::White, white, black.cells)
            {}
        }
    }

    /// Works out a side's stale rows again, and says whether any changed.
    #[inline(always)]
    fn sweep(&self, turn: Side, half: &mut Half<L::Cell>, replies: &[L::Cell]) -> bool {
        let sweep = Sweep {
            table: self.table,
            quiet: half.quiet,
            exits: &self.exits[turn as usize],
            stale: &self.stale[turn as usize],
            replies,
            stale_replies: &self.stale[!turn as usize],
        };
        if self.table.shape.layout.material.kings(turn) == 0 {
            return false;
        }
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

impl<L: Lanes> Context<'_, L> {
    /// The pieces that a row of the slice fixes, and the ranks of each side's kings.
    #[inline(always)]
    fn fixed(&self, row: usize) -> (Placement, [usize; 2]) {
        let [white, black] = &self.shape.kings;
        let ranks = match white.stride {
            1 => [row, 0],
            stride => [row / stride, row % stride],
        };
        (Placement { men: self.men, kings: [white.sets[ranks[0]], black.sets[ranks[1]]] }, ranks)
    }

    #[allow(clippy::too_many_arguments)]
    fn seed(
        &self,
        turn: Side,
        moves: &MenMoves<L::Cell>,
        first: usize,
        half: Half<L::Cell>,
        exits: &mut [L::Row],
        stale: &[AtomicBool],
        found: &mut Vec<Capture>,
    ) {
        let (lanes, layout) = (self.lanes, &self.shape.layout);
        let has_kings = layout.material.kings(turn) > 0;
        lanes.accelerate(
            #[inline(always)]
            || {
                let king_moves = lanes.splat(if has_kings { L::Cell::DRAW } else { L::Cell::NONE });
                for (offset, exit) in exits.iter_mut().enumerate() {
                    let row = first + offset;
                    let (fixed, _) = self.fixed(row);
                    let positions = layout.lanes(&fixed);
                    if positions.is_empty() {
                        continue;
                    }
                    let (capturing, captures) =
                        best_captures(lanes, self.successors, &fixed, turn, positions, found);
                    let quiet = positions - capturing;
                    *exit = self.best_man_move(turn, moves, row, &fixed, quiet);
                    let best = lanes.select(quiet, lanes.max(*exit, king_moves), captures);
                    let cells = lanes.select(positions, lanes.before_move(best), lanes.none());
                    lanes.store(cells, half.cells, offset);
                    half.quiet[offset] = quiet;
                    stale[row].store(true, Relaxed);
                }
            },
        );
    }

    /// A step on to a king leads to no position, and so offers nothing.
    #[inline(always)]
    fn best_man_move(
        &self,
        turn: Side,
        moves: &MenMoves<L::Cell>,
        row: usize,
        fixed: &Placement,
        quiet: Squares,
    ) -> L::Row {
        let lanes = self.lanes;
        let mut best = lanes.none();
        for step in &moves.steps {
            best = lanes.max(best, lanes.load(step, row));
        }
        for &(from, to) in &moves.crownings {
            let (from, to) = (usize::from(from), usize::from(to));
            let wanted = quiet - Squares::single(to).when(L::WIDTH > 1);
            if wanted.any() && !fixed.occupied().contains(to) {
                let crowned = fixed.without(Squares::single(from)).with(turn, true, to);
                best =
                    lanes.raise(best, wanted, self.successors.row(lanes, &crowned, !turn, wanted));
            }
        }
        best
    }
}

/// One pass over the rows of one side to move.
struct Sweep<'a, L: Lanes> {
    table: Context<'a, L>,
    quiet: &'a [Squares],
    exits: &'a [L::Row],
    stale: &'a [AtomicBool],
    /// The cells of the other side to move.
    replies: &'a [L::Cell],
    stale_replies: &'a [AtomicBool],
}

impl<L: Lanes> Sweep<'_, L> {
    fn run(&self, turn: Side, first: usize, cells: &mut [L::Cell]) -> bool {
        self.table.lanes.accelerate(
            #[inline(always)]
            || match turn {
                Side::White => self.update(Side::White, first, cells),
                Side::Black => self.update(Side::Black, first, cells),
            },
        )
    }

    #[inline(always)]
    fn update(&self, turn: Side, first: usize, cells: &mut [L::Cell]) -> bool {
        let lanes = self.table.lanes;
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
            let (fixed, ranks) = self.table.fixed(row);
            let mut best = self.best_king_move(turn, row, &fixed, ranks);
            if turn == Side::Black {
                best = lanes.max(best, self.best_lane_king_move(row, &fixed));
            }
            let old = lanes.load(cells, offset);
            let new = lanes.select(quiet, lanes.before_move(best), old);
            if lanes.unequal(old, new).any() {
                lanes.store(new, cells, offset);
                self.mark_predecessors(!turn, row, &fixed, ranks);
                any_changed = true;
            }
        }
        any_changed
    }

    /// The best of the exits and the moves of the kings that the row fixes.
    #[inline(always)]
    fn best_king_move(
        &self,
        turn: Side,
        row: usize,
        fixed: &Placement,
        ranks: [usize; 2],
    ) -> L::Row {
        let (lanes, geometry) = (self.table.lanes, self.table.shape.layout.geometry);
        let (kings, own) = (&self.table.shape.kings[turn as usize], fixed.kings[turn as usize]);
        let origin = row - ranks[turn as usize] * kings.stride;
        let mut best = self.exits[row];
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
        let (lanes, geometry) = (self.table.lanes, self.table.shape.layout.geometry);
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
        let geometry = self.table.shape.layout.geometry;
        let (kings, own) = (&self.table.shape.kings[mover as usize], fixed.kings[mover as usize]);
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
