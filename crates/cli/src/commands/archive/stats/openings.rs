//! `damier stats openings`.

use std::num::NonZeroUsize;

use anyhow::Result;
use damier_archive::stats::{self, OPENING_PLIES, OpeningRow};

use crate::{
    console::{self, count},
    exit::Status,
    input::{self, InputArgs},
    output::{OutputArgs, Row},
};

/// The first moves of games, the commonest first, with their results
///
/// Orders of moves are told apart, except with --by name.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats openings archive/ --plies 3 --min-games 10")]
pub struct Args {
    /// What a row stands for
    #[arg(long, value_name = "UNIT", ignore_case = true, default_value = "moves")]
    by: Unit,

    /// How many plies make an opening
    #[arg(long, value_name = "N", default_value_t = OPENING_PLIES)]
    plies: NonZeroUsize,

    /// Leave out openings of fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Unit {
    /// An order of the first --plies
    Moves,
    /// A name of an opening, by whatever moves games came to it
    Name,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reader = self.input.reader("Counting")?;
        let mut rows = self.output.rows(&self.input.files(), OpeningRow::COLUMNS)?;
        let table = match self.by {
            Unit::Moves => stats::openings(&reader, self.plies)?,
            Unit::Name => stats::named_openings(&reader, self.plies)?,
        };
        let others = table.read.games - table.rows.iter().map(|row| row.results.games).sum::<u64>();
        rows.write_rows(table.rows.into_iter().filter(|row| row.results.games >= self.min_games))?;
        rows.finish()?;
        if others > 0 {
            let games = count(others, "game");
            console::note(format_args!("Left out {games} with a setup or without moves."));
        }
        Ok(input::report(&table.read))
    }
}
