//! Checking every value of a table against its successors.
//!
//! Only the true values all agree with their successors, so this is a proof. It shares no move
//! generation with the solver: it takes one position at a time, and its moves from the rules crate.

use damier_rules::{Move, MoveList, Position, Rules, Side, Square, generate, with_rules};
use rayon::prelude::*;

use crate::{
    Value,
    format::{Header, LongestWin, Summary},
    index::{Layout, Placement},
    solve::{Cell, Successors, Table},
};

/// A position whose value does not follow from its moves.
#[derive(Clone, Copy, Debug)]
pub struct WrongValue {
    pub position: Position,
    pub stored: Value,
    pub expected: Value,
}

/// Checks one side to move, and counts its values. `advance` is told how many positions are done.
pub fn check<C: Cell>(
    table: &Table<C>,
    successors: &Successors<C>,
    turn: Side,
    advance: &(dyn Fn(u64) + Sync),
) -> Result<Summary, WrongValue> {
    check_some(table, successors, turn, None, advance)
}

/// Whether the solver met a loss that is too long for a cell, which it took for a draw.
pub fn has_overflowed<C: Cell>(table: &Table<C>, successors: &Successors<C>) -> bool {
    let has_false_draw =
        |&turn| check_some(table, successors, turn, Some(C::DRAW), &|_| {}).is_err();
    (table.reaches_limit || successors.reach_limit())
        && table.shape.layout.stored_turns().iter().any(has_false_draw)
}

fn check_some<C: Cell>(
    table: &Table<C>,
    successors: &Successors<C>,
    turn: Side,
    only: Option<C>,
    advance: &(dyn Fn(u64) + Sync),
) -> Result<Summary, WrongValue> {
    let layout = &table.shape.layout;
    let check_block = |block| {
        let mut checker = Checker {
            layout,
            cells: &table.cells[turn as usize],
            replies: &table.cells[!turn as usize],
            successors,
            turn,
            only,
            rows_after: Box::new([[0; 64]; 64]),
            captures: MoveList::new(),
        };
        let summary = checker.check_block(block)?;
        advance(summary.wins + summary.draws + summary.losses);
        Ok(summary)
    };
    // Every block is checked, so that the fault reported is the first on any number of threads.
    let blocks: Vec<_> = (0..Header::blocks(layout)).into_par_iter().map(check_block).collect();
    blocks.into_iter().try_fold(Summary::default(), |total, block| Ok(total.merged(block?)))
}

struct Checker<'a, C> {
    layout: &'a Layout,
    cells: &'a [C],
    replies: &'a [C],
    successors: &'a Successors<'a, C>,
    turn: Side,
    /// The one value that is checked, if not all are.
    only: Option<C>,
    /// By the ends of a quiet move that crowns nothing, where the row that it leads to starts.
    rows_after: Box<[[usize; 64]; 64]>,
    captures: MoveList,
}

impl<C: Cell> Checker<'_, C> {
    fn check_block(&mut self, block: u64) -> Result<Summary, WrongValue> {
        let (layout, geometry) = (self.layout, self.layout.geometry);
        let rows = Header::rows_of(layout, block);
        let mut placements = layout.rows_from(rows.start);
        let mut summary = Summary::default();
        for row in rows {
            let fixed = placements.advance();
            let (mut lanes, start) = (layout.distinct_lanes(&fixed), row as usize * layout.width());
            if let Some(only) = self.only {
                lanes = lanes.into_iter().filter(|lane| self.cells[start + lane] == only).collect();
            }
            if lanes.is_empty() {
                continue;
            }
            let without_lane_king = fixed.position(self.turn, geometry);
            self.find_rows_after(&without_lane_king, &fixed);
            for lane in lanes {
                let position = match layout.has_lane_king() {
                    true => with_black_king(&without_lane_king, geometry.square(lane)),
                    false => without_lane_king,
                };
                let best = self.best_move(&position, &layout.place(&fixed, lane), start, lane);
                let stored = self.cells[start + lane];
                if stored != best.before_move() || best == C::LIMIT {
                    let stored = stored.position_value();
                    let expected = match best == C::NONE {
                        true => Value::Loss(0),
                        false => best.position_value().before_move(),
                    };
                    return Err(WrongValue { position, stored, expected });
                }
                count(&mut summary, stored, row, lane);
            }
        }
        Ok(summary)
    }

    /// The lane king can only take moves away from the pieces that a row fixes.
    fn find_rows_after(&mut self, position: &Position, fixed: &Placement) {
        let note: &mut dyn FnMut(Move) = &mut |quiet| {
            if !quiet.crowns {
                let row = self.layout.row(&self.play(position, fixed, quiet));
                self.rows_after[quiet.from.bit()][quiet.to.bit()] =
                    row as usize * self.layout.width();
            }
        };
        with_rules!(position.variant(), R => generate::for_each_quiet_move::<R>(position, note));
    }

    /// `start` is where the position's row starts.
    #[inline(always)]
    fn best_move(
        &mut self,
        position: &Position,
        placement: &Placement,
        start: usize,
        lane: usize,
    ) -> C {
        if !position.can_capture() {
            return with_rules!(position.variant(), R => self.best_quiet_move::<R>(position, placement, start, lane));
        }
        position.legal_moves_into(&mut self.captures);
        let cells =
            self.captures.iter().map(|&capture| self.finished_cell(position, placement, capture));
        cells.fold(C::NONE, C::max)
    }

    #[inline(never)]
    fn best_quiet_move<R: Rules>(
        &self,
        position: &Position,
        placement: &Placement,
        start: usize,
        lane: usize,
    ) -> C {
        let geometry = self.layout.geometry;
        let lane_king = self.layout.has_lane_king().then(|| geometry.square(lane));
        let mut best = C::NONE;
        generate::for_each_quiet_move::<R>(
            position,
            #[inline(always)]
            |quiet| {
                best = best.max(if quiet.crowns {
                    self.finished_cell(position, placement, quiet)
                } else if Some(quiet.from) == lane_king {
                    self.replies[start + geometry.number(quiet.to)]
                } else {
                    self.replies[self.rows_after[quiet.from.bit()][quiet.to.bit()] + lane]
                });
            },
        );
        best
    }

    /// The cell that a capture or a crowning leads to.
    #[inline(never)]
    fn finished_cell(&self, position: &Position, placement: &Placement, played: Move) -> C {
        self.successors.cell(&self.play(position, placement, played), !self.turn)
    }

    #[inline(always)]
    fn play(&self, position: &Position, placement: &Placement, played: Move) -> Placement {
        let geometry = self.layout.geometry;
        let is_king = played.crowns || position.all_kings().contains(played.from);
        let cleared = geometry.numbered(played.captured | played.from.set());
        placement.without(cleared).with(self.turn, is_king, geometry.number(played.to))
    }
}

#[inline(always)]
fn with_black_king(position: &Position, square: Square) -> Position {
    let (white, black) =
        (position.pieces(Side::White), position.pieces(Side::Black) | square.set());
    let kings = position.all_kings() | square.set();
    Position::new_unchecked(position.variant(), position.turn(), white, black, kings)
}

#[inline(always)]
fn count<C: Cell>(summary: &mut Summary, cell: C, row: u64, lane: usize) {
    match cell.position_value() {
        Value::Win(plies) => {
            summary.wins += 1;
            if summary.longest_win.is_none_or(|longest| plies > longest.plies) {
                summary.longest_win = Some(LongestWin { plies, row, lane: lane as u8 });
            }
        }
        Value::Draw => summary.draws += 1,
        Value::Loss(plies) => {
            summary.losses += 1;
            summary.longest_loss = summary.longest_loss.max(Some(plies));
        }
    }
}
