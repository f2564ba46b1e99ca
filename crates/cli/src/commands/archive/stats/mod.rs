//! `damier stats`.

mod chart;
mod crosstable;
mod endings;
mod games;
mod groups;
mod head_to_head;
mod openings;
mod page;
mod players;
mod summary;

use std::path::PathBuf;

use anyhow::Result;
use damier_pdn::{Date, GameResult, Line, Record, Tags};
use damier_rules::Variant;

use super::aliases::Aliases;
use crate::{
    exit::Status,
    input::{Found, InputArgs, Road, Tally},
};

/// Tables of games, players, openings, events, years and endings
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  damier stats summary archive/ -o summary.html
  damier stats players archive/ --since 2000
  damier stats games archive/ -o games.xlsx")]
pub enum Command {
    Games(games::Args),
    Summary(summary::Args),
    Players(players::Args),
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
        let tally = match self {
            Command::Games(args) => return args.run(),
            Command::Summary(args) => args.run(),
            Command::Players(args) => args.run(),
            Command::Openings(args) => args.run(),
            Command::Events(args) => args.run(),
            Command::Years(args) => args.run(),
            Command::HeadToHead(args) => args.run(),
            Command::Crosstable(args) => args.run(),
            Command::Endings(args) => args.run(),
        };
        Ok(tally?.report())
    }
}

/// The inputs of a table that is made from tags and results.
#[derive(clap::Args)]
#[group(skip)]
struct Source {
    /// Count games whose moves are unsound too, by their tags and results
    #[arg(long)]
    include_unsound: bool,

    /// A CSV file of alias,name that unifies the spellings of players
    #[arg(long, value_name = "FILE")]
    aliases: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,
}

/// What the tables need of a game.
struct Played {
    variant: Variant,
    tags: Tags,
    date: Option<Date>,
    result: GameResult,
    /// Of a sound game.
    line: Option<Line>,
}

/// A [`Source`] that has been checked.
struct Games {
    road: Road,
    aliases: Aliases,
    include_unsound: bool,
    /// The files that must not be overwritten.
    paths: Vec<PathBuf>,
}

impl Source {
    fn open(&self) -> Result<Games> {
        Ok(Games {
            aliases: Aliases::load(self.aliases.as_deref())?,
            road: self.input.road()?,
            include_unsound: self.include_unsound,
            paths: self.input.paths.iter().chain(&self.aliases).cloned().collect(),
        })
    }
}

impl Games {
    fn for_each(&self, mut add: impl FnMut(&Played)) -> Result<Tally> {
        let mut skipped = 0;
        let read = |found: Found<Record>| self.played(found.game);
        let mut tally = self.road.scan_all("Counting", read, |_, played| {
            played.as_ref().map_or_else(|| skipped += 1, &mut add);
            Ok(())
        })?;
        tally.skipped += skipped;
        Ok(tally)
    }

    fn played(&self, record: Record) -> Option<Played> {
        let (variant, result) = (record.variant()?, record.result());
        let (mut tags, line) = match record.game() {
            None if self.include_unsound => (record.tags().clone(), None),
            _ => record.into_game().map(|game| (game.tags, Some(game.line)))?,
        };
        self.aliases.apply(&mut tags);
        Some(Played { variant, date: tags.date(), tags, result, line })
    }
}

/// The entry for a name, which is copied only when it is new.
fn named<'a, T: Default>(map: &'a mut rustc_hash::FxHashMap<String, T>, name: &str) -> &'a mut T {
    if !map.contains_key(name) {
        map.insert(name.to_owned(), T::default());
    }
    map.get_mut(name).expect("it is there now")
}
