//! A table whose chunks come into memory as they are looked at.

use std::sync::{
    Mutex, OnceLock, PoisonError,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use damier_rules::Side;

use super::{Buffer, Cell, Shape, Shelf};
use crate::{
    Error,
    format::{Blocks, Journal, TableFile},
    index::{Layout, Placement},
};

/// The cells of every position of a material, captures included, for both sides to move.
pub struct Table<C> {
    pub shape: Shape,
    pub source: Source,
    chunks: [Box<[Chunk<C>]>; 2],
    /// Stands in for a chunk that cannot be had. It is never written, so it takes no memory.
    blank: Buffer<C>,
}

/// What a chunk is read from.
pub enum Source {
    Finished(TableFile),
    Unfinished(Journal),
}

impl Source {
    pub fn blocks(&self) -> &dyn Blocks {
        match self {
            Source::Finished(file) => file,
            Source::Unfinished(journal) => journal,
        }
    }
}

struct Chunk<C> {
    cells: OnceLock<Buffer<C>>,
    loading: Mutex<()>,
    /// By [`Shelf::clock`].
    last_used: AtomicU32,
}

/// A chunk that is in memory.
#[derive(Clone, Copy)]
pub struct Held {
    pub last_used: u32,
    pub turn: Side,
    pub chunk: usize,
}

impl<C: Cell> Table<C> {
    pub fn new(source: Source, chunk_bytes: u64) -> Result<Table<C>, Error> {
        let shape = Shape::new::<C>(*source.blocks().layout(), chunk_bytes);
        let empty = |_| Chunk {
            cells: OnceLock::new(),
            loading: Mutex::new(()),
            last_used: AtomicU32::new(0),
        };
        let chunks = [(); 2].map(|()| (0..shape.chunks.count()).map(empty).collect());
        let blank = Table::zeroed(&shape, 0)?;
        Ok(Table { shape, source, chunks, blank })
    }

    /// The memory that it takes without any chunk.
    pub fn own_bytes(layout: &Layout, chunk_bytes: u64) -> u64 {
        Shape::bytes(layout)
            + (2 * Shape::chunks::<C>(layout, chunk_bytes).count() * size_of::<Chunk<C>>()) as u64
    }

    /// Room for one side to move of a chunk.
    pub fn zeroed(shape: &Shape, chunk: usize) -> Result<Buffer<C>, Error> {
        Buffer::zeroed(Table::<C>::length(shape, chunk))
            .map_err(|cause| Error::OutOfMemory { material: shape.layout.material, cause })
    }

    fn length(shape: &Shape, chunk: usize) -> u64 {
        let rows = shape.chunks.rows(chunk);
        (rows.end - rows.start) * shape.stride as u64
    }

    pub fn chunk_bytes(&self, chunk: usize) -> u64 {
        Buffer::<C>::bytes(Table::<C>::length(&self.shape, chunk))
    }

    /// Whether a cell may be [`Cell::LIMIT`].
    pub fn reaches_limit(&self) -> bool {
        !C::can_count(self.source.blocks().longest().saturating_add(1))
    }

    /// The cells from the start of the slice whose men have these ranks.
    #[inline(always)]
    pub fn slice<'a>(&'a self, shelf: &Shelf<C>, turn: Side, ranks: [usize; 2]) -> &'a [C] {
        let (index, slice) = self.shape.chunks.locate(ranks);
        let chunk = &self.chunks[turn as usize][index];
        if chunk.last_used.load(Relaxed) != shelf.clock {
            chunk.last_used.store(shelf.clock, Relaxed);
        }
        let cells = match chunk.cells.get() {
            Some(cells) => cells,
            None => self.fetch(shelf, turn, index),
        };
        &cells[slice * self.shape.slice_length..]
    }

    /// The cells from the start of the row that fixes these pieces.
    #[inline(always)]
    pub fn row<'a>(&'a self, shelf: &Shelf<C>, turn: Side, fixed: &Placement) -> &'a [C] {
        let Shape { layout, stride, .. } = &self.shape;
        &self.slice(shelf, turn, layout.men_ranks(fixed.men))
            [layout.row_in_slice(fixed.kings) as usize * stride..]
    }

    #[inline(always)]
    pub fn cell(&self, shelf: &Shelf<C>, turn: Side, placement: &Placement) -> C {
        let [white, black] = placement.kings;
        let fixed = Placement { kings: [white, black.without_lowest()], ..*placement };
        C::at(self.row(shelf, turn, &fixed), self.shape.width, black.lowest())
    }

    /// A chunk is loaded from smaller tables or from the other side to move, so no thread waits for
    /// one that waits for it.
    #[cold]
    fn fetch(&self, shelf: &Shelf<C>, turn: Side, index: usize) -> &Buffer<C> {
        let chunk = &self.chunks[turn as usize][index];
        if shelf.has_failed() {
            return &self.blank;
        }
        let _loading = chunk.loading.lock().unwrap_or_else(PoisonError::into_inner);
        if chunk.cells.get().is_none()
            && let Some(cells) = shelf.load(self, turn, index)
        {
            _ = chunk.cells.set(cells);
        }
        chunk.cells.get().unwrap_or(&self.blank)
    }

    /// Gives the bytes of what it replaces.
    pub fn put(
        &mut self,
        Held { last_used, turn, chunk: index }: Held,
        cells: Option<Buffer<C>>,
    ) -> u64 {
        let chunk = &mut self.chunks[turn as usize][index];
        *chunk.last_used.get_mut() = last_used;
        let old =
            std::mem::replace(&mut chunk.cells, cells.map_or_else(OnceLock::new, OnceLock::from));
        old.get().map_or(0, |_| self.chunk_bytes(index))
    }

    pub fn held(&self) -> impl Iterator<Item = Held> {
        Side::BOTH.into_iter().flat_map(move |turn| {
            let chunks = self.chunks[turn as usize]
                .iter()
                .enumerate()
                .filter(|(_, it)| it.cells.get().is_some());
            chunks.map(move |(chunk, it)| Held {
                last_used: it.last_used.load(Relaxed),
                turn,
                chunk,
            })
        })
    }

    /// Whether a chunk could be read again.
    pub fn is_saved(&self, chunk: usize) -> bool {
        match &self.source {
            Source::Finished(_) => true,
            Source::Unfinished(journal) => self.shape.chunks.rows(chunk).end <= journal.rows(),
        }
    }
}
