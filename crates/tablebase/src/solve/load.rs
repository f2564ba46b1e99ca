//! From a file to a table in memory, working out all that the file leaves out.

use damier_rules::Side;

use super::{Cell, Lanes, Shape, Successors, best_capture::best_captures};
use crate::{
    Error,
    format::{Header, TableFile},
    index::Squares,
};

/// What the filling of a table's cells reads.
pub struct Source<'a, C> {
    pub file: &'a TableFile,
    pub successors: &'a Successors<'a, C>,
}

/// Fills the distinct lanes of one block's rows.
#[inline(always)]
pub fn decode_block<L: Lanes>(
    lanes: L,
    source: &Source<L::Cell>,
    turn: Side,
    block: u64,
    cells: &mut [L::Cell],
) -> Result<(), Error> {
    let Source { file, successors } = source;
    let layout = &file.header.layout;
    let results = file.results(turn, block)?;
    let distances = file.distances(turn, block)?;
    let mut distances = distances.iter();
    let mut placements = layout.rows_from(Header::rows_of(layout, block).start);
    let mut found = Vec::new();
    for (row, cells) in cells.chunks_mut(L::WIDTH).enumerate() {
        let fixed = placements.advance();
        let positions = layout.distinct_lanes(&fixed);
        if positions.is_empty() {
            continue;
        }
        let (capturing, captures) =
            best_captures(lanes, successors, &fixed, turn, positions, &mut found);
        let stored = positions - capturing;
        let draws = lanes.select(stored, lanes.splat(L::Cell::DRAW), lanes.none());
        lanes.store(lanes.select(capturing, lanes.before_move(captures), draws), cells, 0);
        let [wins, losses] = results.row(row);
        for lane in stored & (wins | losses) {
            let &half_plies = distances.next().ok_or_else(|| file.mismatched(turn, block))?;
            cells[lane] = L::Cell::of_position(wins.contains(lane), half_plies);
        }
    }
    if distances.next().is_some() { Err(file.mismatched(turn, block)) } else { Ok(()) }
}

/// Fills the other lanes of rows that differ only in Black's kings, from the distinct ones.
pub fn repeat_lanes<C: Cell>(shape: &Shape, cells: &mut [C]) {
    let (kings, width) = (&shape.kings[Side::Black as usize], shape.width);
    for (row, &fixed) in kings.sets.iter().enumerate() {
        let (lowest, rows) = (fixed.lowest(), kings.ranks_with(fixed.without_lowest()));
        for lane in shape.layout.geometry.board - Squares::below(lowest) - fixed {
            cells[row * width + lane] = cells[rows[lane] as usize * width + lowest];
        }
    }
}

/// Fills the rows of a symmetric material with Black to move, from row `first` on.
pub fn mirror<C: Cell>(shape: &Shape, white: &[C], first: u64, black: &mut [C]) {
    let (layout, geometry) = (&shape.layout, shape.layout.geometry);
    let mut placements = layout.rows_from(first);
    for cells in black.chunks_mut(shape.width) {
        let fixed = placements.advance();
        let (positions, flipped) = (layout.lanes(&fixed), fixed.flipped(geometry));
        if positions.is_empty() {
            continue;
        }
        if layout.has_lane_king() {
            let line = shape.line(white, &flipped, Side::White).turned(geometry.squares);
            positions.into_iter().for_each(|lane| cells[lane] = line.cell(lane));
        } else {
            cells[0] = white[layout.row(&flipped) as usize];
        }
    }
}
