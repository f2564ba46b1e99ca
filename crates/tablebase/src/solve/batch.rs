//! The three passes over the chunks that are solved together: exits, slices and compression.

use std::{ops::Range, sync::atomic::AtomicBool};

use damier_rules::{Material, Side};

use super::{
    Buffer, Cell, Shape, Shelf, Source, Steps, Successors, Table,
    exits::{Band, Exits},
    parallel::{for_each_part, try_each_part},
    save::Solved,
    segment::{self, WaveContext},
    slice::Half,
    steps::ManSteps,
};
use crate::{
    Error,
    format::{EncodedBlock, Header},
    index::Squares,
};

/// Threads take small pieces of work in groups of about this many rows.
const TASK_ROWS: usize = 1024;
/// Threads that have no slice of their own help with one of this many rows.
const SHARED_ROWS: u64 = 1 << 17;
/// This many blocks share the setting up of a compressor.
const TASK_BLOCKS: usize = 8;

/// The solved rows of one side to move that do not fill a block yet.
pub struct Rows<C> {
    cells: Vec<C>,
    quiet: Vec<Squares>,
}

impl<C> Default for Rows<C> {
    fn default() -> Rows<C> {
        Rows { cells: Vec::new(), quiet: Vec::new() }
    }
}

/// Successive chunks, for both sides to move.
pub struct Batch<C> {
    material: Material,
    chunks: Range<usize>,
    pub rows: Range<u64>,
    pub cells: Vec<[Buffer<C>; 2]>,
    quiet: [Buffer<Squares>; 2],
}

impl<C: Cell> Batch<C> {
    pub fn new(shape: &Shape, chunks: Range<usize>) -> Result<Batch<C>, Error> {
        let (material, rows) = (shape.layout.material, shape.chunks.rows_of(&chunks));
        let quiet = || {
            Buffer::zeroed(rows.end - rows.start)
                .map_err(|cause| Error::OutOfMemory { material, cause })
        };
        let cells = chunks
            .clone()
            .map(|chunk| Ok([Table::zeroed(shape, chunk)?, Table::zeroed(shape, chunk)?]));
        Ok(Batch {
            material,
            quiet: [quiet()?, quiet()?],
            cells: cells.collect::<Result<_, Error>>()?,
            chunks,
            rows,
        })
    }

    /// Each chunk, with its rows for each side to move.
    fn halves(&mut self, stride: usize) -> impl Iterator<Item = (usize, [Half<'_, C>; 2])> {
        let mut quiet = self.quiet.each_mut().map(|quiet| &mut quiet[..]);
        self.chunks.clone().zip(self.cells.iter_mut().map(move |[white, black]| {
            let rows = ..white.len() / stride;
            let mut next = |turn: usize| quiet[turn].split_off_mut(rows).unwrap_or_default();
            [Half { cells: white, quiet: next(0) }, Half { cells: black, quiet: next(1) }]
        }))
    }

    pub fn find_exits(&mut self, shelf: &Shelf<C>) {
        let shape = &shelf.tables[&self.material].shape;
        let (successors, mut parts) = (&Successors::new(&shape.layout, shelf), Vec::new());
        for (chunk, halves) in self.halves(shape.stride) {
            for (turn, mut half) in Side::BOTH.into_iter().zip(halves) {
                for band in Band::all(shape, chunk) {
                    let rows = half.split_off(band.length());
                    parts.push((Exits { band, successors, turn, is_for_solving: true }, rows));
                }
            }
        }
        for_each_part(parts.into_iter(), |_, (exits, rows)| {
            shelf.kernel(shape.width).find_exits(&exits, rows)
        });
    }

    /// Says whether a loss may have been too long for a cell.
    pub fn solve(
        &mut self,
        shelf: &Shelf<C>,
        steps: Option<&[Steps; 2]>,
        minor_steps: &[ManSteps],
        depths: &[usize],
    ) -> bool {
        let (table, rows) = (&shelf.tables[&self.material], self.rows.end - self.rows.start);
        let shape = &table.shape;
        let waves = segment::waves(shape, depths, self.halves(shape.stride));
        let first = waves.iter().flatten().map(|segment| segment.number).min().unwrap_or(0);
        let mut solved: Vec<[&[C]; 2]> = vec![[&[], &[]]; waves.iter().map(Vec::len).sum()];
        let per_task = TASK_ROWS.div_ceil(rows as usize / solved.len());
        let reaches_limit = AtomicBool::new(Successors::new(&shape.layout, shelf).reach_limit());
        for mut wave in waves {
            let context = WaveContext {
                table,
                steps,
                minor_steps,
                shelf,
                shares_slices: wave.len() < rayon::current_num_threads()
                    && shape.layout.slice_rows() >= SHARED_ROWS,
                first,
                solved: &solved,
                reaches_limit: &reaches_limit,
            };
            for_each_part(wave.chunks_mut(per_task), |_, part| {
                shelf.kernel(shape.width).solve(&context, part)
            });
            for segment in wave {
                solved[segment.number - first] = segment.halves.map(|half| &*half.cells);
            }
        }
        reaches_limit.into_inner()
    }

    /// The blocks that the journal lacks and that are now whole, and the rows that are left over.
    #[allow(clippy::type_complexity, reason = "it is a pair for each side to move")]
    pub fn encode(
        &self,
        shelf: &Shelf<C>,
        unsaved: &[Rows<C>; 2],
    ) -> Result<([Vec<EncodedBlock>; 2], [Rows<C>; 2]), Error> {
        let Table { shape: Shape { layout, width, stride, .. }, source, .. } =
            &shelf.tables[&self.material];
        let first = if let Source::Unfinished(journal) = source { journal.blocks() } else { 0 };
        let end = if self.rows.end == layout.rows() {
            Header::blocks(layout)
        } else {
            self.rows.end / Header::block_rows(layout)
        };
        let (mut blocks, mut left_over) = <([Vec<EncodedBlock>; 2], [Rows<C>; 2])>::default();
        for (turn, Rows { cells, quiet }) in unsaved.iter().enumerate() {
            let mut parts =
                vec![Solved { first: self.rows.start - quiet.len() as u64, cells, quiet }];
            let (mut row, mut quiet) = (self.rows.start, &self.quiet[turn][..]);
            for cells in self.cells.iter().map(|both| &both[turn][..]) {
                parts.push(Solved {
                    first: row,
                    cells,
                    quiet: quiet.split_off(..cells.len() / stride).unwrap_or_default(),
                });
                row += (cells.len() / stride) as u64;
            }
            parts.retain(|part| !part.quiet.is_empty());
            blocks[turn].resize_with(end.saturating_sub(first) as usize, EncodedBlock::default);
            let encoded = try_each_part(blocks[turn].chunks_mut(TASK_BLOCKS), |task, blocks| {
                shelf.kernel(*width).encode(
                    layout,
                    &parts,
                    first + (task * TASK_BLOCKS) as u64,
                    blocks,
                )
            });
            encoded.map_err(|cause| Error::OutOfMemory { material: self.material, cause })?;
            for part in parts
                .iter()
                .filter_map(|part| part.within(&Header::rows_of(layout, end.max(first))))
            {
                left_over[turn].cells.extend_from_slice(part.cells);
                left_over[turn].quiet.extend_from_slice(part.quiet);
            }
        }
        Ok((blocks, left_over))
    }
}
