//! What a session's messages say.

use std::time::SystemTime;

use damier_language::{Language, say};
use damier_puzzles::training::{Outcome, session::Message};
use damier_rules::{Move, Position};
use damier_tablebase::Verdict;

use super::labels::label;
use crate::{
    panel::{Emphasis, Text},
    phrases::numbered_from,
    words,
};

/// A message as one paragraph.
pub fn text(message: &Message, language: Language) -> Text {
    let words = (about_a_move(message, language))
        .or_else(|| about_a_puzzle(message, language))
        .or_else(|| about_an_ending(message, language))
        .or_else(|| about_input(message, language))
        .unwrap_or_else(|| format!("{message:?}"));
    Text::new(words, Emphasis::Toned(message.tone()))
}

fn name(position: &Position, played: &Move) -> String {
    position.move_name(*played).to_string()
}

fn about_a_move(message: &Message, language: Language) -> Option<String> {
    Some(match message {
        Message::Right { is_next_move_forced: true } => say!(language, "train-right-forced"),
        Message::Right { .. } => say!(language, "train-right"),
        Message::AsGood { position, tried } => {
            say!(language, "as-good", move = name(position, tried))
        }
        Message::WastesTime { position, tried } => {
            say!(language, "wastes-time", move = name(position, tried))
        }
        Message::Refuted { position, tried, replies, harm, objective } => {
            words::wrong_move(position, (*tried, replies), (*harm, *objective), language)
        }
        Message::GameError { position, error } => words::game_error(position, error, language),
        Message::ThemeHint(theme) => {
            say!(language, "train-hint", advice = language.name("advice", theme.name()))
        }
        Message::PieceHint { position, wanted, is_last_hint } => {
            let square = position.variant().square_name(wanted.from).to_string();
            let hint = say!(language, "train-hint-piece", square = square);
            if *is_last_hint {
                hint
            } else {
                format!("{hint} {}", say!(language, "train-hint-more"))
            }
        }
        Message::MoveHint { position, wanted } => {
            say!(language, "train-hint-move", move = name(position, wanted))
        }
        _ => return None,
    })
}

fn about_a_puzzle(message: &Message, language: Language) -> Option<String> {
    Some(match message {
        Message::Solved(Outcome::Solved) => say!(language, "train-solved"),
        Message::Solved(Outcome::Hinted) => say!(language, "train-solved-hinted"),
        Message::Solved(Outcome::Failed) => say!(language, "train-solved-failed"),
        Message::Solution { position, line } => {
            say!(language, "train-solution", moves = numbered_from(position, line, 0))
        }
        Message::AlsoRight { position, moves } => {
            words::also_right(position, moves, language) + "."
        }
        Message::Rated { before, after } => {
            let change = format!("{:+.0}", after.points.round() - before.points.round());
            say!(language, "train-rated", rating = after.to_string(), change = change)
        }
        Message::Due(due) => {
            say!(language, "train-comes-back", when = when(*due, SystemTime::now(), language))
        }
        Message::Description { difficulty, themes } => {
            let parts = [difficulty.to_string()].into_iter().chain(words::themes(themes, language));
            say!(language, "train-difficulty", description = parts.collect::<Vec<_>>().join(", "))
        }
        Message::Source(source) => words::origin(source, language)? + ".",
        _ => return None,
    })
}

fn about_an_ending(message: &Message, language: Language) -> Option<String> {
    Some(match *message {
        Message::DrawRulesSetAside => say!(language, "train-rules-set-aside"),
        Message::DrawnByRule(moves) => say!(language, "drawn-by-rule", count = moves) + ".",
        Message::QuickestWin(moves) => say!(language, "train-quickest-win", count = moves),
        Message::StillWinning { moves_left, was_quickest: true } => {
            say!(language, "train-best-move", count = moves_left)
        }
        Message::StillWinning { moves_left, .. } => {
            say!(language, "train-slower-win", count = moves_left)
        }
        Message::StillDrawn { moves_left } => {
            say!(language, "train-still-drawn", count = moves_left)
        }
        Message::Achieved(Verdict::Win) => say!(language, "train-won"),
        Message::Achieved(_) => say!(language, "train-held"),
        Message::Slipped { position, tried, reply, goal, left } => say!(
            language,
            "train-slipped",
            move = name(&position, &tried),
            replies = reply.map_or("none".to_owned(), |reply| name(&position.play(tried), &reply)),
            goal = goal.name(),
            left = left.name(),
        ),
        Message::TooSlow(draw) => {
            say!(language, "train-too-slow", rule = words::draw_rule(draw, language))
        }
        _ => return None,
    })
}

fn about_input(message: &Message, language: Language) -> Option<String> {
    Some(match message {
        Message::PressEnter(action) => {
            say!(language, "train-press-enter", action = label(*action, language))
        }
        Message::TypeAMove(position) => {
            say!(language, "train-type-one-of", moves = position.legal_move_names().join(" "))
        }
        Message::IllegalMove(error) => {
            say!(language, "train-not-played", rule = words::move_error(error, language))
        }
        Message::MayNotMove(rule) => {
            say!(language, "train-may-not-move", rule = words::broken_rule(rule, language))
        }
        Message::CannotMove => say!(language, "train-cannot-move"),
        Message::ClickEndOfCapture => say!(language, "train-click-end"),
        Message::ClickVictim => say!(language, "train-click-victim"),
        _ => return None,
    })
}

/// `now`, `in 10 minutes`, `in 3 days`.
pub fn when(time: SystemTime, now: SystemTime, language: Language) -> String {
    let minutes = time.duration_since(now).map_or(0, |wait| wait.as_secs().div_ceil(60));
    match minutes {
        0 => say!(language, "when-now"),
        1..90 => say!(language, "when-minutes", count = minutes),
        90..1_410 => say!(language, "when-hours", count = (minutes + 30) / 60),
        _ => say!(language, "when-days", count = (minutes + 720) / 1_440),
    }
}
