//! The pieces of work that travel the road, and their reception in order at its end.

use std::{
    collections::BTreeSet,
    ops::Range,
    sync::{Arc, OnceLock},
};

use anyhow::{Result, bail};
use damier_pdn::{Chunk, Conventions, Encoding, ReadError};
use damier_rules::Variant;

use super::{Tally, filter::Shard};
use crate::{console, exit::Status};

/// Where a game is, which is known only once the games before it have been counted.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a Arc<str>,
    /// Its place among all the games of its file, from 1.
    pub number: usize,
    /// The bytes of input that have been dealt with after this game.
    pub(super) progress: u64,
}

pub enum Job<P> {
    Part(P),
    End(End),
}

/// What all parts of a file share.
pub struct File {
    pub name: Arc<str>,
    pub sample: Arc<Chunk>,
    /// Inferred by the first task that needs them.
    pub conventions: OnceLock<Result<Conventions, ReadError>>,
}

/// Games still to be read.
pub struct Part {
    pub file: Arc<File>,
    pub chunk: Arc<Chunk>,
    pub progress: Range<u64>,
}

/// The games of a [`Part`], each with its variant if that was inferred.
pub struct Batch<T> {
    pub file: Arc<File>,
    pub games: Vec<(Option<Variant>, Fate<T>)>,
    pub progress: Range<u64>,
}

pub enum Fate<T> {
    Filtered,
    Skipped,
    Worked(T),
}

/// The end of a file.
pub struct End {
    pub name: Arc<str>,
    pub failure: Option<ReadError>,
    pub encoding: Option<Encoding>,
    pub is_malformed: bool,
}

/// Numbers the games, takes the shard's, and counts the rest.
#[derive(Default)]
pub struct Receiver {
    shard: Shard,
    tally: Tally,
    /// The games so far in all files, and in this one.
    total: u64,
    number: usize,
    inferred: BTreeSet<Variant>,
    refusal: Option<String>,
    /// Why the last input could not be opened. It waits, to be the run's error if no other can.
    held: Option<String>,
}

impl Receiver {
    pub fn new(shard: Shard, failures: &[String]) -> Receiver {
        let mut receiver = Receiver { shard, ..Receiver::default() };
        failures.iter().for_each(|failure| receiver.hold(Some(failure.clone())));
        receiver
    }

    pub fn take<T>(
        &mut self,
        Batch { file, games, progress }: Batch<T>,
        emit: &mut impl FnMut(Origin, T) -> Result<()>,
    ) -> Result<()> {
        match file.conventions.get() {
            Some(Err(error)) => self.refusal = Some(error.to_string()),
            _ => self.hold(None),
        }
        let share = (progress.end - progress.start) as f64 / games.len() as f64;
        for (done, (inferred, fate)) in (1u32..).zip(games) {
            (self.total, self.number) = (self.total + 1, self.number + 1);
            self.inferred.extend(inferred);
            match fate {
                _ if !self.shard.holds(self.total) => {}
                Fate::Filtered => self.tally.filtered += 1,
                Fate::Skipped => self.tally.skipped += 1,
                Fate::Worked(result) => {
                    self.tally.games += 1;
                    let progress = progress.start + (share * f64::from(done)) as u64;
                    emit(Origin { file: &file.name, number: self.number, progress }, result)?;
                }
            }
        }
        Ok(())
    }

    pub fn end_file(&mut self, End { name, failure, encoding, is_malformed }: End) {
        let games = std::mem::take(&mut self.number);
        match self.refusal.take().or(failure.map(|failure| failure.to_string())) {
            Some(cause) if games == 0 => {
                return self.hold(Some(format!("cannot read {name}: {cause}")));
            }
            Some(cause) => {
                console::error(format_args!("cannot read {name} past game {games}: {cause}"));
                self.tally.status = self.tally.status.max(Status::DataErrors);
            }
            None if games == 0 => console::warn(format_args!("{name} holds no games")),
            None => {}
        }
        self.tally.files += 1;
        for variant in std::mem::take(&mut self.inferred) {
            self.tally.guessed(format!("the variant {variant}"), &name);
        }
        if let Some(encoding) = encoding {
            self.tally.guessed(format!("the encoding {encoding}"), &name);
        }
        if is_malformed {
            console::warn(format_args!("{name} has bytes that are not text; try --encoding"));
        }
    }

    fn hold(&mut self, failure: Option<String>) {
        if let Some(earlier) = std::mem::replace(&mut self.held, failure) {
            console::error(earlier);
            self.tally.status = Status::Failed;
        }
    }

    /// Fails if no input could be opened, so that no empty output replaces an earlier one.
    pub fn finish(mut self) -> Result<Tally> {
        if let Some(failure) = self.held.take_if(|_| self.tally.files == 0) {
            bail!(failure);
        }
        self.hold(None);
        Ok(self.tally)
    }
}
