//! The tables at hand, within a limit on memory.
//!
//! Work is done in batches. During one, chunks are only loaded, so a look-up needs no lock. Between
//! them, those that were used longest ago are dropped. A look-up cannot fail either: if a chunk
//! cannot be had, the shelf notes why and gives a blank one, and the whole batch is thrown away.

use std::{
    ops::Range,
    sync::{
        OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use damier_rules::{Material, Side};
use rustc_hash::FxHashMap;

use super::{Buffer, Cell, Held, Solvable, Source, Table, exits::scratch_bytes, kernel::Kernel};
use crate::{Error, format::Folder};

/// A batch has at most this many bytes of its own, and at most this share of the memory.
const BATCH_BYTES: u64 = 256 << 20;
const BATCH_SHARE: u64 = 8;
/// This share is kept free for what a batch loads, or twice what the last one loaded.
const FREE_SHARE: u64 = 8;

pub struct Shelf<C> {
    pub tables: FxHashMap<Material, Table<C>>,
    /// Counts the batches.
    pub clock: u32,
    /// For rows of 1, 32 and 64 lanes.
    kernels: [Box<dyn Kernel<C>>; 3],
    pub chunk_bytes: u64,
    memory: u64,
    /// What the chunks of the present batch may take in all, and what they take.
    room: u64,
    used: AtomicU64,
    failure: OnceLock<Error>,
}

/// The memory that work on a table takes beside the shelf's own.
#[derive(Clone, Copy)]
pub struct Needs {
    pub fixed: u64,
    pub per_chunk: u64,
}

impl<C: Solvable> Shelf<C> {
    pub fn new(memory: u64, chunk_bytes: u64) -> Shelf<C> {
        let (tables, used, failure) = Default::default();
        Shelf {
            tables,
            clock: 0,
            kernels: [1, 32, 64].map(C::kernel),
            chunk_bytes,
            memory,
            room: 0,
            used,
            failure,
        }
    }
}

impl<C: Cell> Shelf<C> {
    pub fn kernel(&self, width: usize) -> &dyn Kernel<C> {
        &*self.kernels[width / 32]
    }

    /// Opens the tables that are `needed`. Of the others it keeps those that are in memory and
    /// will be needed later.
    pub fn stock(
        &mut self,
        folder: &Folder,
        needed: &[Material],
        is_needed_later: impl Fn(Material) -> bool,
    ) -> Result<(), Error> {
        self.tables.retain(|&it, table| {
            needed.contains(&it) || is_needed_later(it) && table.held().next().is_some()
        });
        let held = self
            .tables
            .values()
            .flat_map(|table| table.held().map(|held| table.chunk_bytes(held.chunk)));
        *self.used.get_mut() = held.sum();
        for &material in needed {
            if !self.tables.contains_key(&material) {
                self.add(Source::Finished(folder.open(material)?))?;
            }
        }
        Ok(())
    }

    pub fn add(&mut self, source: Source) -> Result<(), Error> {
        let material = source.blocks().layout().material;
        if !C::can_count(source.blocks().longest()) {
            return Err(Error::TooLong(material));
        }
        self.tables.insert(material, Table::new(source, self.chunk_bytes)?);
        Ok(())
    }

    /// Takes a chunk that has been solved, or drops one.
    pub fn put(&mut self, material: Material, turn: Side, chunk: usize, cells: Option<Buffer<C>>) {
        let Some(table) = self.tables.get_mut(&material) else { return };
        *self.used.get_mut() += cells.as_ref().map_or(0, |_| table.chunk_bytes(chunk));
        *self.used.get_mut() -= table.put(Held { last_used: self.clock, turn, chunk }, cells);
    }

    /// Gives `work` successive ranges of a table's `chunks`, as many at a time as the memory allows.
    /// It must call [`Shelf::check`] before it keeps any result. If that fails for lack of memory,
    /// it gets the same chunks again, with more room.
    pub fn in_batches(
        &mut self,
        material: Material,
        mut chunks: Range<usize>,
        needs: Needs,
        mut work: impl FnMut(&mut Shelf<C>, Range<usize>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let own = self
            .tables
            .values()
            .map(|table| Table::<C>::own_bytes(&table.shape.layout, self.chunk_bytes));
        let memory = self.memory.saturating_sub(needs.fixed + own.sum::<u64>());
        let mut size = (BATCH_BYTES.min(memory / BATCH_SHARE) / needs.per_chunk).max(1) as usize;
        let mut free = memory / FREE_SHARE;
        while !chunks.is_empty() {
            let batch = chunks.start..chunks.end.min(chunks.start + size);
            self.room = memory.saturating_sub(batch.len() as u64 * needs.per_chunk);
            self.drop_down_to(self.room.saturating_sub(free));
            let (before, is_last_try) = (*self.used.get_mut(), size == 1 && free == memory);
            self.clock += 1;
            match work(self, batch.clone()) {
                Ok(()) => {
                    chunks.start = batch.end;
                    free = (2 * self.used.get_mut().saturating_sub(before))
                        .clamp(memory / FREE_SHARE, memory / 2);
                }
                Err(Error::NotEnoughMemory { .. }) if is_last_try => {
                    return Err(Error::NotEnoughMemory {
                        material,
                        needed: 2 * self.memory,
                        allowed: self.memory,
                    });
                }
                Err(Error::NotEnoughMemory { .. }) if free == memory => size = size.div_ceil(2),
                Err(Error::NotEnoughMemory { .. }) => free = memory.min(4 * free + 1),
                Err(other) => return Err(other),
            }
        }
        Ok(())
    }

    fn drop_down_to(&mut self, bytes: u64) {
        if *self.used.get_mut() <= bytes {
            return;
        }
        let mut held = Vec::new();
        for (&material, table) in &self.tables {
            held.extend(
                table.held().filter(|it| table.is_saved(it.chunk)).map(|it| (material, it)),
            );
        }
        // Larger tables go first among equals, since loading them needs the smaller.
        held.sort_by_key(|(material, held)| (held.last_used, std::cmp::Reverse(material.total())));
        for (material, Held { turn, chunk, .. }) in held {
            if *self.used.get_mut() > bytes {
                self.put(material, turn, chunk, None);
            }
        }
    }

    /// Whether every look-up since the last check was answered truly.
    pub fn check(&mut self) -> Result<(), Error> {
        self.failure.take().map_or(Ok(()), Err)
    }

    #[inline(always)]
    pub fn has_failed(&self) -> bool {
        self.failure.get().is_some()
    }

    /// A chunk that was made from a blank one is worthless too.
    pub(super) fn load(&self, table: &Table<C>, turn: Side, chunk: usize) -> Option<Buffer<C>> {
        let (bytes, material) = (table.chunk_bytes(chunk), table.shape.layout.material);
        let scratch = scratch_bytes::<C>(&table.shape.layout, table.shape.chunks.most_rows());
        let needed = self.used.fetch_add(bytes + scratch, Relaxed) + bytes + scratch;
        let room = match needed <= self.room {
            true => Table::zeroed(&table.shape, chunk),
            false => Err(Error::NotEnoughMemory { material, needed, allowed: self.room }),
        };
        let loaded = room.and_then(|mut cells| {
            self.kernel(table.shape.width)
                .load(self, table, turn, chunk, &mut cells)
                .map(|()| cells)
        });
        let cells =
            loaded.map_err(|error| self.failure.set(error)).ok().filter(|_| !self.has_failed());
        self.used.fetch_sub(scratch + if cells.is_none() { bytes } else { 0 }, Relaxed);
        cells
    }
}
