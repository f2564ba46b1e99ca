//! The error that a game made in a puzzle's position.

use damier_engine::review::{Reason, Step};
use damier_rules::{Move, Position};

use crate::Puzzle;

/// A move that was played in a game, and why it is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameError {
    /// The move.
    pub played: Move,
    /// The cause.
    pub reason: Reason,
    /// The best play after the move, as far as the point where the cause shows.
    pub refutation: Vec<Move>,
}

impl GameError {
    pub(crate) fn of(step: &Step) -> Option<GameError> {
        let (played, explanation) = step.played().zip(step.explanation())?;
        Some(GameError {
            played,
            reason: explanation.reason,
            refutation: explanation.refutation.clone(),
        })
    }

    /// Whether a move, in a position on the way through the puzzle, repeats this error.
    pub fn is(&self, puzzle: &Puzzle, position: &Position, tried: Move) -> bool {
        position == puzzle.position() && tried == self.played
    }

    /// The refutation, unless the error is a chance missed, which no reply shows.
    pub fn shown_replies(&self) -> &[Move] {
        let is_missed = self.reason.is_missed_chance() && self.reason != Reason::WrongCapture;
        if is_missed { &[] } else { &self.refutation }
    }
}
