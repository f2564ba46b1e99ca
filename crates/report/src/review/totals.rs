//! A batch of reviews in a sentence.

use std::time::Duration;

use damier_engine::review::{Judgement, Reviewer, Tally};
use damier_language::{Language, say};
use damier_output::{count, grouped};
use damier_rules::Side;

use super::ReviewedGame;

/// Who searches, and how hard: `damier 0.1.0 at 50,000 nodes a position`, or `at normal effort`.
pub fn method(reviewer: &Reviewer, language: Language) -> String {
    let effort = reviewer.effort();
    let program = reviewer.external().and_then(|pool| pool.launch().program_name());
    let with = program
        .map(|name| {
            format!(" {}", say!(language, "review-method-with", program = name.to_string()))
        })
        .unwrap_or_default();
    let digits = |number| {
        grouped(number).replace(',', if language == Language::English { "," } else { "\u{a0}" })
    };
    let limits = [
        effort.level.nodes.map(|nodes| {
            say!(language, "review-method-nodes", count = nodes, digits = digits(nodes))
        }),
        effort.level.depth.map(|depth| say!(language, "review-method-depth", depth = depth)),
        effort.level.move_time.map(|time| format!("{} s", time.as_secs_f64())),
    ];
    let parts = [
        Some(say!(
            language,
            "review-method",
            program = format!("damier {}{with}", env!("CARGO_PKG_VERSION")),
            effort = effort.preset.map_or("fixed", |preset| preset.name()),
            limits = limits
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(&format!(" {} ", say!(language, "or"))),
        )),
        (effort.lines > 1).then(|| say!(language, "review-method-lines", count = effort.lines)),
        effort.draw_moves.map(|moves| say!(language, "review-method-draw", count = moves)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The counts of a batch.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    games: u64,
    positions: u64,
    cached: u64,
    tally: Tally,
}

impl Totals {
    /// Counts a game or a position, which may have come from the cache.
    pub fn add(&mut self, reviewed: &ReviewedGame, is_cached: bool) {
        match reviewed.lone_step() {
            Some(_) => self.positions += 1,
            None => self.games += 1,
        }
        self.cached += u64::from(is_cached);
        self.tally += Side::BOTH.into_iter().map(|side| reviewed.review.tally(side)).sum();
    }

    /// `Analysed 3 games in 0.4 s: 5 errors in 212 unforced moves, 1 blunder among them.`
    pub fn sentence(&self, took: Duration) -> String {
        let (games, positions) = (count(self.games, "game"), count(self.positions, "position"));
        let what = match (self.games, self.positions) {
            (_, 0) => games,
            (0, _) => positions,
            _ => format!("{games} and {positions}"),
        };
        let mut text = format!("Analysed {what} in {:.1} s", took.as_secs_f64());
        if self.cached > 0 {
            text += &format!(" ({} from the cache)", self.cached);
        }
        if self.games > 0 {
            let errors = count(self.tally.errors(), "error");
            let blunders = count(self.tally.count(Judgement::Blunder), "blunder");
            let moves = count(self.tally.moves(), "unforced move");
            text += &format!(": {errors} in {moves}, {blunders} among them");
        }
        text + "."
    }
}
