//! `damier stats games`.

use anyhow::Result;
use damier_archive::stats::{self, GameRow};

use crate::{
    console::{self, count},
    exit::Status,
    input::{self, InputArgs},
    output::{OutputArgs, Row},
};

/// A row for every game, sound or not
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats games archive/ -o games.csv")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reader = self.input.reader("Listing")?;
        let mut rows = self.output.rows(&self.input.files(), GameRow::COLUMNS)?;
        let mut unsound = 0u64;
        let read = stats::games(&reader, |game| {
            unsound += u64::from(game.record.game().is_none());
            anyhow::Ok(rows.write(&game.cells())?)
        })?;
        rows.finish()?;
        let status = input::report(&read);
        if unsound > 0 {
            let games = count(unsound, "unsound game");
            console::warn(format_args!("listed {games}; `damier validate` says why"));
        }
        Ok(status.max(Status::data_errors_if(unsound > 0)))
    }
}
