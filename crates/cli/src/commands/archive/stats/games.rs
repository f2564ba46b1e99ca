//! `damier stats games`.

use anyhow::Result;
use damier_pdn::Record;
use damier_rules::Side;

use crate::{
    console::{self, count},
    exit::Status,
    input::{Found, InputArgs},
    output::{Cell, OutputArgs, row},
};

const COLUMNS: [&str; 16] = [
    "file",
    "game",
    "variant",
    "event",
    "date",
    "white",
    "black",
    "result",
    "winner",
    "legal",
    "plies",
    "final_fen",
    "site",
    "round",
    "white_rating",
    "black_rating",
];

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
        let road = self.input.road()?;
        let mut rows = self.output.rows(&self.input.paths, &COLUMNS)?;
        let finish = |Found { game: record, .. }: Found<Record>| {
            let end = record.game().map(|game| (game.line.moves().len(), game.line.end().fen()));
            (record.tags().date().map(Cell::display), end, record)
        };
        let mut unsound = 0u64;
        let tally = road.scan_all("Listing", finish, |origin, (date, end, record)| {
            unsound += u64::from(end.is_none());
            let (tags, (plies, fen)) = (record.tags(), end.unzip());
            rows.write(&row![
                &**origin.file,
                origin.number,
                record.variant(),
                tags.event(),
                date,
                tags.white(),
                tags.black(),
                record.result_text(),
                record.result().winner(),
                plies.is_some(),
                plies,
                fen,
                tags.get("Site"),
                tags.get("Round"),
                tags.rating(Side::White),
                tags.rating(Side::Black),
            ])
        })?;
        rows.finish()?;
        let status = tally.report();
        if unsound > 0 {
            let games = count(unsound, "unsound game");
            console::warn(format_args!("listed {games}; `damier validate` says why"));
        }
        Ok(status.max(Status::data_errors_if(unsound > 0)))
    }
}
