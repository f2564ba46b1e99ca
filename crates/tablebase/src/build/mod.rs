//! Building the tables that a folder lacks.

pub(crate) mod memory;
mod plan;
mod resources;
#[cfg(test)]
mod tests;

use std::{
    fs,
    num::NonZeroU32,
    path::{Path, PathBuf},
};

use damier_rules::{Material, Variant};
pub use plan::{Step, check_variant, plan};
pub(crate) use plan::{in_order, materials, tables_read};

use crate::{
    Error, Selection,
    format::{BuildLock, Folder},
    solve::{self, Outcome, Shelf, Solvable, Source},
    version::Contents,
};

/// What a build did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Built {
    /// The tables written.
    pub tables: usize,
    /// Their positions.
    pub positions: u64,
    /// Their size on disk.
    pub bytes: u64,
    /// The tables that were finished already, or that another process built.
    pub skipped: usize,
    /// The tables of which only a [stage](Build::stage) was built.
    pub unfinished: usize,
    /// The positions that a build which was stopped had solved already.
    pub resumed: u64,
}

/// What a build or a verification reports while it runs, from any thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The work starts, with this many positions to do. It starts again, with what is left, if wins
    /// turn out to be too long for a byte.
    Planned(u64),
    /// Work starts on a table.
    Started(Material),
    /// Another process is building this table.
    Waiting(Material),
    /// This many more positions are done.
    Advanced(u64),
}

/// A build of whatever is missing from a selection. It runs on rayon's threads.
///
/// A table appears whole or not at all, so a build may be stopped at any moment. The next goes on
/// from the last slices that were saved.
/// Several processes may build in one folder.
#[derive(Clone, Debug)]
pub struct Build {
    dir: PathBuf,
    variant: Variant,
    selection: Selection,
    memory: Option<u64>,
    /// How many shares of a table to solve, of how many.
    stage: [u64; 2],
    starts_wide: bool,
}

impl Build {
    /// A build in `dir`, which holds a folder for each variant.
    pub fn new(dir: &Path, variant: Variant, selection: impl Into<Selection>) -> Build {
        let selection = selection.into();
        Build {
            dir: dir.to_owned(),
            variant,
            selection,
            memory: None,
            stage: [1, 1],
            starts_wide: false,
        }
    }

    /// Limits the bytes of memory used. The default is most of what is free.
    #[must_use]
    pub fn memory(mut self, limit: Option<u64>) -> Build {
        self.memory = limit;
        self
    }

    /// Has no effect: any build reads what does not fit in memory from the tables themselves.
    #[deprecated = "a build needs no scratch folder"]
    #[must_use]
    pub fn scratch(self, _folder: Option<PathBuf>) -> Build {
        self
    }

    /// Stops once `stage` of so many equal `stages` of a table are solved, so that several jobs can
    /// take turns at a large one.
    #[must_use]
    pub fn stage(self, stage: NonZeroU32, stages: NonZeroU32) -> Build {
        Build { stage: [stage.min(stages), stages].map(|it| it.get().into()), ..self }
    }

    /// Counts distances in two bytes from the start, and not only once a win is longer than 253 plies.
    /// The files are the same.
    #[must_use]
    pub fn two_bytes(self, starts_wide: bool) -> Build {
        Build { starts_wide, ..self }
    }

    /// Builds the tables.
    ///
    /// # Errors
    /// Before any work: if memory or disk will not suffice, or a table that is needed is missing or
    /// unsound. Later: if a file cannot be read or written.
    pub fn run(&self, report: &(dyn Fn(Progress) + Sync)) -> Result<Built, Error> {
        match self.selection.contents {
            Contents::Results => self.run_widening::<Outcome, Outcome>(report),
            Contents::Distances if self.starts_wide => self.run_widening::<u16, u16>(report),
            Contents::Distances => self.run_widening::<u8, u16>(report),
        }
    }

    /// Builds with narrow cells for as long as they can count the plies.
    fn run_widening<Narrow: Solvable, Wide: Solvable>(
        &self,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<Built, Error> {
        let mut built = Built::default();
        match self.run_with::<Narrow>(report, &mut built) {
            Err(Error::TooLong(_)) => self.run_with::<Wide>(report, &mut built)?,
            outcome => outcome?,
        }
        Ok(Built {
            skipped: materials(self.variant, self.selection)?.len()
                - built.tables
                - built.unfinished,
            ..built
        })
    }

    fn run_with<C: Solvable>(
        &self,
        report: &(dyn Fn(Progress) + Sync),
        built: &mut Built,
    ) -> Result<(), Error> {
        let folder = Folder::new(&self.dir, self.variant);
        let steps = self.missing_steps::<C>(&folder)?;
        let mut shelf = memory::shelf::<C>(self.variant, self.memory, &steps)?;
        // The largest table is on the disk twice while it is copied from its journal.
        let sizes = || steps.iter().map(|step| step.disk);
        resources::check_disk(&folder.path, sizes().sum::<u64>() + sizes().max().unwrap_or(0))?;
        fs::create_dir_all(&folder.path).map_err(Error::io(&folder.path))?;
        report(Progress::Planned(steps.iter().map(|step| step.positions).sum()));
        // Entering the pool once saves handing each small job over to it.
        rayon::scope(|_| {
            for (index, step) in steps.iter().enumerate() {
                let is_read_later =
                    |material| steps[index..].iter().any(|it| it.reads.contains(&material));
                shelf.stock(&folder, &step.reads, is_read_later)?;
                self.build(&folder, &mut shelf, step, report, built)?;
                if built.unfinished > 0 {
                    break;
                }
            }
            Ok(())
        })
    }

    fn build<C: Solvable>(
        &self,
        folder: &Folder,
        shelf: &mut Shelf<C>,
        &Step { material, positions, .. }: &Step,
        report: &(dyn Fn(Progress) + Sync),
        built: &mut Built,
    ) -> Result<(), Error> {
        let waiting = || report(Progress::Waiting(material));
        let Some((lock, journal)) = BuildLock::acquire(folder, material, C::CONTENTS, waiting)?
        else {
            report(Progress::Advanced(positions));
            return Ok(());
        };
        report(Progress::Started(material));
        let (layout, saved_rows, mut done) = (journal.layout, journal.rows(), 0);
        let share =
            |rows| (u128::from(rows) * u128::from(positions) / u128::from(layout.rows())) as u64;
        let mut advance = |rows| {
            report(Progress::Advanced(
                share(rows).saturating_sub(std::mem::replace(&mut done, share(rows))),
            ))
        };
        shelf.add(Source::Unfinished(journal))?;
        let chunks = shelf.tables[&material].shape.chunks;
        let wanted = chunks.within(saved_rows)
            ..(chunks.count() as u64 * self.stage[0]).div_ceil(self.stage[1]) as usize;
        built.resumed += share(saved_rows);
        advance(saved_rows);
        solve::solve(shelf, material, wanted, advance)?;

        let Some(table) = shelf.tables.get_mut(&material) else { return Ok(()) };
        match &table.source {
            Source::Unfinished(journal) if journal.is_complete() => {
                built.bytes += lock.publish(journal)?;
                (built.tables, built.positions) = (built.tables + 1, built.positions + positions);
                table.source = Source::Finished(folder.open(material)?);
            }
            _ => built.unfinished += 1,
        }
        Ok(())
    }

    fn missing_steps<C: Solvable>(&self, folder: &Folder) -> Result<Vec<Step>, Error> {
        let wanted = materials(self.variant, self.selection)?;
        let mut present = folder.materials()?;
        present.retain(|_, &mut contents| contents >= C::CONTENTS);
        let mut steps = Vec::new();
        for &material in &wanted {
            if present.contains_key(&material) {
                folder.open(material)?;
                continue;
            }
            let step = Step::new::<C>(self.variant, material);
            let is_missing =
                |read: &Material| !present.contains_key(read) && !wanted.contains(read);
            let missing: Vec<_> = step.reads.iter().copied().filter(is_missing).collect();
            if !missing.is_empty() {
                return Err(Error::MissingTables { material, missing });
            }
            steps.push(step);
        }
        Ok(steps)
    }
}
