//! Exercises from a player's own errors.

use damier_engine::{
    Engine, SearchError,
    review::{Choice, Judgement, Review, Reviewer, Step},
};
use damier_rules::{Move, Side};

use crate::{
    Attempt, Claim, Difficulty, GameError, Kind, Objective, Problem, Puzzle, Theme, prove,
};

/// A position with a lower expected result is lost, whatever is played.
const LOST: f64 = 0.12;

/// Which errors become exercises.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mistakes {
    /// The least judgement. It is [`Judgement::Mistake`] at first.
    pub least: Judgement,
    /// Whether a shot that an error allowed is an exercise too, from the opponent's side.
    pub punishments: bool,
    /// The size of a shot's proof, see [`prove`], and of the check of any other exercise.
    pub nodes: u64,
}

impl Default for Mistakes {
    fn default() -> Mistakes {
        Mistakes { least: Judgement::Mistake, punishments: false, nodes: Problem::NODES }
    }
}

/// What became of a player's errors in one game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Exercises {
    /// In the order of the game.
    pub puzzles: Vec<Puzzle>,
    /// The errors that were bad enough.
    pub errors: usize,
    /// Those of them in positions that were lost already.
    pub lost: usize,
    /// Those of them that a second search did not confirm.
    pub withdrawn: usize,
}

impl Mistakes {
    /// The positions in which `side` erred, to play again. `review` is the reviewer's of `game`.
    ///
    /// Where a shot was missed and can be proved, the goal is to find it. Otherwise it is
    /// [`Objective::Avoid`], and every move that a review would leave unmarked is accepted.
    ///
    /// # Errors
    /// If a tablebase is damaged, or the engine is for another variant.
    pub fn exercises(
        &self,
        reviewer: &Reviewer,
        engine: &mut Engine,
        (game, review): (&damier_pdn::Game, &Review),
        side: Side,
    ) -> Result<Exercises, SearchError> {
        let (steps, mut made) = (review.steps(), Exercises::default());
        for (ply, step) in steps.iter().enumerate() {
            let is_wanted = step.position().turn() == side && step.judgement() >= Some(self.least);
            let Some(error) = GameError::of(step).filter(|_| is_wanted) else { continue };
            made.errors += 1;
            if step.expected() < LOST {
                made.lost += 1;
                continue;
            }
            let sound = sound_moves(step, &reviewer.choices(step, engine)?);
            let sound = self.checked(engine, step, error.played, &sound)?;
            if sound.is_empty() {
                made.withdrawn += 1;
                continue;
            }
            let own = self.exercise(engine, step, error, &sound)?;
            let punishment = self.punishment(engine, steps.get(ply + 1))?;
            for (ply, mut puzzle) in (ply..).zip([own].into_iter().chain(punishment)) {
                puzzle.source.name_game(&game.tags);
                puzzle.source.ply = Some(ply as u64 + 1);
                puzzle.source.lead_in = move_name(ply.checked_sub(1).map(|ply| &steps[ply]));
                puzzle.source.game_move = move_name(steps.get(ply));
                made.puzzles.push(puzzle);
            }
        }
        Ok(made)
    }

    /// The sound moves as `puzzles check` corrects them. There are none if the error is one.
    fn checked(
        &self,
        engine: &mut Engine,
        step: &Step,
        error: Move,
        sound: &[Move],
    ) -> Result<Vec<Move>, SearchError> {
        let Some((&best, others)) = sound.split_first().filter(|_| !sound.contains(&error)) else {
            return Ok(Vec::new());
        };
        let position = step.position().without_history();
        let problem = Problem {
            position,
            solver: position.turn(),
            claim: Claim::Avoid(Some(error)),
            solution: vec![best],
            alternatives: others.iter().map(|&other| vec![other]).collect(),
        };
        problem.sound_moves(engine, self.nodes)
    }

    fn exercise(
        &self,
        engine: &mut Engine,
        step: &Step,
        error: GameError,
        sound: &[Move],
    ) -> Result<Puzzle, SearchError> {
        let position = step.position().without_history();
        let shot = match error.reason.is_missed_chance() {
            true => prove(engine, &position, self.nodes)?,
            false => None,
        };
        let agrees = |shot: &Puzzle| {
            let attempt = Attempt::new(shot);
            !attempt.accepts(error.played) && sound.iter().all(|&it| attempt.accepts(it))
        };
        let mut puzzle = shot.filter(agrees).unwrap_or_else(|| {
            let lines = sound.iter().map(|&first| vec![first]).collect();
            let mut puzzle = Puzzle::from_lines(position, lines, Some(Objective::Avoid));
            puzzle.themes = Theme::of_error(step);
            puzzle.difficulty =
                Difficulty::of_avoiding(&position, sound.len(), error.refutation.len());
            puzzle
        });
        let is_shot = puzzle.objective() != Objective::Avoid;
        puzzle.source.kind = Some(if is_shot { Kind::Missed } else { Kind::Mistake });
        puzzle.game_error = Some(error);
        Ok(puzzle)
    }

    /// The shot in the position after an error, if it is wanted and there is one.
    fn punishment(
        &self,
        engine: &mut Engine,
        after: Option<&Step>,
    ) -> Result<Option<Puzzle>, SearchError> {
        let Some(after) = after.filter(|_| self.punishments) else { return Ok(None) };
        let shot = prove(engine, &after.position().without_history(), self.nodes)?;
        Ok(shot.map(|mut shot| {
            let was_missed = after.played().is_some_and(|it| !Attempt::new(&shot).accepts(it));
            shot.source.kind = Some(if was_missed { Kind::Missed } else { Kind::Played });
            shot
        }))
    }
}

/// The moves that the review vouches for, its best first, and the others that get no mark.
fn sound_moves(step: &Step, choices: &[Choice]) -> Vec<Move> {
    let is_unmarked = |choice: &&Choice| choice.judgement().is_none();
    let mut sound: Vec<Move> = choices.iter().filter(is_unmarked).map(Choice::played).collect();
    let is_in_doubt = |good: &Move| {
        choices
            .iter()
            .any(|it| it.played() == *good && it.judgement() == Some(Judgement::Inaccuracy))
    };
    sound.extend(step.good_moves().iter().copied().filter(is_in_doubt));
    sound.sort_by_key(|&it| Some(it) != step.analysis().best_move());
    sound
}

fn move_name(step: Option<&Step>) -> String {
    step.map(|step| step.position().line_name(step.played().as_slice())).unwrap_or_default()
}
