//! Solving the slices of a table in an order in which men's moves lead to solved ones.
//!
//! A *strip* is the slices that share the placement of the major side's men. Within it, a step by the
//! other side leads to an earlier slice. Strips that are equally far advanced are independent.

use damier_rules::Side;

use super::{
    Cell, Lanes, Shape, Successors,
    slice::{Half, MenMoves, SliceSolver},
};
use crate::index::{Layout, Squares, combination};

/// The slices of one placement of the major side's men.
pub struct Strip<'a, C> {
    pub rank: usize,
    pub major_men: Squares,
    pub halves: [Half<'a, C>; 2],
}

/// Cuts a table into strips, and groups them into waves that can be solved one after another.
pub fn waves<'a, C: Cell>(layout: &Layout, halves: [Half<'a, C>; 2]) -> Vec<Vec<Strip<'a, C>>> {
    let geometry = layout.geometry;
    let rows = (layout.rows() / layout.men_placements[layout.major as usize]) as usize;
    let [white, black] = halves.map(|half| {
        let pieces = half.cells.chunks_mut(rows * layout.width()).zip(half.quiet.chunks_mut(rows));
        pieces.map(|(cells, quiet)| Half { cells, quiet })
    });
    let placements =
        combination::all(geometry.man_squares(), layout.material.men(layout.major).into());
    let mut waves: Vec<Vec<_>> = Vec::new();
    for (rank, (men, (white, black))) in placements.zip(white.zip(black)).enumerate() {
        let steps_left = men.into_iter().map(|square| square / geometry.row_length).sum::<usize>();
        waves.resize_with(waves.len().max(steps_left + 1), Vec::new);
        let major_men = layout.men_on_board(layout.major, men);
        waves[steps_left].push(Strip { rank, major_men, halves: [white, black] });
    }
    waves
}

/// What the solving of a wave may read.
pub struct Solved<'a, C> {
    pub shape: &'a Shape,
    pub successors: &'a Successors<'a, C>,
    /// By rank, the strips of earlier waves with the minor side to move.
    pub strips: &'a [&'a [C]],
    /// Takes the number of rows that have just been solved.
    pub advance: &'a (dyn Fn(u64) + Sync),
}

/// Progress is reported about once in this many rows.
const REPORT_ROWS: usize = 1 << 14;

/// Solves some strips of one wave.
#[inline(always)]
pub fn solve_strips<L: Lanes>(lanes: L, solved: &Solved<L::Cell>, strips: &mut [Strip<L::Cell>]) {
    let layout = &solved.shape.layout;
    let (major, minor) = (layout.major, !layout.major);
    let rows = layout.slice_rows() as usize;
    let length = rows * L::WIDTH;
    let mut solver = SliceSolver::new(lanes, solved.shape, solved.successors);
    let mut unreported = 0;
    for strip in strips {
        let placements =
            combination::all(layout.geometry.man_squares(), layout.material.men(minor).into());
        for (slice, minor_men) in placements.enumerate() {
            unreported += rows;
            let mut men = [strip.major_men; 2];
            men[minor as usize] = layout.men_on_board(minor, minor_men);
            if (men[0] & men[1]).any() {
                continue;
            }
            let [(white_before, mut white), (black_before, mut black)] =
                strip.halves.each_mut().map(|half| {
                    let (before, rest) = half.cells.split_at_mut(slice * length);
                    (
                        &*before,
                        Half {
                            cells: &mut rest[..length],
                            quiet: &mut half.quiet[slice * rows..][..rows],
                        },
                    )
                });
            for (turn, half, before) in
                [(Side::White, &mut white, black_before), (Side::Black, &mut black, white_before)]
            {
                let moves = men_moves(layout, men, turn, |rank| match turn == major {
                    true => &solved.strips[rank][slice * length..][..length],
                    false => &before[rank * length..][..length],
                });
                solver.seed(men, turn, &moves, half);
            }
            solver.settle(&mut white, &mut black);
            if unreported >= REPORT_ROWS {
                (solved.advance)(std::mem::take(&mut unreported) as u64);
            }
        }
    }
    (solved.advance)(unreported as u64);
}

/// `slice_after` finds the slice in which the mover's men have a given rank.
#[inline(always)]
fn men_moves<'a, C>(
    layout: &Layout,
    men: [Squares; 2],
    turn: Side,
    slice_after: impl Fn(usize) -> &'a [C],
) -> MenMoves<'a, C> {
    let (geometry, own) = (layout.geometry, men[turn as usize]);
    let mut moves = MenMoves { steps: Default::default(), crownings: Default::default() };
    for from in own {
        for to in geometry.man_steps(turn, from) - men[0] - men[1] {
            if geometry.crowning[turn as usize].contains(to) {
                moves.crownings.push((from as u8, to as u8));
            } else {
                let moved = (own - Squares::single(from)) | Squares::single(to);
                moves.steps.push(slice_after(layout.men_rank(turn, moved) as usize));
            }
        }
    }
    moves
}
