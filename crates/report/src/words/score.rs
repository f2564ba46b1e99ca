//! A score in words.

use damier_engine::Score;
use damier_language::{Language, say};
use damier_rules::{Position, Side};
use damier_tablebase::Verdict;

/// White's score in men, or the proven result. `score` and `proven` are the mover's.
pub fn verdict(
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
