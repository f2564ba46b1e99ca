//! Saving tables without holding the solver up.
//!
//! One table is compressed while the next is solved, which keeps every thread busy. It is then
//! written by a thread of its own, since that mostly waits for the disk.

use std::{
    panic,
    thread::{self, JoinHandle},
};

use super::{Built, Step};
use crate::{
    Error,
    format::Claim,
    solve::{Solution, Solvable, Table},
};

/// Saves tables in the order in which they were solved.
pub struct Saver<'a, C> {
    solved: Option<(Solution<C>, Claim, &'a Step)>,
    writing: Option<(JoinHandle<Result<u64, Error>>, &'a Step)>,
    built: &'a mut Built,
}

impl<'a, C: Solvable> Saver<'a, C> {
    pub fn new(built: &'a mut Built) -> Saver<'a, C> {
        Saver { solved: None, writing: None, built }
    }

    /// Takes a table, once [`Saver::compress`] has dealt with the one before.
    pub fn accept(&mut self, solution: Solution<C>, claim: Claim, step: &'a Step) {
        self.solved = Some((solution, claim, step));
    }

    /// The memory that unsaved tables take.
    pub fn bytes(&self) -> u64 {
        let solved = self.solved.as_ref().map_or(0, |(solution, _, step)| {
            let layout = &solution.table.shape.layout;
            Table::<C>::bytes(layout) + Solution::<C>::working_bytes(layout) + step.disk
        });
        solved + self.writing.as_ref().map_or(0, |(_, step)| step.disk)
    }

    /// Compresses the table that waits, if any, and starts to write it.
    pub fn compress(&mut self) -> Result<(), Error> {
        let Some((solution, claim, step)) = self.solved.take() else { return Ok(()) };
        let (layout, material) = (solution.table.shape.layout, step.material);
        let refused = |cause| Error::OutOfMemory { material, cause };
        let blocks = solution.encode().map_err(refused)?;
        drop(solution);
        if !blocks.iter().flatten().all(|block| C::can_count(block.summary.longest())) {
            return Err(Error::TooLong(material));
        }
        self.finish_writing()?;
        let writer = thread::Builder::new().spawn(move || claim.publish(layout, &blocks));
        self.writing = Some((writer.map_err(refused)?, step));
        Ok(())
    }

    /// Waits for the table that is being written, if any.
    pub fn finish_writing(&mut self) -> Result<(), Error> {
        let Some((writer, step)) = self.writing.take() else { return Ok(()) };
        self.built.bytes += writer.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?;
        self.built.tables += 1;
        self.built.positions += step.positions;
        Ok(())
    }

    /// Saves every table.
    pub fn flush(&mut self) -> Result<(), Error> {
        let compressed = self.compress();
        self.finish_writing().and(compressed)
    }
}
