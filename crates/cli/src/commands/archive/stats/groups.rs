//! `damier stats events` and `years`, and what they count of any group of games.

use std::collections::BTreeMap;

use anyhow::Result;
use damier_pdn::Date;
use damier_rules::{Side, Variant};
use rustc_hash::FxHashMap;

use super::{Played, Source, named};
use crate::{
    commands::archive::results::{Mean, Results},
    input::Tally,
    output::{Cell, OutputArgs, row},
};

/// Games that have something in common.
#[derive(Default)]
pub struct Group {
    pub results: Results,
    pub players: FxHashMap<String, ()>,
    pub plies: Mean,
    /// The first and the last.
    pub dates: Option<(Date, Date)>,
}

impl Group {
    pub const COLUMNS: [&str; 10] = [
        "games",
        "white_wins",
        "draws",
        "black_wins",
        "no_result",
        "white_percent",
        "players",
        "mean_plies",
        "first_date",
        "last_date",
    ];

    pub(super) fn add(&mut self, game: &Played) {
        self.results.add(game.result, Side::White);
        for name in Side::BOTH.map(|side| game.tags.player(side)) {
            if !name.is_empty() {
                named(&mut self.players, name);
            }
        }
        self.plies.add(game.line.as_ref().map(|line| line.moves().len() as u64));
        if let Some(date) = game.date {
            let (first, last) = self.dates.unwrap_or((date, date));
            self.dates = Some((first.min(date), last.max(date)));
        }
    }

    pub fn cells(&self) -> Vec<Cell<'static>> {
        let (first, last) = self.dates.unzip();
        let more = row![
            self.results.games - self.results.finished(),
            self.results.percent(),
            self.players.len(),
            Cell::decimal(self.plies.value(), 1),
            first.map(Cell::display),
            last.map(Cell::display),
        ];
        [&self.results.cells()[..], &more].concat()
    }
}

/// Games and results for each event, in order of date
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats events archive/ --since 2020")]
pub struct EventArgs {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

impl EventArgs {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let columns = [&["variant", "event"][..], &Group::COLUMNS].concat();
        let mut rows = self.output.rows(&games.paths, &columns)?;
        let mut variants: BTreeMap<Variant, FxHashMap<String, Group>> = BTreeMap::new();
        let tally = games.for_each(|game| {
            named(variants.entry(game.variant).or_default(), game.tags.event()).add(game);
        })?;
        for (&variant, events) in &variants {
            let mut events: Vec<_> = events.iter().collect();
            events.sort_by_key(|&(name, group)| (group.dates.is_none(), group.dates, name));
            for (name, group) in events {
                rows.write(&[&row![variant, name][..], &group.cells()].concat())?;
            }
        }
        rows.finish().map(|()| tally)
    }
}

/// Games and results for each year
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats years archive/ --player \"player a\"")]
pub struct YearArgs {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

impl YearArgs {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let undated = &Group::COLUMNS[..Group::COLUMNS.len() - 2];
        let columns = [&["variant", "year"], undated].concat();
        let mut rows = self.output.rows(&games.paths, &columns)?;
        let mut years: BTreeMap<_, Group> = BTreeMap::new();
        let tally = games.for_each(|game| {
            let year = game.date.map(Date::year);
            years.entry((game.variant, year.is_none(), year)).or_default().add(game);
        })?;
        for ((variant, _, year), group) in years {
            rows.write(&[&row![variant, year], &group.cells()[..undated.len()]].concat())?;
        }
        rows.finish().map(|()| tally)
    }
}
