//! Solving a table, a batch of chunks at a time, and adding each batch to its journal.

use std::ops::Range;

use damier_rules::{Material, Side};

use super::{
    Buffer, Cell, Needs, Shape, Shelf, Source, Steps,
    batch::{Batch, Rows},
    scratch_bytes,
    segment::depths,
    steps::minor_steps,
};
use crate::{
    Error,
    consistency::has_false_draw,
    format::Journal,
    index::{Layout, Squares},
    version::Contents,
};

/// The memory that [`solve`] takes beside the shelf's.
pub fn needs<C: Cell>(layout: &Layout, chunk_bytes: u64) -> Needs {
    let (chunks, row_bytes) =
        (Shape::chunks::<C>(layout, chunk_bytes), Shape::row_bytes::<C>(layout));
    // A thread that waits for the parts of one slice may start on another.
    let solvers =
        (layout.rows() / layout.slice_rows()).min(2 * rayon::current_num_threads() as u64);
    let sides_with_men =
        Side::BOTH.iter().filter(|&&side| layout.material.men(side) > 0).count() as u64;
    let solver = layout.slice_rows() * (sides_with_men * row_bytes + 2);
    // The compressed blocks, and their copy on the way to the disk, are smaller than this.
    let compressed =
        if C::CONTENTS == Contents::Results { row_bytes.div_ceil(4) } else { row_bytes / 2 };
    let per_row = 2 * (row_bytes + compressed + size_of::<Squares>() as u64);
    Needs {
        fixed: solvers * solver
            + rayon::current_num_threads() as u64 * scratch_bytes::<C>(layout, chunks.most_rows())
            + Steps::bytes(layout)
            + Journal::memory(layout),
        per_chunk: Buffer::<u8>::bytes(chunks.most_rows() * per_row),
    }
}

/// Solves some chunks of a table whose journal has all the earlier ones. `advance` is told how many
/// of its rows are done.
pub fn solve<C: Cell>(
    shelf: &mut Shelf<C>,
    material: Material,
    chunks: Range<usize>,
    mut advance: impl FnMut(u64),
) -> Result<(), Error> {
    let shape = &shelf.tables[&material].shape;
    let (steps, needs) = (Steps::of(shape), needs::<C>(&shape.layout, shelf.chunk_bytes));
    let minor_steps = minor_steps(&shape.layout);
    let depths = depths(shape, &minor_steps);
    let mut unsaved = <[Rows<C>; 2]>::default();
    shelf.in_batches(material, chunks, needs, |shelf, chunks| {
        let mut batch = Batch::new(&shelf.tables[&material].shape, chunks.clone())?;
        batch.find_exits(shelf);
        shelf.check()?;
        let may_overflow = batch.solve(shelf, steps.as_ref(), &minor_steps, &depths);
        shelf.check()?;
        let (blocks, left_over) = batch.encode(shelf, &unsaved)?;
        let rows = batch.rows.clone();
        for (chunk, [white, black]) in chunks.clone().zip(batch.cells) {
            shelf.put(material, Side::White, chunk, Some(white));
            shelf.put(material, Side::Black, chunk, Some(black));
        }
        let has_overflowed = may_overflow && has_false_draw(shelf, material, rows.clone());
        shelf.check().inspect_err(|_| {
            chunks.for_each(|chunk| {
                Side::BOTH.into_iter().for_each(|turn| shelf.put(material, turn, chunk, None))
            });
        })?;
        match shelf.tables.get_mut(&material).map(|table| &mut table.source) {
            Some(Source::Unfinished(journal)) if !has_overflowed => journal.append(&blocks)?,
            _ => return Err(Error::TooLong(material)),
        }
        unsaved = left_over;
        advance(rows.end);
        Ok(())
    })
}
