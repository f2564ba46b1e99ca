//! The answer to a move that is not in a puzzle's solution.

use damier_engine::{Engine, Limits, Score, SearchError};
use damier_rules::{Game, Move, Position, Side};

use crate::{
    Attempt, Problem, Puzzle,
    check::{Rival, Rivalry},
    material::is_quiescent,
};

/// The search that shows why a move fails gets this share of the one that found that it does.
const REFUTING_DIVISOR: u64 = 20;
/// A refutation that needs more plies than this is not worth playing out.
const LONGEST_SHOT: usize = 9;

/// What the engine makes of a move outside the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// It reaches the goal too, which a puzzle from elsewhere may have overlooked.
    AsGood,
    /// It is worse.
    Refuted {
        /// The opponent's best reply and what follows by force.
        line: Vec<Move>,
        /// What the move costs.
        harm: Harm,
    },
    /// It spoils nothing, but play comes back to the same position.
    WastesTime,
}

/// What a wrong move costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// By the end of the line the solver is this many pieces worse off than in the puzzle's diagram.
    Pieces(u32),
    /// The game is lost by force.
    Game,
    /// The solver is left with this score, which is less than the solution gives.
    Chance(Score),
}

/// Judges a legal move that `attempt` does not accept. It is as good exactly if
/// [`Problem::check`], at [`Problem::NODES`] and with such an engine, finds it to be a dual.
///
/// # Errors
/// If a tablebase is damaged, or the engine is for another variant.
pub fn answer(
    engine: &mut Engine,
    puzzle: &Puzzle,
    attempt: &Attempt,
    tried: Move,
) -> Result<Answer, SearchError> {
    let judge = Judge { puzzle, attempt, nodes: Problem::NODES };
    let rivals = judge.rivals(engine, Some(tried))?;
    judge.answer(engine, &rivals, tried)
}

/// The [`answer`] to every legal move that `attempt` does not accept, by searches of `nodes`.
///
/// # Errors
/// As [`answer`].
pub fn answers(
    engine: &mut Engine,
    puzzle: &Puzzle,
    attempt: &Attempt,
    nodes: u64,
) -> Result<Vec<(Move, Answer)>, SearchError> {
    let judge = Judge { puzzle, attempt, nodes };
    let rivals = judge.rivals(engine, None)?;
    let others = attempt.position().legal_moves().into_iter().filter(|&it| !attempt.accepts(it));
    others.map(|tried| Ok((tried, judge.answer(engine, &rivals, tried)?))).collect()
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    attempt: &'a Attempt,
    nodes: u64,
}

impl Judge<'_> {
    /// The unlisted moves that may succeed, as far as the `wanted` one.
    fn rivals(&self, engine: &mut Engine, wanted: Option<Move>) -> Result<Vec<Rival>, SearchError> {
        let (played, problem) = (self.attempt.played(), Problem::from(self.puzzle));
        let line = [played, self.attempt.remaining()].concat();
        let is_enough = |found: &[Rival]| found.iter().any(|it| Some(it.played()) == wanted);
        problem.rivals(engine, line, played.len(), self.nodes, is_enough)
    }

    fn answer(
        &self,
        engine: &mut Engine,
        rivals: &[Rival],
        tried: Move,
    ) -> Result<Answer, SearchError> {
        match rivals.iter().find(|rival| rival.played() == tried).map(|rival| rival.rivalry) {
            Some(Rivalry::Dual | Rivalry::Minor) => Ok(Answer::AsGood),
            Some(Rivalry::WastesTime) => Ok(Answer::WastesTime),
            Some(Rivalry::Doubtful) | None => self.refutation(engine, tried),
        }
    }

    fn refutation(&self, engine: &mut Engine, tried: Move) -> Result<Answer, SearchError> {
        let (position, solver) = (*self.attempt.position(), self.puzzle.solver());
        let limits = Limits::default().nodes(self.nodes / REFUTING_DIVISOR).among([tried]);
        let analysis = engine.search(&Game::new(position), &limits)?;
        let Some(line) = analysis.line_of(tried) else {
            return Ok(Answer::Refuted { line: Vec::new(), harm: Harm::Chance(Score::DRAW) });
        };
        let standing = lead(self.puzzle.position(), solver);
        let (replies, lead_at_end) =
            refuting_part(position.play(tried), &line.moves[1..], solver, standing);
        let harm = match u32::try_from(standing - lead_at_end) {
            Ok(pieces @ 1..) if line.score < Score::DRAW => Harm::Pieces(pieces),
            _ if line.score.is_loss() => Harm::Game,
            _ => Harm::Chance(line.score),
        };
        Ok(Answer::Refuted { line: replies.to_vec(), harm })
    }
}

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
}

/// The start of a line, and the solver's lead in pieces after it: up to the calm after pieces are
/// lost for good, if that comes soon, or else up to the first calm.
fn refuting_part(start: Position, line: &[Move], solver: Side, standing: i32) -> (&[Move], i32) {
    let positions = line.iter().scan(start, |position, &played| {
        *position = position.play(played);
        Some(*position)
    });
    let calm: Vec<(usize, i32)> = (1..)
        .zip(positions)
        .filter(|(plies, position)| is_quiescent(position) || *plies == line.len())
        .map(|(plies, position)| (plies, lead(&position, solver)))
        .collect();
    let stays_lost = |index: &usize| calm[*index..].iter().all(|&(_, lead)| lead < standing);
    let shot = (0..calm.len()).find(stays_lost).filter(|&index| calm[index].0 <= LONGEST_SHOT);
    match calm.get(shot.unwrap_or(0)) {
        Some(&(plies, lead)) if plies <= LONGEST_SHOT => {
            let last_capture = line[..plies].iter().rposition(|played| played.is_capture());
            (&line[..=last_capture.unwrap_or(0)], lead)
        }
        _ => (&line[..line.len().min(1)], standing),
    }
}
