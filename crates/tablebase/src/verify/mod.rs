//! Checking the tables in a folder.

mod sample;

use std::path::{Path, PathBuf};

use damier_rules::{Material, Variant};
use rayon::prelude::*;

use crate::{
    Error, Progress, Scope, Selection, Step,
    build::{check_variant, in_order, materials, memory, tables_read},
    consistency,
    format::{Blocks, Folder, Summary},
    solve::{Cell, Needs, Outcome, Shelf, Solvable},
    version::Contents,
};

/// A check of a variant's tables: their checksums, and then every value against its successors.
#[derive(Clone, Debug)]
pub struct Verification {
    folder: Folder,
    selection: Option<Selection>,
    memory: Option<u64>,
    sample: Option<u64>,
    checks_values: bool,
}

/// How one table fared.
#[derive(Debug)]
#[non_exhaustive]
pub struct Verified {
    /// The material that names the table.
    pub material: Material,
    /// Its file.
    pub path: PathBuf,
    /// The positions that it should hold.
    pub positions: u64,
    /// What was found.
    pub condition: Condition,
}

/// What a verification found in a table.
#[derive(Debug)]
pub enum Condition {
    /// It passed every check that was asked for.
    Sound,
    /// It was asked for by a selection, and has no file.
    Missing,
    /// It cannot be read, or holds a wrong value.
    Faulty(Error),
    /// Its checksums hold, but its values depend on this table, which is missing or faulty.
    Unchecked(Material),
}

impl Verification {
    /// A check of every table of a variant that is in `dir`.
    pub fn new(dir: &Path, variant: Variant) -> Verification {
        Verification {
            folder: Folder::new(dir, variant),
            selection: None,
            memory: None,
            sample: None,
            checks_values: true,
        }
    }

    /// Checks these tables instead, which must all be present.
    #[must_use]
    pub fn select(self, selection: Option<Selection>) -> Verification {
        Verification { selection, ..self }
    }

    /// [`Verification::select`], for a [`Scope`].
    #[deprecated = "use `select`"]
    #[must_use]
    pub fn scope(self, scope: Option<Scope>) -> Verification {
        self.select(scope.map(Selection::from))
    }

    /// Limits the bytes of memory used. The default is most of what is free.
    #[must_use]
    pub fn memory(mut self, limit: Option<u64>) -> Verification {
        self.memory = limit;
        self
    }

    /// Has no effect.
    #[deprecated = "a verification needs no scratch folder"]
    #[must_use]
    pub fn scratch(self, _folder: Option<PathBuf>) -> Verification {
        self
    }

    /// Checks the values of only so many random positions of each table, the same in every run.
    #[must_use]
    pub fn sample(self, sample: Option<u64>) -> Verification {
        Verification { sample, ..self }
    }

    /// Chooses whether to go on to the values after the checksums.
    #[must_use]
    pub fn values(self, checks_values: bool) -> Verification {
        Verification { checks_values, ..self }
    }

    /// Checks the tables on rayon's threads, and gives the condition of each.
    ///
    /// # Errors
    /// If the check cannot be made, as for lack of memory. A faulty table is no error.
    pub fn run(&self, report: &(dyn Fn(Progress) + Sync)) -> Result<Vec<Verified>, Error> {
        let variant = self.folder.variant;
        check_variant(variant)?;
        let present = self.folder.materials()?;
        let wanted = match self.selection {
            Some(selection) => materials(variant, selection)?,
            None => in_order(present.keys().copied()),
        };
        let reads = wanted.iter().copied().flat_map(tables_read);
        let involved = in_order(reads.filter(|_| self.checks_values).chain(wanted.iter().copied()));
        let check_file =
            |&material: &Material| self.check_file(material, present.get(&material).copied());
        let (mut tables, lengths): (Vec<_>, Vec<_>) = involved.par_iter().map(check_file).unzip();
        let has_distances = |&material: &Material| {
            let reads = tables_read(material);
            reads.iter().chain([&material]).all(|it| present.get(it) != Some(&Contents::Results))
        };
        let (with_distances, others): (Vec<_>, Vec<_>) =
            wanted.iter().copied().partition(has_distances);
        match self.sample {
            _ if !self.checks_values => {}
            Some(size) => sample::check(&self.folder, size, &wanted, &mut tables, report)?,
            None => {
                let check = if lengths.into_iter().all(u8::can_count) {
                    Self::check_values::<u8>
                } else {
                    Self::check_values::<u16>
                };
                check(self, &with_distances, &mut tables, report)?;
                self.check_values::<Outcome>(&others, &mut tables, report)?;
            }
        }
        tables.retain(|table| {
            wanted.contains(&table.material) || matches!(table.condition, Condition::Faulty(_))
        });
        Ok(tables)
    }

    /// Checks a file's checksums, and gives the plies of its longest win or loss too.
    fn check_file(&self, material: Material, contents: Option<Contents>) -> (Verified, u16) {
        let checked =
            self.folder.open(material).and_then(|file| file.check().map(|()| file.longest()));
        let (condition, longest) = match checked {
            Ok(longest) => (Condition::Sound, longest),
            Err(_) if contents.is_none() => (Condition::Missing, 0),
            Err(error) => (Condition::Faulty(error), 0),
        };
        let layout = self.folder.layout(material);
        let positions = layout.positions() * layout.stored_turns().len() as u64;
        let asked_for = self.selection.map_or(Contents::Distances, |selection| selection.contents);
        let path = self.folder.file(material, contents.unwrap_or(asked_for));
        (Verified { material, path, positions, condition }, longest)
    }

    fn check_values<C: Solvable>(
        &self,
        wanted: &[Material],
        tables: &mut [Verified],
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<(), Error> {
        let steps: Vec<_> = sound(tables)
            .filter(|it| wanted.contains(it))
            .map(|it| Step::new::<C>(self.folder.variant, it))
            .collect();
        if steps.is_empty() {
            return Ok(());
        }
        let mut shelf = memory::shelf::<C>(self.folder.variant, self.memory, &steps)?;
        report(Progress::Planned(steps.iter().map(|step| step.positions).sum()));
        for (index, step) in steps.iter().enumerate() {
            judge(step, tables, report, || {
                let is_read_later =
                    |material| steps[index..].iter().any(|it| it.reads.contains(&material));
                shelf.stock(
                    &self.folder,
                    &[&step.reads[..], &[step.material]].concat(),
                    is_read_later,
                )?;
                self.check_table(&mut shelf, step.material, report)
            })?;
        }
        Ok(())
    }

    fn check_table<C: Solvable>(
        &self,
        shelf: &mut Shelf<C>,
        material: Material,
        report: &(dyn Fn(Progress) + Sync),
    ) -> Result<(), Error> {
        let (file, table) = (self.folder.open(material)?, &shelf.tables[&material]);
        let (chunks, turns) = (table.shape.chunks, file.header.layout.stored_turns());
        let (needs, mut summaries) =
            (Needs { fixed: 0, per_chunk: 2 * table.chunk_bytes(0) }, [Summary::default(); 2]);
        shelf.in_batches(material, 0..chunks.count(), needs, |shelf, batch| {
            let rows = chunks.rows_of(&batch);
            let checked: Vec<_> = turns
                .iter()
                .map(|&turn| consistency::check(shelf, material, turn, rows.clone()))
                .collect();
            shelf.check()?;
            for (total, checked) in summaries.iter_mut().zip(checked) {
                let summary = checked.map_err(|wrong| Error::damaged(&file.path, wrong.fault()))?;
                report(Progress::Advanced(summary.wins + summary.draws + summary.losses));
                *total = total.merged(summary);
            }
            Ok(())
        })?;
        let stated = file.header.summaries.map(|summary| match C::CONTENTS {
            Contents::Results => Summary { longest_win: None, longest_loss: None, ..summary },
            Contents::Distances => summary,
        });
        if summaries == stated {
            Ok(())
        } else {
            Err(Error::damaged(&file.path, "its header miscounts its values"))
        }
    }
}

fn sound(tables: &[Verified]) -> impl Iterator<Item = Material> {
    let sound = tables.iter().filter(|table| matches!(table.condition, Condition::Sound));
    sound.map(|table| table.material)
}

/// Gives a table the condition that `check` finds, unless one that it reads is missing or faulty.
fn judge(
    step: &Step,
    tables: &mut [Verified],
    report: &(dyn Fn(Progress) + Sync),
    check: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    report(Progress::Started(step.material));
    let is_bad =
        |table: &&Verified| matches!(table.condition, Condition::Missing | Condition::Faulty(_));
    let condition =
        match tables.iter().filter(is_bad).find(|table| step.reads.contains(&table.material)) {
            Some(read) => Condition::Unchecked(read.material),
            None => match check() {
                Ok(()) => Condition::Sound,
                Err(error @ (Error::OutOfMemory { .. } | Error::NotEnoughMemory { .. })) => {
                    return Err(error);
                }
                Err(error) => Condition::Faulty(error),
            },
        };
    if let Some(table) = tables.iter_mut().find(|table| table.material == step.material) {
        table.condition = condition;
    }
    Ok(())
}
