//! `damier stats head-to-head`.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use damier_rules::Variant;

use super::{
    Source, named,
    players::{ByName, RECORD, named_sides, record},
};
use crate::{
    commands::archive::results::Results,
    input::Tally,
    output::{OutputArgs, row},
};

/// The record of each player against each opponent
///
/// Every pair has two rows, one for each point of view. With --player, only that player's are kept.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats head-to-head archive/ --player \"player a\"")]
pub struct Args {
    /// Leave out pairs with fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let games = self.source.open()?;
        let columns = [&["variant", "player", "opponent"][..], &RECORD].concat();
        let mut rows = self.output.rows(&games.paths, &columns)?;
        let mut variants: BTreeMap<Variant, ByName<ByName<Results>>> = BTreeMap::new();
        let tally = games.for_each(|game| {
            let players = variants.entry(game.variant).or_default();
            for (side, name) in named_sides(game).filter(|_| named_sides(game).count() == 2) {
                named(named(players, name), game.tags.player(!side)).add(game.result, side);
            }
        })?;
        let wanted = &self.source.input.reading.filter.player;
        let mut pairs = Vec::new();
        for (&variant, players) in &variants {
            for (player, opponents) in players {
                if wanted.is_empty() || wanted.iter().any(|name| name.matches(player)) {
                    pairs
                        .extend(opponents.iter().map(|(other, met)| (variant, player, other, met)));
                }
            }
        }
        pairs.retain(|(.., met)| met.games >= self.min_games);
        pairs.sort_by_key(|&(variant, a, b, met)| {
            (variant, Reverse(met.games), a.min(b), a.max(b), a)
        });
        for (variant, player, opponent, met) in pairs {
            rows.write(&[&row![variant, player, opponent][..], &record(met)].concat())?;
        }
        rows.finish().map(|()| tally)
    }
}
