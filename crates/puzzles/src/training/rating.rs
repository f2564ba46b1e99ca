//! A solver's strength, on the scale of puzzle difficulty.

use std::fmt;

use super::Outcome;
use crate::Difficulty;

/// An Elo rating that moves fast at first and then settles. It displays as a whole number.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The difficulty at which the solver succeeds half the time.
    pub points: f64,
    /// The puzzles that it rests on.
    pub puzzles: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { points: 1_000.0, puzzles: 0 }
    }
}

impl Rating {
    /// The rating after a first attempt at a puzzle. Solving with a hint is half a success.
    pub(super) fn after(self, difficulty: Difficulty, outcome: Outcome) -> Rating {
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(difficulty.0) - self.points) / 400.0));
        let achieved = match outcome {
            Outcome::Solved => 1.0,
            Outcome::Hinted => 0.5,
            Outcome::Failed => 0.0,
        };
        let step = (1_200.0 / (f64::from(self.puzzles) + 6.0)).max(24.0);
        Rating {
            points: self.points + step * (achieved - expected),
            puzzles: self.puzzles.saturating_add(1),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}", self.points)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_strong_and_a_weak_solver_within_forty_puzzles() {
        for strength in [600.0, 1_800.0] {
            let mut rating = Rating::default();
            for _ in 0..40 {
                let outcome =
                    if rating.points < strength { Outcome::Solved } else { Outcome::Failed };
                rating = rating.after(Difficulty(rating.points as u16), outcome);
            }
            assert!((rating.points - strength).abs() < 30.0, "{rating}");
        }
    }
}
