//! `damier stats ratings`.

use anyhow::Result;
use damier_archive::stats::{self, RatingRow};

use super::source::Source;
use crate::{
    console,
    exit::Status,
    input,
    output::{OutputArgs, Row},
};

/// Ratings worked out from the results, with their uncertainty
///
/// The method is Glicko-2. Everyone starts at 1500, so ratings compare only within one archive.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier stats ratings archive/ --aliases aliases.csv --min-games 30
  damier stats ratings archive/ --by year -o history.xlsx")]
pub struct Args {
    /// What a row stands for
    #[arg(long, value_name = "UNIT", ignore_case = true, default_value = "player")]
    by: Unit,

    /// Leave out the rows of fewer games; those games still count for the opponents
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Unit {
    /// A player after their last game
    Player,
    /// A player at the end of each year in which they played
    Year,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (reader, options) = self.source.open()?;
        let mut rows = self.output.rows(&self.source.paths(), RatingRow::COLUMNS)?;
        let ratings = stats::ratings(&reader, &options, self.by == Unit::Year)?;
        rows.write_rows(ratings.rows.into_iter().filter(|row| row.games >= self.min_games))?;
        rows.finish()?;
        let status = input::report(&ratings.read);
        console::note(ratings.forecasts);
        Ok(status)
    }
}
