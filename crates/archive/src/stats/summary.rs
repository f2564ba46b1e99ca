//! An archive in a few figures.

use std::collections::BTreeMap;

use damier_output::{Cell, Row, row};
use damier_rules::{GameType, Side};

use super::{
    counting::{ByName, GameInfo, StatsOptions, Table, entry},
    groups::Group,
    openings::{OPENING_PLIES, Opening, OpeningRow, Openings},
};
use crate::{GameReader, Results, error::Result};

/// How much a [`Summary`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The figures of its row.
    Totals,
    /// Also the results by year, length and opening.
    Charts,
}

/// The games of one variant. All results are as White sees them.
#[derive(Debug)]
pub struct Summary {
    /// Their rules.
    pub variant: GameType,
    /// The games.
    pub all: Group,
    /// Those that have a date, by its year.
    pub by_year: BTreeMap<usize, Results>,
    /// The sound ones by their number of moves, each of two plies.
    pub by_length: BTreeMap<usize, Results>,
    events: ByName<()>,
    openings: Openings,
}

impl Summary {
    fn new(variant: GameType) -> Summary {
        let (all, by_year, by_length, events, openings) = Default::default();
        Summary { variant, all, by_year, by_length, events, openings }
    }

    /// How many names of events there are.
    pub fn events(&self) -> usize {
        self.events.len()
    }

    /// The orders of the first [`OPENING_PLIES`], the commonest first.
    pub fn openings(&self) -> Vec<OpeningRow> {
        self.openings.ranked(&crate::OpeningNames::default())
    }

    fn add(&mut self, game: &GameInfo, detail: Detail) {
        self.all.add(game);
        if let Some(event) = game.tags.get("Event") {
            entry(&mut self.events, event);
        }
        if detail == Detail::Totals {
            return;
        }
        if let Some(date) = game.date {
            self.by_year.entry(date.year().into()).or_default().add(game.result, Side::White);
        }
        if let Some(line) = &game.line {
            let moves = line.moves().len().div_ceil(2);
            self.by_length.entry(moves).or_default().add(game.result, Side::White);
            if let Some(opening) = Opening::of(line, OPENING_PLIES) {
                self.openings.add(opening, game.result);
            }
        }
    }
}

impl Row for Summary {
    const COLUMNS: &'static [&'static str] = &[
        "variant",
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
        "events",
        "plies",
    ];

    fn cells(&self) -> Vec<Cell<'_>> {
        let (all, more) = (&self.all, row![self.events(), self.all.plies.sum]);
        [&row![self.variant][..], &all.cells(), &all.date_cells(), &more].concat()
    }
}

/// A summary of each variant.
pub fn summaries(
    reader: &GameReader,
    options: &StatsOptions,
    detail: Detail,
) -> Result<Table<Summary>> {
    let mut variants = BTreeMap::new();
    let read = options.for_each(reader, |game| {
        variants
            .entry(game.variant)
            .or_insert_with(|| Summary::new(game.variant))
            .add(game, detail);
    })?;
    Ok(Table { rows: variants.into_values().collect(), read })
}
