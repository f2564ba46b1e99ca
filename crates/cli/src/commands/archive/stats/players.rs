//! `damier stats players`.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use damier_rules::{Side, Variant};
use rustc_hash::FxHashMap;

use super::{Played, Source, named};
use crate::{
    commands::archive::results::{Mean, Results},
    input::Tally,
    output::{Cell, OutputArgs, row},
};

/// The rating difference that a perfect score stands for.
const MOST_DIFFERENCE: f64 = 800.0;

pub type ByName<T> = FxHashMap<String, T>;

/// Games, score and performance rating of each player
///
/// A win scores 1 and a draw a half, in every variant. The performance rating comes from the
/// finished games against rated opponents.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats players archive/ --min-games 20 -o players.xlsx")]
pub struct Args {
    /// Leave out players with fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Default)]
struct Player {
    results: Results,
    rating: Mean,
    against_rated: Results,
    opponents: Mean,
}

impl Player {
    fn add(&mut self, game: &Played, side: Side) {
        self.results.add(game.result, side);
        self.rating.add(game.tags.rating(side));
        if let Some(rating) = game.tags.rating(!side).filter(|_| !game.result.winner().is_empty()) {
            self.against_rated.add(game.result, side);
            self.opponents.add(Some(rating));
        }
    }

    /// The rating at which Elo's formula expects the score against the average opponent.
    fn performance(&self) -> f64 {
        let share = self.against_rated.share();
        let difference = 400.0 * (share / (1.0 - share)).log10();
        self.opponents.value() + difference.clamp(-MOST_DIFFERENCE, MOST_DIFFERENCE)
    }
}

pub const RECORD: [&str; 6] = ["games", "wins", "draws", "losses", "score", "percent"];

pub fn record(results: &Results) -> Vec<Cell<'static>> {
    [&results.cells()[..], &[Cell::decimal(results.points(), 1), results.percent()]].concat()
}

/// The sides of a game whose players are named.
pub(super) fn named_sides(game: &Played) -> impl Iterator<Item = (Side, &str)> {
    let sides = Side::BOTH.into_iter().map(|side| (side, game.tags.player(side)));
    sides.filter(|(_, name)| !name.is_empty())
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let ratings = ["rating", "rated_games", "opponent_rating", "performance"];
        let columns = [&["variant", "player"][..], &RECORD, &ratings].concat();
        let mut rows = self.output.rows(&games.paths, &columns)?;
        let mut variants: BTreeMap<Variant, ByName<Player>> = BTreeMap::new();
        let tally = games.for_each(|game| {
            let players = variants.entry(game.variant).or_default();
            named_sides(game).for_each(|(side, name)| named(players, name).add(game, side));
        })?;
        for (&variant, players) in &variants {
            let mut players: Vec<_> = players.iter().collect();
            players.retain(|(_, player)| player.results.games >= self.min_games);
            players.sort_by_key(|&(name, Player { results, .. })| {
                (Reverse(results.games), Reverse(2 * results.wins + results.draws), name)
            });
            for (name, player) in players {
                let ratings = row![
                    Cell::decimal(player.rating.value(), 0),
                    player.against_rated.games,
                    Cell::decimal(player.opponents.value(), 0),
                    Cell::decimal(player.performance(), 0),
                ];
                rows.write(
                    &[&row![variant, name][..], &record(&player.results), &ratings].concat(),
                )?;
            }
        }
        rows.finish().map(|()| tally)
    }
}
