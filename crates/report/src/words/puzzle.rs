//! What the worksheet, the page and the trainer all say of a puzzle.

use damier_archive::game_name;
use damier_engine::Score;
use damier_language::{Language, say};
use damier_puzzles::{GameError, Kind, Objective, Puzzle, Source, Theme, training::Harm};
use damier_rules::{Move, Position, Side};

/// `White to move and win material`.
pub fn task(objective: Objective, solver: Side, language: Language) -> String {
    say!(language, &format!("task-{objective}"), side = solver.name())
}

pub fn themes(themes: &[Theme], language: Language) -> impl Iterator<Item = String> {
    themes.iter().map(move |theme| language.name("theme", theme.name()))
}

/// The level and the themes, which are shown only with the answer.
pub fn description(puzzle: &Puzzle, language: Language) -> String {
    let level = language.name("level", puzzle.difficulty().level());
    [level].into_iter().chain(themes(puzzle.themes(), language)).collect::<Vec<_>>().join(" · ")
}

/// The game that a puzzle comes from, if anything is known of it.
pub fn origin(source: &Source, language: Language) -> Option<String> {
    let id = match source.kind {
        _ if source.is_off_the_game() => "origin-possible",
        Some(Kind::Played) => "origin-played",
        Some(Kind::Missed) => "origin-missed",
        _ => "origin-arose",
    };
    let game = game_name([&source.white, &source.black], &source.event, &source.date);
    source.names_a_game().then(|| say!(language, id, game = game))
}

pub fn also_right(position: &Position, moves: &[Move], language: Language) -> String {
    say!(language, "also-right", moves = position.move_names(moves).join(", "))
}

/// The game's move with its reason and refutation. It does not give the better move away.
pub fn game_error(position: &Position, error: &GameError, language: Language) -> String {
    say!(
        language,
        "game-error",
        move = position.move_name(error.played).to_string(),
        reason = language.name("reason", error.reason.name()),
        replies = replies(position, error.played, error.shown_replies()),
    )
}

/// Why a move fails.
pub fn wrong_move(
    position: &Position,
    (tried, line): (Move, &[Move]),
    (harm, objective): (Harm, Objective),
    language: Language,
) -> String {
    let (name, replies) = (position.move_name(tried).to_string(), replies(position, tried, line));
    match harm {
        Harm::Pieces(count) => {
            say!(language, "wrong-loses-pieces", move = name, replies = replies, count = count)
        }
        Harm::Game => say!(language, "wrong-loses-game", move = name, replies = replies),
        Harm::Chance(score) => {
            let id = match objective {
                Objective::Draw => "wrong-does-not-hold",
                Objective::Avoid => "wrong-is-an-error",
                _ => "wrong-lets-go",
            };
            say!(language, id, move = name, replies = replies, standing = standing(score, objective))
        }
    }
}

fn replies(position: &Position, tried: Move, line: &[Move]) -> String {
    if line.is_empty() { "none".to_owned() } else { position.play(tried).line_name(line) }
}

/// A short search may not see why a move fails to hold, though a longer one has.
fn standing(score: Score, objective: Objective) -> &'static str {
    match score.hundredths() {
        ..-100 => "losing",
        _ if objective == Objective::Draw => "worse",
        -100..-15 => "worse",
        -15..=15 => "level",
        _ => "better",
    }
}
