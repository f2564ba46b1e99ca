//! Endings whose result an error gave away.

use damier_engine::Phase;
use damier_language::{Language, say};

use super::games::{Played, Slip};

/// From these expected results on, an ending counts as won, and as drawn.
const WON: f64 = 0.85;
const DRAWN: f64 = 0.4;

/// The error after which a won ending was not won, or a drawn one was lost.
pub(super) fn thrown_away(game: Played) -> Option<Slip> {
    let results = game.results();
    let spoils = |slip: &Slip, level: f64| {
        let (before, after) = (slip.step.expected(), slip.step.expected() - slip.loss());
        Phase::of(slip.step.position()) == Phase::Endgame && before >= level && after < level
    };
    let last =
        |level, has_cost| game.errors().filter(|slip| has_cost && spoils(slip, level)).last();
    last(WON, results.draws + results.losses > 0).or_else(|| last(DRAWN, results.losses > 0))
}

pub(super) fn sentence(slip: &Slip, language: Language) -> String {
    let standing = if slip.step.expected() >= WON { "won" } else { "drawn" };
    let result = if slip.game.results().losses > 0 { "loss" } else { "draw" };
    say!(language, "report-ending", standing = standing, result = result, move = slip.name())
}
