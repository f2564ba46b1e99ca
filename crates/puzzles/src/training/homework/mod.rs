//! What a pupil sends back from the page to solve on.

mod code;
mod import;
mod ticket;

use std::time::Duration;

pub use code::{BadCode, CodeError};
pub use import::Imported;

use super::Outcome;
use crate::Puzzle;

/// One pupil's attempts at one sheet. It needs no other file: the puzzles come with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Homework {
    /// The name that the pupil typed.
    pub pupil: String,
    /// The title of the sheet.
    pub sheet: String,
    /// Each puzzle that was tried, without its game, and the attempts at it in order.
    pub puzzles: Vec<(Puzzle, Vec<HomeworkAttempt>)>,
}

/// One go at a puzzle. A code holds these fields in this order.
#[derive(Clone, Debug, PartialEq, Eq, serde::Deserialize)]
#[non_exhaustive]
pub struct HomeworkAttempt {
    /// When it began, in milliseconds since 1970 by the pupil's clock.
    pub started: u64,
    /// The time spent on it.
    pub seconds: u32,
    /// The hints that were asked for.
    pub hints: u32,
    /// Whether a move of the solution was shown.
    pub was_shown: bool,
    /// The wrong moves that were played.
    pub wrong_moves: Vec<String>,
}

impl HomeworkAttempt {
    /// How it counts, by the trainer's rules.
    pub fn outcome(&self) -> Outcome {
        match self.hints {
            _ if self.was_shown || !self.wrong_moves.is_empty() => Outcome::Failed,
            0 => Outcome::Solved,
            _ => Outcome::Hinted,
        }
    }

    fn took(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }
}
