//! `damier stats endings`.

use std::{cmp::Reverse, collections::BTreeMap};

use anyhow::Result;
use damier_pdn::Game;
use damier_rules::{Material, Side};

use crate::{
    commands::archive::results::Results,
    input::{Found, InputArgs, Tally},
    output::{Cell, OutputArgs, row},
};

/// The endings that games reached, and how they came out
///
/// The stronger side is written first, whatever its colour, and the results are that side's; in a
/// level ending they are White's. A game counts once for each material that it had in a position
/// without a capture to make.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats endings archive/ --pieces 5 --min-games 10")]
pub struct Args {
    /// The most pieces in an ending
    #[arg(long, value_name = "N", default_value_t = 6)]
    pieces: u32,

    /// Leave out endings reached in fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let road = self.input.road()?;
        let columns =
            ["variant", "material", "pieces", "games", "wins", "draws", "losses", "percent"];
        let mut rows = self.output.rows(&self.input.paths, &columns)?;
        let mut endings: BTreeMap<_, Results> = BTreeMap::new();
        let find =
            |Found { game, .. }: Found<Game>| (game.variant(), game.result, self.endings(&game));
        let tally = road.scan("Counting", find, |_, (variant, result, reached)| {
            for (material, stronger) in reached {
                endings.entry((variant, material)).or_default().add(result, stronger);
            }
            Ok(())
        })?;
        let mut endings: Vec<_> = endings.into_iter().collect();
        endings.retain(|(_, results)| results.games >= self.min_games);
        endings.sort_by_key(|&((variant, _), results)| (variant, Reverse(results.games)));
        for ((variant, material), results) in endings {
            let ending = row![variant, Cell::display(material), material.total()];
            rows.write(&[&ending[..], &results.cells(), &[results.percent()]].concat())?;
        }
        rows.finish().map(|()| tally)
    }

    /// Each material with the stronger side first, and that side.
    fn endings(&self, game: &Game) -> Vec<(Material, Side)> {
        let mut reached: Vec<(Material, Side)> = Vec::new();
        for position in game.line.positions().filter(|p| p.occupied().len() <= self.pieces) {
            let material = position.material();
            let strength = |side| (material.pieces(side), material.kings(side));
            let ending = match strength(Side::Black) > strength(Side::White) {
                true => (material.swapped(), Side::Black),
                false => (material, Side::White),
            };
            let is_new = reached.iter().rev().all(|&(known, _)| known != ending.0);
            if is_new && ending.0.pieces(Side::Black) > 0 && !position.can_capture() {
                reached.push(ending);
            }
        }
        reached
    }
}
