//! The line of an error beside the line of the better move.

use damier_rules::Side;

use crate::{
    Line, Score,
    review::{
        appraisal::Appraisal,
        course::{Course, KEPT_PLIES},
    },
};

/// What happens within this many plies is the cause. What comes later may be only its result.
pub const SOON: usize = 12;
/// A cause must show within this many plies.
pub const HORIZON: usize = 30;
/// The length of a line that shows a cause at the horizon, and that it lasts.
pub const EVIDENCE_PLIES: usize = HORIZON + KEPT_PLIES;
/// The expected result from which a side stands better.
pub const BETTER: f64 = 0.57;

pub struct Comparison<'a> {
    pub error: &'a Appraisal,
    pub mover: Side,
    pub played_line: &'a Line,
    pub best_line: &'a Line,
    pub played: Course<'a>,
    pub best: Course<'a>,
}

/// One line as the witness of something good for a side, and the other as the line without it.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub side: Side,
    pub with: &'a Course<'a>,
    pub without: &'a Course<'a>,
    /// The side's score in the line that has it.
    pub score: Score,
    /// Whether the side stands better in that line.
    pub is_better: bool,
}

impl<'a> Comparison<'a> {
    pub fn of(error: &'a Appraisal) -> Option<Comparison<'a>> {
        let (best_line, played_line) = error.analysis.best().zip(error.played_line())?;
        let [best, played] =
            [best_line, played_line].map(|line| Course::new(&error.position, &line.moves));
        Some(Comparison {
            error,
            mover: error.position.turn(),
            played_line,
            best_line,
            played,
            best,
        })
    }

    /// What the error lets the opponent have.
    pub fn allowed(&self) -> Case<'_> {
        Case {
            side: !self.mover,
            with: &self.played,
            without: &self.best,
            score: -self.played_line.score,
            is_better: self.error.kept.is_some_and(|kept| 1.0 - kept >= BETTER),
        }
    }

    /// What the better move would have brought.
    pub fn missed(&self) -> Case<'_> {
        Case {
            side: self.mover,
            with: &self.best,
            without: &self.played,
            score: self.best_line.score,
            is_better: self.error.expected >= BETTER,
        }
    }

    /// Whether what a line shows after `plies` is more than an accident of where the lines end:
    /// both go on, or else the scores differ by half of its `worth` in men.
    pub fn confirms(&self, case: Case, plies: usize, worth: i32) -> bool {
        let drop = self.best_line.score.hundredths() - self.played_line.score.hundredths();
        let goes_on = case.with.len() >= plies + KEPT_PLIES / 2 && case.without.len() >= plies;
        plies <= HORIZON && (goes_on || drop >= 50 * worth)
    }
}
