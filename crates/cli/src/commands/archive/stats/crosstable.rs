//! `damier stats crosstable`.

use std::{cmp::Reverse, collections::BTreeMap, io::Write};

use anyhow::Result;
use damier_pdn::GameResult;
use damier_rules::{Side, Variant};
use rustc_hash::FxHashMap;

use super::{Played, Source, named};
use crate::{
    console,
    input::Tally,
    output::{Cell, Format, OutputArgs, RowWriter, Sink, printable, row},
};

/// An event with more players gets its standings without the grid.
const WIDEST_GRID: usize = 200;

const STANDING: [&str; 5] = ["rank", "player", "games", "score", "sonneborn_berger"];

/// The standings and cross-table of each event
///
/// The column headed 3 holds each player's results against the player ranked third: 1, ½, 0, or *
/// for a game without a result. Ties are broken by the Sonneborn-Berger score.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  damier stats crosstable archive/ --event \"club championship\""
)]
pub struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

/// Each player's opponents, with the half points scored against each in the order of play.
#[derive(Default)]
struct Event(FxHashMap<String, Vec<(String, Option<u64>)>>);

struct Standing<'a> {
    player: &'a str,
    meetings: &'a [(String, Option<u64>)],
    halves: u64,
    /// The Sonneborn-Berger score in quarter points.
    quarters: u64,
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let sink = self.output.open(&games.paths)?;
        let mut variants: BTreeMap<Variant, FxHashMap<String, Event>> = BTreeMap::new();
        let tally = games.for_each(|game| {
            if !game.tags.white().is_empty() && !game.tags.black().is_empty() {
                named(variants.entry(game.variant).or_default(), game.tags.event()).add(game);
            }
        })?;
        let mut events = Vec::new();
        for (&variant, named) in &variants {
            events.extend(named.iter().map(|(name, event)| (variant, name.as_str(), event)));
        }
        events.sort_by_key(|&(variant, name, _)| (variant, name));
        for (_, name, _) in events.iter().filter(|(.., event)| event.width() == 0) {
            console::warn(format_args!(
                "{name:?} has over {WIDEST_GRID} players, and gets no grid"
            ));
        }
        match self.output.format()? {
            Format::Table => write_apart(sink, &events),
            format => write_together(sink, format, &events),
        }
        .map(|()| tally)
    }
}

fn write_apart(mut sink: Sink, events: &[(Variant, &str, &Event)]) -> Result<()> {
    for &(variant, name, event) in events {
        let name = if name.is_empty() { "No event" } else { name };
        writeln!(sink, "{} ({variant})", printable(name))?;
        let mut rows = open(sink, Format::Table, &[], event.width())?;
        event.write(&[], event.width(), &mut rows)?;
        sink = rows.into_sink()?;
        writeln!(sink)?;
    }
    sink.finish()
}

fn write_together(sink: Sink, format: Format, events: &[(Variant, &str, &Event)]) -> Result<()> {
    let width = events.iter().map(|(.., event)| event.width()).max().unwrap_or(0);
    let mut rows = open(sink, format, &["variant", "event"], width)?;
    for &(variant, name, event) in events {
        event.write(&row![variant, name], width, &mut rows)?;
    }
    rows.finish()
}

fn open(sink: Sink, format: Format, first: &[&str], width: usize) -> Result<RowWriter> {
    let ranks: Vec<String> = (1..=width).map(|rank| rank.to_string()).collect();
    let columns = first.iter().copied().chain(STANDING).chain(ranks.iter().map(String::as_str));
    RowWriter::new(sink, format, &columns.collect::<Vec<_>>())
}

impl Event {
    fn add(&mut self, game: &Played) {
        for side in Side::BOTH {
            let halves = match game.result {
                GameResult::Win(winner) => Some(if winner == side { 2 } else { 0 }),
                GameResult::Draw => Some(1),
                GameResult::DoubleForfeit => Some(0),
                GameResult::Unknown => None,
            };
            let opponent = game.tags.player(!side).to_owned();
            named(&mut self.0, game.tags.player(side)).push((opponent, halves));
        }
    }

    fn width(&self) -> usize {
        if self.0.len() <= WIDEST_GRID { self.0.len() } else { 0 }
    }

    fn standings(&self) -> Vec<Standing<'_>> {
        let total = |games: &[(String, Option<u64>)]| games.iter().filter_map(|met| met.1).sum();
        let halves: FxHashMap<&str, u64> =
            self.0.iter().map(|(player, games)| (player.as_str(), total(games))).collect();
        let mut standings = Vec::new();
        for (player, meetings) in &self.0 {
            let weighed = meetings.iter().map(|(other, won)| halves[&**other] * won.unwrap_or(0));
            let (halves, quarters) = (halves[&**player], weighed.sum());
            standings.push(Standing { player, meetings, halves, quarters });
        }
        standings.sort_by_key(|row| (Reverse((row.halves, row.quarters)), row.player));
        standings
    }

    fn write(&self, first: &[Cell], width: usize, rows: &mut RowWriter) -> Result<()> {
        let standings = self.standings();
        let ranks: FxHashMap<&str, usize> =
            standings.iter().map(|row| row.player).zip(0..).collect();
        for (rank, standing) in standings.iter().enumerate() {
            let mut grid = vec![Vec::new(); width];
            if self.width() > 0 {
                grid[rank].push("×");
                for (other, halves) in standing.meetings {
                    grid[ranks[&**other]].push(halves.map_or("*", |n| ["0", "½", "1"][n as usize]));
                }
            }
            let mut cells = first.to_vec();
            cells.extend(row![rank + 1, standing.player, standing.meetings.len()]);
            cells.push(Cell::decimal(standing.halves as f64 / 2.0, 1));
            cells.push(Cell::decimal(standing.quarters as f64 / 4.0, 2));
            cells.extend(grid.iter().map(|results| Cell::from(results.join(" "))));
            rows.write(&cells)?;
        }
        Ok(())
    }
}
