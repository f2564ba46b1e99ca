//! What the check of a problem found.

use damier_engine::Score;
use damier_rules::Move;
use damier_tablebase::Ruling;

use super::Truth;
use crate::{Theme, names::keywords};

/// The worst that can be said of a problem.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Soundness {
    /// The result and the solution hold, and no other way was found.
    Sound,
    /// The search could not tell.
    Unproven,
    /// The solver has another way.
    Dual,
    /// The result or the solution does not hold.
    Refuted,
}

keywords!(Soundness, "verdict");

/// Play that leaves the stated solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Branch {
    /// How many moves of the solution come first.
    pub shared_plies: usize,
    /// The other move, and the best play after it.
    pub moves: Vec<Move>,
    /// The score for the solver.
    pub score: Score,
}

/// What the check of a problem found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Whether the stated result holds, by whatever moves.
    pub result: Truth,
    /// Whether the stated solution achieves it against every defence, if there is a solution.
    pub solution: Option<Truth>,
    /// Whether tables or the end of the game settle `result`, and not the size of a score.
    pub is_exact: bool,
    /// What the rules that count moves made of the tables' result at the start.
    pub ruling: Ruling,
    /// The score for the solver at the start.
    pub score: Score,
    /// The stated solution, or without one the engine's best play.
    pub line: Vec<Move>,
    /// The themes of that line.
    pub themes: Vec<Theme>,
    /// Other moves of the solver that succeed too.
    pub duals: Vec<Branch>,
    /// Other orders of the same moves, other landing squares at the finish, and losses of time.
    pub minor_duals: Vec<Branch>,
    /// The first defence that defeats the solution. It comes after the last move if the stated line
    /// itself leads nowhere.
    pub refutation: Option<Branch>,
    /// The defences and rival moves that the search could not settle.
    pub doubts: Vec<Branch>,
}

impl Report {
    /// One that knows only the result.
    pub(super) fn new(result: Truth, score: Score) -> Report {
        let (line, themes, duals, minor_duals, doubts) = Default::default();
        let (solution, is_exact, refutation) = (None, false, None);
        Report {
            result,
            solution,
            is_exact,
            ruling: Ruling::Stands,
            score,
            line,
            themes,
            duals,
            minor_duals,
            refutation,
            doubts,
        }
    }

    /// The worst that can be said of the problem.
    pub fn soundness(&self) -> Soundness {
        match self.result.min(self.solution.unwrap_or(Truth::Holds)) {
            Truth::Fails => Soundness::Refuted,
            _ if !self.duals.is_empty() => Soundness::Dual,
            Truth::Holds if self.doubts.is_empty() => Soundness::Sound,
            _ => Soundness::Unproven,
        }
    }
}
