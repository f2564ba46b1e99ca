//! The check of a whole problem: its result, its solution, and rival moves.

use damier_engine::{Engine, Limits, SearchError};
use damier_rules::{Move, Position};

use super::{Claim, Problem, Report, Truth, checker::Checker};
use crate::{
    Theme,
    line::Play,
    proof::{Gain, search},
    threshold::Threshold,
};

/// The most rivals that are named at one move.
const MOST_RIVALS: usize = 4;

impl Problem {
    /// The size of the searches of a check unless another is chosen, and of those by which the
    /// trainer judges a move.
    pub const NODES: u64 = 1_000_000;

    /// A bare position, taken to claim a win for the side that a search of `nodes` favours.
    ///
    /// # Errors
    /// As [`Problem::check`].
    pub fn unstated(
        engine: &mut Engine,
        position: Position,
        nodes: u64,
    ) -> Result<Problem, SearchError> {
        engine.clear();
        let best = search(engine, &position, Limits::default().nodes(nodes))?;
        let is_lost = best.is_none_or(|best| best.score < -Claim::Win.no_rival());
        let solver = if is_lost { !position.turn() } else { position.turn() };
        Ok(Problem { position, solver, claim: Claim::Win, solution: vec![], alternatives: vec![] })
    }

    /// Checks the result and the solution, with searches of `nodes` each. The engine is cleared
    /// first.
    ///
    /// # Errors
    /// If a tablebase is damaged, or the engine is for another variant.
    ///
    /// # Panics
    /// It may if a move of the solution is not legal.
    pub fn check(&self, engine: &mut Engine, nodes: u64) -> Result<Report, SearchError> {
        if let Claim::Avoid(_) = self.claim {
            return self.check_avoiding(engine, nodes);
        }
        engine.clear();
        let mut checker = Checker { problem: self, engine, nodes, line: self.solution.clone() };
        let checked = if self.solution.is_empty() { None } else { Some(checker.walk_back()?) };
        let (root, best) = checker.look(0, None)?;
        let mut report = Report::new(self.claim.judge(&root), root.score);
        report.ruling = best.as_ref().map(|best| best.ruling).unwrap_or_default();
        report.is_exact = root.is_exact;
        match checked {
            Some(checked) => checked.add_to(&mut report),
            None => {
                checker.line = best.map(|best| self.up_to_the_gain(best.moves)).unwrap_or_default()
            }
        }
        // Without a stated solution, only the key move is tested for rivals.
        let tested_plies = self.solution.len().max(1).min(checker.line.len());
        for ply in (0..tested_plies).filter(|ply| self.is_solvers(*ply)) {
            if report.result != Truth::Fails && report.solution != Some(Truth::Fails) {
                let rivals = checker.rivals(ply, |found| found.len() == MOST_RIVALS)?;
                rivals.into_iter().for_each(|rival| rival.add_to(&mut report));
            }
        }
        report.themes =
            Theme::of_line(&self.position, &checker.line, self.solver, self.claim.objective());
        Ok(Report { line: checker.line, ..report })
    }

    /// The engine's line without the mopping up, which has no bearing on the themes.
    fn up_to_the_gain(&self, mut line: Vec<Move>) -> Vec<Move> {
        let has_paid = |&length: &usize| {
            let play = Play { solver: self.solver, ..Play::new(&self.position, &line[..length]) };
            let gain = Gain::of(&play, &play.end(), Threshold::Survival);
            self.is_solvers(length - 1)
                && !play.end().can_capture()
                && gain.is_some_and(Gain::is_plain)
        };
        line.truncate((1..line.len()).find(has_paid).unwrap_or(line.len()));
        line
    }
}
