//! The searches along a problem's solution: other defences.

use damier_engine::{Engine, Limits, Line, Score, SearchError};
use damier_rules::{Game, Move, Position};

use super::{Branch, Problem, Report, Truth, claim::Assessment};
use crate::{line::after, proof::search_game};

const LONGEST_BRANCH: usize = 9;

/// What the last position and the other defences say of a solution.
pub(super) struct SolutionCheck {
    truth: Truth,
    /// Whether every defence was settled by tables or the end of the game.
    is_exact: bool,
    /// The defences that the solution does not clearly beat, earliest first.
    escapes: Vec<(Truth, Branch)>,
}

impl SolutionCheck {
    pub fn add_to(self, report: &mut Report) {
        report.solution = Some(self.truth);
        if report.is_exact && report.result == Truth::Fails {
            report.solution = Some(Truth::Fails);
        } else if self.truth == Truth::Holds {
            report.is_exact |= self.is_exact;
            report.result = Truth::Holds;
        } else if self.truth == Truth::Unproven && !report.is_exact {
            // A search from the start may be blind to the very combination that is claimed.
            report.result = report.result.max(Truth::Unproven);
        }
        for (truth, branch) in self.escapes {
            match truth {
                Truth::Fails => _ = report.refutation.get_or_insert(branch),
                _ => report.doubts.push(branch),
            }
        }
    }
}

pub(super) struct Checker<'a> {
    pub problem: &'a Problem,
    pub engine: &'a mut Engine,
    pub nodes: u64,
    pub line: Vec<Move>,
}

impl Checker<'_> {
    pub fn walk_back(&mut self) -> Result<SolutionCheck, SearchError> {
        let mut checked =
            SolutionCheck { truth: Truth::Holds, is_exact: true, escapes: Vec::new() };
        for ply in (0..=self.line.len()).rev() {
            let mut others = self.position_at(ply).legal_moves().to_vec();
            if let Some(stated) = self.line.get(ply) {
                others.retain(|other| other != stated);
                if self.problem.is_solvers(ply) || others.is_empty() {
                    continue;
                }
            }
            let (assessment, best) = self.look(ply, Some(Limits::default().among(others)))?;
            let truth = self.problem.claim.judge(&assessment);
            checked.truth = checked.truth.min(truth);
            checked.is_exact &= assessment.is_exact;
            if truth != Truth::Holds {
                checked.escapes.insert(0, (truth, branch(ply, best.as_ref(), assessment.score)));
            }
        }
        Ok(checked)
    }

    pub fn look(
        &mut self,
        ply: usize,
        limits: Option<Limits>,
    ) -> Result<(Assessment, Option<Line>), SearchError> {
        let mut game = Game::new(self.problem.position);
        self.line[..ply].iter().for_each(|&played| game.play(played));
        let best = search_game(self.engine, &game, limits.unwrap_or_default().nodes(self.nodes))?;
        Ok((
            Assessment::new(self.engine, game.position(), best.as_ref(), self.problem.solver)?,
            best,
        ))
    }

    pub fn position_at(&self, ply: usize) -> Position {
        after(&self.problem.position, &self.line[..ply])
    }
}

pub(super) fn branch(shared_plies: usize, line: Option<&Line>, score: Score) -> Branch {
    let moves = line.iter().flat_map(|line| &line.moves).take(LONGEST_BRANCH);
    Branch { shared_plies, moves: moves.copied().collect(), score }
}
