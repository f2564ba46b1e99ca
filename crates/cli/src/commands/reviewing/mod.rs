//! What the commands that review games share, so that the same flags give the same searches.

mod batch;
mod cache;
mod effort;
pub mod pupil;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use damier_engine::{
    hub::ClientPool,
    review::{Book, Reviewer},
};
use damier_report::review::read_book;

pub use self::batch::Batch;
use self::{cache::CacheArgs, effort::EffortArgs};
use super::engines::SearchArgs;
use crate::{
    exit::Status,
    input::{self, ReaderArgs},
};

#[derive(clap::Args)]
pub struct ReviewArgs {
    /// A CSV file of alias,name that unifies the spellings of players
    #[arg(long, value_name = "FILE")]
    aliases: Option<PathBuf>,

    /// Do not judge the moves of these games and their variations
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Search")]
    effort: EffortArgs,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    pub cache: CacheArgs,
}

impl ReviewArgs {
    pub fn batch(
        &self,
        reading: &ReaderArgs,
        is_one_position: bool,
        external: Option<ClientPool>,
    ) -> Result<Batch<'_>> {
        let effort = self.effort.resolve(is_one_position);
        let mut reviewer = Reviewer::new(effort, external);
        (reviewer.cache, reviewer.resumes) = (self.cache.open(), self.cache.resume);
        if let Some(path) = &self.book {
            reviewer.book = book(path, reading)
                .with_context(|| format!("cannot use {} as a book", path.display()))?;
        }
        let engines = self.search.engines(effort.hash_megabytes())?;
        let aliases = input::aliases(self.aliases.as_deref())?;
        Ok(Batch { reviewer, engines, aliases, opening_names: reading.opening_names()? })
    }

    /// The files that an output must not overwrite.
    pub fn files(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        let read: Vec<_> = inputs.iter().chain(&self.aliases).chain(&self.book).cloned().collect();
        self.search.files(&read)
    }
}

fn book(path: &Path, reading: &ReaderArgs) -> Result<Book> {
    let unfiltered = reading.unfiltered();
    let (book, read) = read_book(&unfiltered.reader("Reading the book", &[path.to_owned()])?)?;
    ensure!(input::report(&read) == Status::Success, "it has errors");
    ensure!(!book.is_empty(), "it has no moves");
    Ok(book)
}
