//! `damier stats moves`.

use anyhow::Result;
use damier_archive::stats::{self, MoveRow};

use crate::{
    exit::Status,
    input::{self, InputArgs},
    output::{OutputArgs, Row},
};

/// A row for every move of the main lines, with its clock time and comment
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats moves archive/ -o moves.csv.gz")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reader = self.input.reader("Listing")?;
        let mut rows = self.output.rows(&self.input.files(), MoveRow::COLUMNS)?;
        let read = stats::moves(&reader, |row| anyhow::Ok(rows.write(&row.cells())?))?;
        rows.finish()?;
        Ok(input::report(&read))
    }
}
