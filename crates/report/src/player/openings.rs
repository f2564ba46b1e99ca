//! A player's openings, and how they scored.

use std::{cmp::Reverse, collections::BTreeMap};

use damier_archive::Results;
use damier_language::Language;
use damier_rules::Side;

use super::games::{Played, percent};
use crate::words;

const PLIES: usize = 2;
const SHOWN: usize = 8;
/// The games that it takes for a score to mean something.
const ENOUGH: u64 = 3;
/// An opening is a weakness if it scores so much less than the player does in all.
const WEAKNESS: f64 = 0.15;

pub(super) struct Opening {
    pub name: String,
    side: Side,
    pub results: Results,
}

/// The commonest first. One without a name goes by its first moves, and a game from a setup has none.
pub(super) fn of(games: &[Played]) -> Vec<Opening> {
    let mut counts = BTreeMap::<_, Results>::new();
    for Played { reviewed, side } in games.iter().filter(|it| !it.reviewed.game.has_setup()) {
        let (game, line) = (&reviewed.game, &reviewed.game.line);
        let first =
            line.plies().take(PLIES).map(|ply| ply.position.move_name(ply.played).to_string());
        let family = reviewed.opening.as_deref().and_then(|name| name.split(':').next());
        let name = family.map_or_else(|| first.collect::<Vec<_>>().join(" "), String::from);
        counts.entry((*side, name)).or_default().add(game.result, *side);
    }
    let mut openings: Vec<_> =
        counts.into_iter().map(|((side, name), results)| Opening { name, side, results }).collect();
    openings.sort_by_key(|opening| Reverse(opening.results.games));
    openings
}

/// A heading and the rows, or nothing.
pub(super) fn table(openings: &[Opening], language: Language) -> Vec<Vec<String>> {
    let heading =
        ["phase-opening", "report-colour", "review-games", "review-results", "report-score"];
    let heading = openings.first().map(|_| heading.map(|id| language.say(id, Vec::new())));
    let rows = openings.iter().take(SHOWN).map(|Opening { name, side, results }| {
        let Results { games, wins, draws, losses } = *results;
        let score =
            if results.finished() > 0 { format!("{}%", score(results)) } else { "–".to_owned() };
        [
            name.clone(),
            words::side(*side, language),
            games.to_string(),
            format!("{wins} / {draws} / {losses}"),
            score,
        ]
    });
    heading.into_iter().chain(rows).map(Vec::from).collect()
}

pub(super) fn score(results: &Results) -> u32 {
    percent(100.0 * results.share())
}

pub(super) fn are_telling(openings: &[Opening]) -> bool {
    openings.iter().any(|opening| opening.results.finished() >= ENOUGH)
}

pub(super) fn weakest(openings: &[Opening], all: Results) -> Option<&Opening> {
    let is_weak = |it: &&Opening| {
        it.results.finished() >= ENOUGH && it.results.share() + WEAKNESS < all.share()
    };
    openings.iter().filter(is_weak).min_by_key(|opening| score(&opening.results))
}
