//! From blocks to a chunk in memory, working out all that the blocks leave out.

use damier_rules::Side;

use super::{
    Cell, Lanes, Shelf, Source, Successors, Table,
    exits::{Band, Exits},
    repeat::repeat_lanes,
    slice::Half,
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
    let shape = &table.shape;
    if matches!(table.source, Source::Finished(_)) && !shape.layout.stored_turns().contains(&turn) {
        mirror(lanes, shelf, table, shape.chunks.rows(chunk).start, cells);
        return Ok(());
    }
    let (successors, mut rest) = (&Successors::new(&shape.layout, shelf), &mut *cells);
    for band in Band::all(shape, chunk).take_while(|_| !shelf.has_failed()) {
        let (first, quiet) = (band.rows.start, &mut vec![Squares::NONE; band.length()]);
        let cells = rest.split_off_mut(..quiet.len() * L::STRIDE).unwrap_or_default();
        let exits = Exits { band, successors, turn, is_for_solving: false };
        shelf.kernel(L::WIDTH).find_exits(&exits, Half { cells, quiet });
        decode(lanes, table, turn, first, Half { cells, quiet })?;
        repeat_lanes(lanes, shape, cells, &mut []);
    }
    Ok(())
}

/// Fills the stored lanes of the rows from `first` on.
#[inline(always)]
fn decode<L: Lanes>(
    lanes: L,
    table: &Table<L::Cell>,
    turn: Side,
    first: u64,
    Half { cells, quiet }: Half<L::Cell>,
) -> Result<(), Error> {
    let (layout, source) = (&table.shape.layout, table.source.blocks());
    let (end, has_distances) =
        (first + quiet.len() as u64, L::Cell::CONTENTS == Contents::Distances);
    for block in first / Header::block_rows(layout)..end.div_ceil(Header::block_rows(layout)) {
        let (rows, results) =
            (Header::rows_of(layout, block), source.results_knowing(turn, block, first, quiet)?);
        let distances = if has_distances { source.distances(turn, block)? } else { Vec::new() };
        let (mut distances, start) = (distances.iter(), rows.start.max(first));
        let results_of = |row: u64| results.row((row - rows.start) as usize);
        if has_distances {
            let mut placements = layout.rows_from(rows.start);
            for [wins, losses] in (rows.start..start).map(results_of) {
                let listed = layout.stored_lanes(&placements.advance(), turn) & (wins | losses);
                distances.by_ref().take(listed.len()).for_each(drop);
            }
        }
        for row in start..rows.end.min(end) {
            let (offset, [wins, losses]) = ((row - first) as usize, results_of(row));
            let stored = quiet[offset];
            let values =
                lanes.raise(lanes.load(cells, offset), stored - wins, lanes.splat(L::Cell::DRAW));
            lanes.store(
                lanes.raise(values, stored & (losses - wins), lanes.splat(L::Cell::WON)),
                cells,
                offset,
            );
            for lane in (stored & (wins | losses)).when(has_distances) {
                let &half_plies = distances.next().ok_or_else(|| source.mismatched(turn, block))?;
                cells[offset * L::STRIDE + lane] =
                    L::Cell::of_position(wins.contains(lane), half_plies);
            }
        }
        if rows.end <= end && distances.next().is_some() {
            return Err(source.mismatched(turn, block));
        }
    }
    Ok(())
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
        let cell =
            |lane| table.cell(shelf, Side::White, &layout.place(&fixed, lane).flipped(geometry));
        lanes.store(lanes.gather(layout.lanes(&fixed), cell), cells, 0);
    }
}
