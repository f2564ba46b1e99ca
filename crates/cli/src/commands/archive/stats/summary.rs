//! `damier stats summary`.

use std::collections::BTreeMap;

use anyhow::Result;
use damier_rules::{Side, Variant};
use rustc_hash::FxHashMap;

use super::{
    Played, Source,
    groups::Group,
    named,
    openings::{self, Opening, Openings},
    page,
};
use crate::{
    commands::archive::results::Results,
    input::Tally,
    output::{Format, Formats, OutputArgs, RowWriter, row},
};

/// Games, results, players and dates for each variant
///
/// As HTML it is one page that draws the results by year, the lengths of games and the openings.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier stats summary archive/
  damier stats summary archive/ -o summary.html")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs<RowsOrPage>,
}

#[derive(Clone, Debug)]
struct RowsOrPage;

impl Formats for RowsOrPage {
    const ALL: &[Format] = &[Format::Table, Format::Csv, Format::Json, Format::Xlsx, Format::Html];
}

/// The games of one variant.
#[derive(Default)]
pub struct Summary {
    pub all: Group,
    pub events: FxHashMap<String, ()>,
    pub by_year: BTreeMap<usize, Results>,
    /// By the number of moves, each of two plies.
    pub by_length: BTreeMap<usize, Results>,
    pub openings: Openings,
}

impl Summary {
    fn add(&mut self, game: &Played, is_drawn: bool) {
        self.all.add(game);
        if let Some(event) = game.tags.get("Event") {
            named(&mut self.events, event);
        }
        if let Some(date) = game.date.filter(|_| is_drawn) {
            self.by_year.entry(date.year().into()).or_default().add(game.result, Side::White);
        }
        if let Some(line) = game.line.as_ref().filter(|_| is_drawn) {
            let moves = line.moves().len().div_ceil(2);
            self.by_length.entry(moves).or_default().add(game.result, Side::White);
            if let Some(opening) = Opening::of(line, openings::PLIES) {
                self.openings.add(opening, game.result);
            }
        }
    }
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let (format, sink) = (self.output.format()?, self.output.open(&games.paths)?);
        let mut variants: BTreeMap<Variant, Summary> = BTreeMap::new();
        let tally = games.for_each(|game| {
            variants.entry(game.variant).or_default().add(game, format == Format::Html);
        })?;
        if format == Format::Html {
            return page::write(sink, &self.source.input.paths, &variants, &tally).map(|()| tally);
        }
        let columns = [&["variant"][..], &Group::COLUMNS, &["events", "plies"]].concat();
        let mut rows = RowWriter::new(sink, format, &columns)?;
        for (variant, Summary { all, events, .. }) in variants {
            let more = row![events.len(), all.plies.sum];
            rows.write(&[&row![variant][..], &all.cells(), &more].concat())?;
        }
        rows.finish().map(|()| tally)
    }
}
