//! The flags of the tables that are made from tags and results.

use std::path::PathBuf;

use anyhow::Result;
use damier_archive::{
    Error, GameReader,
    stats::{StatsOptions, Table},
};

use crate::{
    exit::Status,
    input::{self, InputArgs},
    output::{Formats, OutputArgs, Row},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Source {
    /// Count games whose moves are unsound too, by their tags and results
    #[arg(long)]
    include_unsound: bool,

    /// A CSV file of alias,name that unifies the spellings of players
    #[arg(long, value_name = "FILE")]
    aliases: Option<PathBuf>,

    #[command(flatten)]
    pub input: InputArgs,
}

impl Source {
    pub fn open(&self) -> Result<(GameReader, StatsOptions)> {
        let mut options = StatsOptions::default();
        options.aliases = input::aliases(self.aliases.as_deref())?;
        options.include_unsound = self.include_unsound;
        Ok((self.input.reader("Counting")?, options))
    }

    /// The files that must not be overwritten.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.input.files().iter().chain(&self.aliases).cloned().collect()
    }

    /// Counts a table and writes it.
    pub fn write<R: Row>(
        &self,
        output: &OutputArgs<impl Formats>,
        count: impl FnOnce(&GameReader, &StatsOptions) -> Result<Table<R>, Error>,
    ) -> Result<Status> {
        let (reader, options) = self.open()?;
        write_table(output, &self.paths(), || count(&reader, &options))
    }
}

/// Opens the output before the work is done, so that a bad one costs no time.
pub fn write_table<R: Row>(
    output: &OutputArgs<impl Formats>,
    inputs: &[PathBuf],
    count: impl FnOnce() -> Result<Table<R>, Error>,
) -> Result<Status> {
    let mut rows = output.rows(inputs, R::COLUMNS)?;
    let table = count()?;
    rows.write_rows(table.rows)?;
    rows.finish()?;
    Ok(input::report(&table.read))
}
