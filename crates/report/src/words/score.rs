//! A score in words.

use damier_engine::{Line, Score, review::Step};
use damier_language::{Language, say};
use damier_rules::{Position, Side};
use damier_tablebase::Verdict;

/// White's score in a line, or its proven result, with the rule if one draws it.
pub fn line_verdict(line: &Line, position: &Position, language: Language) -> String {
    match line.ruling.drawn_by() {
        Some(moves) => say!(language, "drawn-by-rule", count = moves),
        None => verdict(line.score, line.proven, position, language),
    }
}

/// The same on the best line of a position in a review.
pub fn step_verdict(step: &Step, language: Language) -> String {
    match step.analysis().best() {
        Some(best) => line_verdict(best, step.position(), language),
        None => verdict(step.analysis().score(), step.proven(), step.position(), language),
    }
}

/// White's score in men, or the proven result. `score` and `proven` are the mover's.
fn verdict(
    score: Score,
    proven: Option<Verdict>,
    position: &Position,
    language: Language,
) -> String {
    let wins = |side: Side| say!(language, "side-wins", side = side.name());
    match proven {
        None => (if position.turn() == Side::White { score } else { -score })
            .to_string()
            .replace('-', "−"),
        Some(Verdict::Draw) => say!(language, "drawn"),
        Some(Verdict::Win) => wins(position.turn()),
        Some(Verdict::Loss) => wins(!position.turn()),
    }
}
