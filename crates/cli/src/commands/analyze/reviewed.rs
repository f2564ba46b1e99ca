//! A reviewed game, and the totals per player.

use std::collections::BTreeMap;

use damier_engine::{
    Line, Score,
    review::{Review, Step, Tally},
};
use damier_pdn::{Game, GameResult};
use damier_rules::{Position, Side, Variant};

/// A game, or a position without moves, with what the engine made of it.
pub struct Reviewed {
    /// Empty for `--fen`.
    pub file: String,
    pub number: usize,
    pub game: Game,
    pub review: Review,
}

impl Reviewed {
    /// The step of a position that has no moves after it.
    pub fn lone_step(&self) -> Option<&Step> {
        match self.review.steps() {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Each move's ply, from 1, with its step.
    pub fn plies(&self) -> impl Iterator<Item = (usize, &Step)> {
        (1..).zip(self.review.steps()).filter(|(_, step)| step.played().is_some())
    }

    /// A side's player, or else the side's name.
    pub fn name(&self, side: Side) -> &str {
        self.game.tags.get(side.title()).unwrap_or(side.title())
    }
}

/// The best lines of a step, without the played move's if that is not among them.
pub fn best_lines(step: &Step, count: usize) -> &[Line] {
    let lines = &step.analysis().lines;
    &lines[..count.min(lines.len())]
}

/// A score of the side to move, as White sees it.
pub fn for_white(score: Score, position: &Position) -> Score {
    if position.turn() == Side::White { score } else { -score }
}

#[derive(Default)]
pub struct Record {
    pub games: u64,
    /// Wins, draws and losses.
    pub results: [u64; 3],
    pub tally: Tally,
}

/// Every named player's record, apart for each variant.
#[derive(Default)]
pub struct Players(BTreeMap<(Variant, String), Record>);

impl Players {
    pub fn add(&mut self, reviewed: &Reviewed) {
        let game = &reviewed.game;
        for side in Side::BOTH.into_iter().filter(|_| reviewed.lone_step().is_none()) {
            let Some(name) = game.tags.get(side.title()) else { continue };
            let record = self.0.entry((game.variant(), name.to_owned())).or_default();
            record.games += 1;
            record.tally += reviewed.review.tally(side);
            match game.result {
                GameResult::Win(winner) if winner == side => record.results[0] += 1,
                GameResult::Draw => record.results[1] += 1,
                GameResult::Win(_) | GameResult::DoubleForfeit => record.results[2] += 1,
                GameResult::Unknown => {}
            }
        }
    }

    /// By variant, and the most accurate first.
    pub fn ranked(&self) -> Vec<(Variant, &str, &Record)> {
        let accuracy = |record: &Record| record.tally.accuracy().unwrap_or(0.0);
        let mut ranked: Vec<_> = self
            .0
            .iter()
            .map(|((variant, name), record)| (*variant, name.as_str(), record))
            .collect();
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(accuracy(b.2).total_cmp(&accuracy(a.2))));
        ranked
    }
}
