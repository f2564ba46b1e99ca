//! Checking every value of a table against its successors.
//!
//! With distances, only the true values all agree with their successors, so this is a proof. Results
//! alone could also agree on a win that goes round in a circle. It shares no move generation with
//! the solver: it takes one position at a time, and its moves from the rules crate.

use std::ops::Range;

use damier_rules::{Material, Move, MoveList, Position, Rules, Side, Square, generate, with_rules};
use rayon::prelude::*;

use crate::{
    ProbeResult, Value,
    format::{Header, LongestWin, Summary},
    index::{Layout, Placement},
    solve::{Cell, Shelf, Successors, Table},
    version::Contents,
};

/// A position whose value does not follow from its moves.
#[derive(Clone, Copy, Debug)]
pub struct WrongValue {
    pub position: Position,
    pub stored: ProbeResult,
    pub expected: ProbeResult,
}

impl WrongValue {
    pub fn fault(&self) -> String {
        let WrongValue { position, stored, expected } = self;
        format!("it calls {position} a {stored}, but the moves make it a {expected}")
    }
}

/// Checks some rows of one side to move, and counts their values.
pub fn check<C: Cell>(
    shelf: &Shelf<C>,
    material: Material,
    turn: Side,
    rows: Range<u64>,
) -> Result<Summary, WrongValue> {
    check_some(shelf, material, turn, rows, None)
}

/// Whether the solver met a loss that is too long for a cell, which it took for a draw.
pub fn has_false_draw<C: Cell>(shelf: &Shelf<C>, material: Material, rows: Range<u64>) -> bool {
    Side::BOTH
        .iter()
        .any(|&turn| check_some(shelf, material, turn, rows.clone(), Some(C::DRAW)).is_err())
}

fn check_some<C: Cell>(
    shelf: &Shelf<C>,
    material: Material,
    turn: Side,
    rows: Range<u64>,
    only: Option<C>,
) -> Result<Summary, WrongValue> {
    let table = &shelf.tables[&material];
    let (layout, step) = (&table.shape.layout, Header::block_rows(&table.shape.layout));
    let successors = &Successors::new(layout, shelf);
    let check_part = |part| {
        let (rows_after, captures) = (vec![[&[][..]; 64]; 64], MoveList::new());
        let mut checker = Checker { layout, table, successors, turn, only, rows_after, captures };
        checker.check_rows(rows.start + part * step..rows.end.min(rows.start + (part + 1) * step))
    };
    // Every part is checked, so that the fault reported is the first on any number of threads.
    let parts: Vec<_> =
        (0..(rows.end - rows.start).div_ceil(step)).into_par_iter().map(check_part).collect();
    parts.into_iter().try_fold(Summary::default(), |total, part| Ok(total.merged(part?)))
}

struct Checker<'a, C> {
    layout: &'a Layout,
    table: &'a Table<C>,
    successors: &'a Successors<'a, C>,
    turn: Side,
    /// The one value that is checked, if not all are.
    only: Option<C>,
    /// By the ends of a quiet move that crowns nothing, the row that it leads to.
    rows_after: Vec<[&'a [C]; 64]>,
    captures: MoveList,
}

impl<C: Cell> Checker<'_, C> {
    fn check_rows(&mut self, rows: Range<u64>) -> Result<Summary, WrongValue> {
        let (layout, geometry, width) = (self.layout, self.layout.geometry, self.table.shape.width);
        let mut placements = layout.rows_from(rows.start);
        let mut summary = Summary::default();
        for row in rows {
            let fixed = placements.advance();
            let mut lanes = layout.distinct_lanes(&fixed);
            let [cells, replies] = [self.turn, !self.turn]
                .map(|turn| self.table.row(self.successors.shelf, turn, &fixed));
            if let Some(only) = self.only {
                lanes =
                    lanes.into_iter().filter(|lane| C::at(cells, width, *lane) == only).collect();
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
                let best = self.best_move(&position, &layout.place(&fixed, lane), replies, lane);
                let stored = C::at(cells, width, lane);
                if stored != best.before_move() || best == C::LIMIT {
                    let expected = match best == C::NONE && !position.can_move() {
                        true => Value::Loss(0).into(),
                        false => best.position_result().before_move(),
                    };
                    let stored = stored.position_result();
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
                let after = self.play(position, fixed, quiet);
                self.rows_after[quiet.from.bit()][quiet.to.bit()] =
                    self.table.row(self.successors.shelf, !self.turn, &after);
            }
        };
        with_rules!(position.variant(), R => generate::for_each_quiet_move::<R>(position, note));
    }

    /// `replies` is the position's row with the other side to move.
    #[inline(always)]
    fn best_move(
        &mut self,
        position: &Position,
        placement: &Placement,
        replies: &[C],
        lane: usize,
    ) -> C {
        if !position.can_capture() {
            return with_rules!(position.variant(), R => self.best_quiet_move::<R>(position, placement, replies, lane));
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
        replies: &[C],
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
                    C::at(replies, self.table.shape.width, geometry.number(quiet.to))
                } else {
                    C::at(
                        self.rows_after[quiet.from.bit()][quiet.to.bit()],
                        self.table.shape.width,
                        lane,
                    )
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
        Value::Win(_) if C::CONTENTS == Contents::Results => summary.wins += 1,
        Value::Loss(_) if C::CONTENTS == Contents::Results => summary.losses += 1,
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
