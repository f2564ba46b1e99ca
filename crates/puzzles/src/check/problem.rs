//! A composed problem.

use damier_rules::{Move, Position, Side};

use super::Claim;
use crate::{Kind, Objective, Puzzle};

/// A position, a claim about it, and perhaps a solution.
#[derive(Clone, Debug)]
pub struct Problem {
    /// Where it starts.
    pub position: Position,
    /// The side that the claim is about, which need not be the side to move.
    pub solver: Side,
    /// What that side is said to achieve.
    pub claim: Claim,
    /// Both sides' moves, all legal. It may be empty.
    pub solution: Vec<Move>,
    /// Other stated lines, each in full. The solver's moves in them are not duals.
    pub alternatives: Vec<Vec<Move>>,
}

impl From<&Puzzle> for Problem {
    fn from(puzzle: &Puzzle) -> Problem {
        // A study is exact, so the size of a score says nothing of its moves.
        let claim = match (puzzle.objective(), puzzle.source.kind) {
            (Objective::Avoid, _) => Claim::Avoid(puzzle.game_error().map(|error| error.played)),
            (Objective::Win, Some(Kind::Study)) => Claim::Win,
            (Objective::Draw, Some(Kind::Study)) => Claim::Draw,
            (objective, _) => objective.into(),
        };
        Problem {
            position: *puzzle.position(),
            solver: puzzle.solver(),
            claim,
            solution: puzzle.solution().to_vec(),
            alternatives: puzzle.alternatives().to_vec(),
        }
    }
}

impl Problem {
    /// Whether the solver moves after this many plies.
    pub(super) fn is_solvers(&self, ply: usize) -> bool {
        ply.is_multiple_of(2) == (self.position.turn() == self.solver)
    }
}
