//! Testing a problem that someone else composed.
//!
//! The check walks the solution backwards. A solution holds if its last position does and no other
//! defence on the way escapes, so the engine never has to find the whole combination by itself.

mod report;
mod standard;

use damier_engine::{Engine, Limits, Line, SearchError};
use damier_rules::{Move, Position, Side};
pub use report::{Branch, Report, Soundness};
use standard::Finding;
pub use standard::{Claim, Truth};

use crate::{
    Puzzle, Theme,
    bar::Bar,
    line::Play,
    proof::{Gain, after, is_same_combination, search},
};

/// The most rivals that are named at one move.
const MOST_RIVALS: usize = 4;
const LONGEST_BRANCH: usize = 9;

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
        Problem {
            position: *puzzle.position(),
            solver: puzzle.solver(),
            claim: Claim::Goal(puzzle.goal()),
            solution: puzzle.solution().to_vec(),
            alternatives: puzzle.alternatives().to_vec(),
        }
    }
}

impl Problem {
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
    pub fn check(&self, engine: &mut Engine, nodes: u64) -> Result<Report, SearchError> {
        engine.clear();
        let mut checker = Checker { problem: self, engine, nodes, line: self.solution.clone() };
        let walked = if self.solution.is_empty() { None } else { Some(checker.walk_back()?) };
        let (root, best) = checker.look(0, None)?;
        let mut report = Report {
            result: self.claim.judge(&root),
            solution: None,
            is_exact: root.proven.is_some(),
            score: root.score,
            line: vec![],
            themes: vec![],
            duals: vec![],
            minor_duals: vec![],
            refutation: None,
            doubts: vec![],
        };
        match walked {
            Some(walked) => walked.add_to(&mut report),
            None => {
                checker.line = best.map(|best| self.up_to_the_gain(best.moves)).unwrap_or_default()
            }
        }
        // Without a stated solution, only the key move is tested for rivals.
        let tested_plies = self.solution.len().max(1).min(checker.line.len());
        for ply in (0..tested_plies).filter(|ply| self.is_solvers(*ply)) {
            if report.result != Truth::Fails && report.solution != Some(Truth::Fails) {
                checker.find_rivals(ply, &mut report)?;
            }
        }
        report.themes =
            Theme::detect(&self.position, &checker.line, self.solver, self.claim.goal());
        Ok(Report { line: checker.line, ..report })
    }

    /// The engine's line without the mopping up, which has no bearing on the themes.
    fn up_to_the_gain(&self, mut line: Vec<Move>) -> Vec<Move> {
        let has_paid = |&length: &usize| {
            let play = Play { solver: self.solver, ..Play::new(&self.position, &line[..length]) };
            let gain = Gain::of(&play, &play.end(), Bar::Survival);
            self.is_solvers(length - 1)
                && !play.end().can_capture()
                && gain.is_some_and(Gain::is_plain)
        };
        line.truncate((1..line.len()).find(has_paid).unwrap_or(line.len()));
        line
    }

    fn is_solvers(&self, ply: usize) -> bool {
        ply.is_multiple_of(2) == (self.position.turn() == self.solver)
    }
}

/// What the last position and the other defences say of a solution.
struct Walked {
    truth: Truth,
    /// Whether every defence was settled by tables or the end of the game.
    is_exact: bool,
    /// The defences that the solution does not clearly beat, earliest first.
    escapes: Vec<(Truth, Branch)>,
}

impl Walked {
    fn add_to(self, report: &mut Report) {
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

struct Checker<'a> {
    problem: &'a Problem,
    engine: &'a mut Engine,
    nodes: u64,
    line: Vec<Move>,
}

impl Checker<'_> {
    fn walk_back(&mut self) -> Result<Walked, SearchError> {
        let mut walked = Walked { truth: Truth::Holds, is_exact: true, escapes: Vec::new() };
        for ply in (0..=self.line.len()).rev() {
            let mut others = self.position_at(ply).legal_moves().to_vec();
            if let Some(stated) = self.line.get(ply) {
                others.retain(|other| other != stated);
                if self.problem.is_solvers(ply) || others.is_empty() {
                    continue;
                }
            }
            let (finding, best) = self.look(ply, Some(Limits::default().among(others)))?;
            let truth = self.problem.claim.judge(&finding);
            walked.truth = walked.truth.min(truth);
            walked.is_exact &= finding.proven.is_some();
            if truth != Truth::Holds {
                walked.escapes.insert(0, (truth, branch(ply, best.as_ref(), &finding)));
            }
        }
        Ok(walked)
    }

    fn find_rivals(&mut self, ply: usize, report: &mut Report) -> Result<(), SearchError> {
        let mut rest = self.position_at(ply).legal_moves();
        let stated = self.problem.alternatives.iter().chain([&self.line]);
        let stated: Vec<_> = stated.filter(|line| line.starts_with(&self.line[..ply])).collect();
        rest.retain(|other| stated.iter().all(|line| line.get(ply) != Some(other)));
        let floor = self.problem.claim.no_rival();
        for _ in 0..MOST_RIVALS {
            let limits = Limits::default().among(rest.clone()).floor(floor);
            let (finding, rival) = self.look(ply, Some(limits))?;
            let Some(rival) = rival.filter(|rival| rival.score > floor) else { break };
            let found = branch(ply, Some(&rival), &finding);
            match (self.problem.claim.judge(&finding), self.is_minor(ply, &rival.moves)) {
                (Truth::Fails, _) => break,
                (Truth::Holds, true) => report.minor_duals.push(found),
                (Truth::Holds, false) => report.duals.push(found),
                (Truth::Unproven, true) => {}
                (Truth::Unproven, false) => report.doubts.push(found),
            }
            rest.retain(|other| *other != rival.moves[0]);
        }
        Ok(())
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

    fn look(
        &mut self,
        ply: usize,
        limits: Option<Limits>,
    ) -> Result<(Finding, Option<Line>), SearchError> {
        let position = self.position_at(ply);
        let best = search(self.engine, &position, limits.unwrap_or_default().nodes(self.nodes))?;
        Ok((Finding::new(self.engine, &position, best.as_ref(), self.problem.solver)?, best))
    }

    fn position_at(&self, ply: usize) -> Position {
        after(&self.problem.position, &self.line[..ply])
    }
}

fn branch(shared_plies: usize, line: Option<&Line>, finding: &Finding) -> Branch {
    let moves = line.iter().flat_map(|line| &line.moves).take(LONGEST_BRANCH);
    Branch { shared_plies, moves: moves.copied().collect(), score: finding.score }
}
