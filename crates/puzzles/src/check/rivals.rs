//! The one rule for a move that a solution does not list. The check, the trainer and the page to
//! solve on all go by it.

use damier_engine::{Engine, Limits, SearchError};
use damier_rules::{Move, Position};

use super::{
    Branch, Claim, Problem, Report, Truth,
    checker::{Checker, branch},
};
use crate::{line::Play, proof::is_same_combination};

/// How an unlisted move compares with the solution, unless it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rivalry {
    /// It succeeds in a way of its own.
    Dual,
    /// It is the solution in another order, or lands elsewhere at the finish.
    Minor,
    /// It succeeds only by coming back.
    WastesTime,
    /// The search cannot tell.
    Doubtful,
}

pub(crate) struct Rival {
    pub rivalry: Rivalry,
    pub branch: Branch,
}

impl Rival {
    pub fn played(&self) -> Move {
        self.branch.moves[0]
    }

    pub(super) fn add_to(self, report: &mut Report) {
        match self.rivalry {
            Rivalry::Dual => report.duals.push(self.branch),
            Rivalry::Minor | Rivalry::WastesTime => report.minor_duals.push(self.branch),
            Rivalry::Doubtful => report.doubts.push(self.branch),
        }
    }
}

impl Problem {
    /// The rivals of a move of `line`, the best first, until there `is_enough` of them.
    pub(crate) fn rivals(
        &self,
        engine: &mut Engine,
        line: Vec<Move>,
        ply: usize,
        nodes: u64,
        is_enough: impl Fn(&[Rival]) -> bool,
    ) -> Result<Vec<Rival>, SearchError> {
        match self.claim {
            Claim::Avoid(_) => Ok(self.unlisted_choices(&self.choices(engine, nodes)?)),
            _ => Checker { problem: self, engine, nodes, line }.rivals(ply, is_enough),
        }
    }
}

impl Checker<'_> {
    pub fn rivals(
        &mut self,
        ply: usize,
        is_enough: impl Fn(&[Rival]) -> bool,
    ) -> Result<Vec<Rival>, SearchError> {
        let Problem { solution, alternatives, claim, .. } = self.problem;
        let mut rest = self.position_at(ply).legal_moves();
        let stated = alternatives.iter().chain([solution, &self.line]);
        let stated: Vec<_> = stated.filter(|line| line.starts_with(&self.line[..ply])).collect();
        rest.retain(|other| stated.iter().all(|line| line.get(ply) != Some(other)));
        // So that the verdict is the same wherever it is asked for.
        self.engine.clear();
        let (floor, mut found) = (claim.no_rival(), Vec::new());
        while !rest.is_empty() && !is_enough(&found) {
            let limits = Limits::default().among(rest.clone()).floor(floor);
            let (assessment, rival) = self.look(ply, Some(limits))?;
            let Some(rival) = rival.filter(|rival| rival.score > floor) else { break };
            let rivalry = match (claim.judge(&assessment), self.is_minor(ply, &rival.moves)) {
                (Truth::Fails, _) => break,
                _ if self.wastes_time(ply, &rival.moves) => Rivalry::WastesTime,
                (_, true) => Rivalry::Minor,
                (Truth::Holds, false) => Rivalry::Dual,
                (Truth::Unproven, false) => Rivalry::Doubtful,
            };
            found.push(Rival { rivalry, branch: branch(ply, Some(&rival), assessment.score) });
            rest.retain(|other| *other != rival.moves[0]);
        }
        Ok(found)
    }

    /// Whether a rival rejoins the solution by force, or only lands elsewhere at the finish. A
    /// generated puzzle must list even those.
    fn is_minor(&self, ply: usize, rival: &[Move]) -> bool {
        let (position, stated) = (self.position_at(ply), &self.line[ply..]);
        let rejoins = |length| {
            let [main, other] = [stated, rival].map(|moves| Play::new(&position, &moves[..length]));
            is_same_combination(&main, &other)
                && (length + 1 >= stated.len() || main.end() == other.end())
        };
        !matches!(self.problem.claim, Claim::Goal(_))
            && (1..=stated.len().min(rival.len())).any(rejoins)
    }

    /// Whether a rival's best line comes back to a position that the solution has had, or reaches
    /// the solution's next one late. Where a draw is the aim, coming back is as good as any.
    fn wastes_time(&self, ply: usize, rival: &[Move]) -> bool {
        let known: Vec<Position> = (0..=ply + 1).map(|plies| self.position_at(plies)).collect();
        let play = Play::new(&known[ply], rival);
        self.problem.claim.objective() != crate::Objective::Draw
            && play
                .plies
                .iter()
                .skip(1)
                .any(|later| known.iter().any(|it| it.repeats(&later.after)))
    }
}
