//! From blocks to a chunk in memory, working out all that the blocks leave out.

use damier_rules::Side;

use super::{
    Cell, Lanes, Shape, Shelf, Source, Successors, Table, best_capture::best_captures, captures,
};
use crate::{Error, format::Header, index::Squares, version::Contents};

/// Fills the cells of one side to move in a chunk.
#[inline(always)]
pub fn chunk<L: Lanes>(
    lanes: L,
    shelf: &Shelf<L::Cell>,
    table: &Table<L::Cell>,
    turn: Side,
    chunk: usize,
    cells: &mut [L::Cell],
) -> Result<(), Error> {
    let (shape, first) = (&table.shape, table.shape.chunks.rows(chunk).start);
    if matches!(table.source, Source::Finished(_)) && !shape.layout.stored_turns().contains(&turn) {
        mirror(lanes, shelf, table, first, cells);
        return Ok(());
    }
    decode(lanes, &Successors::new(&shape.layout, shelf), table, turn, first, cells)?;
    if shape.layout.fixed_kings(Side::Black) > 0 {
        for cells in cells.chunks_mut(shape.kings[1].sets.len() * L::STRIDE) {
            repeat_lanes(lanes, shape, cells);
        }
    }
    Ok(())
}

/// Fills the distinct lanes of the rows from `first` on.
#[inline(always)]
fn decode<L: Lanes>(
    lanes: L,
    successors: &Successors<L::Cell>,
    table: &Table<L::Cell>,
    turn: Side,
    first: u64,
    cells: &mut [L::Cell],
) -> Result<(), Error> {
    let (layout, source, mut found) = (&table.shape.layout, table.source.blocks(), Vec::new());
    let (end, has_distances) =
        (first + (cells.len() / L::STRIDE) as u64, L::Cell::CONTENTS == Contents::Distances);
    for block in first / Header::block_rows(layout)..end.div_ceil(Header::block_rows(layout)) {
        let (rows, results) = (Header::rows_of(layout, block), source.results(turn, block)?);
        let distances = if has_distances { source.distances(turn, block)? } else { Vec::new() };
        let (mut distances, mut placements) = (distances.iter(), layout.rows_from(rows.start));
        for row in rows.start..rows.end.min(end) {
            let fixed = placements.advance();
            let positions = layout.distinct_lanes(&fixed);
            if positions.is_empty() || row < first && !has_distances {
                continue;
            }
            let [wins, losses] = results.row((row - rows.start) as usize);
            let Some(offset) = row.checked_sub(first).map(|offset| offset as usize) else {
                let stored =
                    positions - captures(lanes.cpu(), layout, &fixed, turn, positions, &mut found);
                distances.by_ref().take((stored & (wins | losses)).len()).for_each(drop);
                continue;
            };
            let (capturing, best) =
                best_captures(lanes, successors, &fixed, turn, positions, &mut found);
            let stored = positions - capturing;
            let mut quiet = lanes.raise(lanes.none(), stored - wins, lanes.splat(L::Cell::DRAW));
            quiet = lanes.raise(quiet, stored & (losses - wins), lanes.splat(L::Cell::WON));
            lanes.store(lanes.select(capturing, lanes.before_move(best), quiet), cells, offset);
            for lane in (stored & (wins | losses)).when(has_distances) {
                let &half_plies = distances.next().ok_or_else(|| source.mismatched(turn, block))?;
                cells[offset * L::STRIDE + lane] =
                    L::Cell::of_position(wins.contains(lane), half_plies);
            }
        }
        if rows.end <= end && distances.next().is_some() {
            return Err(source.mismatched(turn, block));
        }
        if successors.shelf.has_failed() {
            break;
        }
    }
    Ok(())
}

/// Fills the other lanes of rows that differ only in Black's kings, from the distinct ones.
#[inline(always)]
fn repeat_lanes<L: Lanes>(lanes: L, shape: &Shape, cells: &mut [L::Cell]) {
    let kings = &shape.kings[Side::Black as usize];
    for (row, &fixed) in kings.sets.iter().enumerate() {
        let (lowest, rows) = (fixed.lowest(), kings.ranks_with(fixed.without_lowest()));
        let repeated = shape.layout.geometry.board - Squares::below(lowest) - fixed;
        let others = lanes.gather(
            repeated,
            #[inline(always)]
            |lane| Cell::at(&cells[rows[lane] as usize * L::STRIDE..], L::WIDTH, lowest),
        );
        lanes.store(lanes.max(lanes.load(cells, row), others), cells, row);
    }
}

/// Fills the rows of a symmetric material with Black to move, from row `first` on.
#[inline(always)]
fn mirror<L: Lanes>(
    lanes: L,
    shelf: &Shelf<L::Cell>,
    table: &Table<L::Cell>,
    first: u64,
    cells: &mut [L::Cell],
) {
    let (layout, geometry) = (&table.shape.layout, table.shape.layout.geometry);
    let mut placements = layout.rows_from(first);
    for cells in cells.chunks_mut(L::STRIDE) {
        let fixed = placements.advance();
        let (positions, flipped) = (layout.lanes(&fixed), fixed.flipped(geometry));
        if positions.is_empty() {
            continue;
        }
        let row = match L::WIDTH {
            1 => lanes.splat(table.cell(shelf, Side::White, &flipped)),
            _ => table
                .line(shelf, Side::White, &flipped, Side::White)
                .turned(geometry.squares)
                .row(lanes, positions),
        };
        lanes.store(row, cells, 0);
    }
}
