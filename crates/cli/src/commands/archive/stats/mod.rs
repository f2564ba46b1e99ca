//! `damier stats`.

mod crosstable;
mod endings;
mod games;
mod groups;
mod head_to_head;
mod moves;
mod names;
mod openings;
mod players;
mod ratings;
mod source;
mod summary;

use anyhow::Result;

use crate::exit::Status;

/// Tables of games, moves, names, players, ratings, openings, events, years and endings
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  damier stats summary archive/ -o summary.html
  damier stats players archive/ --since 2000
  damier stats games archive/ -o games.xlsx")]
pub enum Command {
    Games(games::Args),
    Moves(moves::Args),
    Summary(summary::Args),
    Names(names::Args),
    Players(players::Args),
    Ratings(ratings::Args),
    Openings(openings::Args),
    Events(groups::EventArgs),
    Years(groups::YearArgs),
    HeadToHead(head_to_head::Args),
    #[command(alias = "cross-table")]
    Crosstable(crosstable::Args),
    Endings(endings::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Command::Games(args) => args.run(),
            Command::Moves(args) => args.run(),
            Command::Names(args) => args.run(),
            Command::Ratings(args) => args.run(),
            Command::Summary(args) => args.run(),
            Command::Players(args) => args.run(),
            Command::Openings(args) => args.run(),
            Command::Events(args) => args.run(),
            Command::Years(args) => args.run(),
            Command::HeadToHead(args) => args.run(),
            Command::Crosstable(args) => args.run(),
            Command::Endings(args) => args.run(),
        }
    }
}
