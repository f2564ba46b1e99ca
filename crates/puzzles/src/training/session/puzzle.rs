//! A session of puzzles.

use std::time::{Instant, SystemTime};

use damier_engine::{Engine, SearchError};
use damier_rules::{Move, SquareSet};
use damier_tablebase::TablebaseFolder;

use super::{
    Action, Exercise, Message, Scene, SessionError, SessionProgress, Standing, View,
    presenter::{Choice, Presenter},
};
use crate::{
    Attempt, Objective, Problem, Progress, Puzzle, Theme, hash_megabytes,
    training::{Answer, Course, Effect, History, Outcome, Task, answer},
};

/// How a session of puzzles ended.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SessionSummary {
    /// The puzzles that were decided.
    pub progress: SessionProgress,
    /// The solver's standing in the variant of the last puzzle, if any was set.
    pub standing: Option<Standing>,
    /// Whether it ended because no puzzle was new or due.
    pub ran_out: bool,
}

/// Sets the puzzles of a course until the solver quits, they run out, or `most` have been set.
///
/// Only the first outcome of a puzzle counts, and it is stored before the solver hears of it.
///
/// # Errors
/// If the history, the view or a tablebase fails.
pub fn solve_puzzles(
    view: &mut dyn View,
    history: &mut History,
    course: &mut Course,
    tablebases: &TablebaseFolder,
    most: Option<u32>,
) -> Result<SessionSummary, SessionError> {
    let mut summary = SessionSummary::default();
    for number in 1..=most.unwrap_or(u32::MAX) {
        let Some(task) = course.next(history, SystemTime::now())? else {
            return Ok(SessionSummary { ran_out: true, ..summary });
        };
        let puzzle = &task.puzzle;
        let exercise = Exercise::Puzzle(puzzle.objective(), task.occasion);
        let mut scene = Scene::new(exercise, history.profile(), *puzzle.position());
        (scene.number, scene.progress, scene.lead_in) = (number, summary.progress, lead_in(puzzle));
        scene.standing.rating = Some(history.rating(puzzle.variant())?);
        let mut round = Round {
            presenter: Presenter::begin(view, scene)?,
            history,
            tablebases,
            task: &task,
            attempt: Attempt::new(puzzle),
            started: Instant::now(),
            hint: None,
            was_hinted: false,
            stored: None,
        };
        let action = round.run()?;
        let Round { presenter: Presenter { scene, .. }, stored, .. } = round;
        (summary.progress, summary.standing) = (scene.progress, Some(scene.standing));
        if action == Action::Quit {
            break;
        } else if stored.is_none() {
            course.skip(puzzle);
        }
    }
    Ok(summary)
}

/// Each hint for a move gives more away than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    Theme(Theme),
    Piece,
    Move,
}

/// One puzzle.
struct Round<'a> {
    presenter: Presenter<'a>,
    history: &'a mut History,
    tablebases: &'a TablebaseFolder,
    task: &'a Task,
    attempt: Attempt,
    started: Instant,
    /// The last hint for the move now wanted.
    hint: Option<Hint>,
    was_hinted: bool,
    /// Present once the attempt is stored. What follows is for the solver's own benefit.
    stored: Option<(Outcome, Effect)>,
}

impl Round<'_> {
    /// Gives [`Action::Next`] or [`Action::Quit`].
    fn run(&mut self) -> Result<Action, SessionError> {
        loop {
            let action = match self.presenter.ask_move()? {
                Choice::Move(tried) => self.try_move(tried)?,
                Choice::Action(Action::Hint) => self.give_hint()?,
                Choice::Action(action) => action,
            };
            let action = if action == Action::Solution { self.show_solution()? } else { action };
            if action.ends_exercise() {
                return Ok(action);
            }
        }
    }

    fn try_move(&mut self, tried: Move) -> Result<Action, SessionError> {
        self.presenter.play(tried)?;
        let reply = match self.attempt.play(tried) {
            Progress::Wrong => return self.judge_unlisted(tried),
            Progress::Reply(reply) => Some(reply),
            Progress::Solved => None,
        };
        if self.attempt.is_solved() {
            return self.congratulate(reply);
        }
        self.presenter.demonstrate(reply.as_slice())?;
        self.hint = None;
        self.presenter.say(Message::Right { is_next_move_forced: self.is_forced() })?;
        Ok(Action::Retry)
    }

    fn congratulate(&mut self, reply: Option<Move>) -> Result<Action, SessionError> {
        let outcome =
            self.store(if self.was_hinted { Outcome::Hinted } else { Outcome::Solved })?;
        self.presenter.demonstrate(reply.as_slice())?;
        self.presenter.say(Message::Solved(outcome))?;
        self.conclude()
    }

    fn judge_unlisted(&mut self, tried: Move) -> Result<Action, SessionError> {
        let (puzzle, position) = (&self.task.puzzle, *self.attempt.position());
        let tables = self.tablebases.get(puzzle.variant()).map_err(SearchError::from)?;
        let engine = Engine::new(puzzle.variant()).with_tablebases(tables);
        let mut engine = engine.with_hash(hash_megabytes(Problem::NODES));
        let objective = puzzle.objective();
        let error = puzzle.game_error().filter(|error| error.is(puzzle, &position, tried));
        let remark = match (answer(&mut engine, puzzle, &self.attempt, tried)?, error) {
            (Answer::Refuted { .. }, Some(error)) => {
                let message = Message::GameError { position, error: error.clone() };
                return self.refute(error.shown_replies(), message);
            }
            (Answer::Refuted { line, harm }, None) => {
                let replies = line.clone();
                let message = Message::Refuted { position, tried, replies, harm, objective };
                return self.refute(&line, message);
            }
            (Answer::AsGood, _) if objective == Objective::Avoid => return self.congratulate(None),
            (Answer::AsGood, _) => Message::AsGood { position, tried },
            (Answer::WastesTime, _) => Message::WastesTime { position, tried },
        };
        self.take_back();
        self.presenter.say(remark)?;
        Ok(Action::Retry)
    }

    fn refute(&mut self, replies: &[Move], message: Message) -> Result<Action, SessionError> {
        self.store(Outcome::Failed)?;
        self.presenter.demonstrate(replies)?;
        self.presenter.say(message)?;
        let action =
            self.presenter.pause(&[Action::Retry, Action::Solution, Action::Next, Action::Quit])?;
        self.take_back();
        Ok(action)
    }

    /// The theme, then the piece, then the move. A forced move is no secret, and costs nothing.
    fn give_hint(&mut self) -> Result<Action, SessionError> {
        let (position, wanted) = (*self.attempt.position(), self.attempt.remaining()[0]);
        // The themes of an error are the opponent's.
        let theme = self
            .task
            .puzzle
            .main_theme()
            .filter(|_| self.task.puzzle.objective() != Objective::Avoid);
        let hint = match (self.hint, theme) {
            _ if self.is_forced() => Hint::Move,
            (None, Some(theme)) if self.attempt.played().is_empty() => Hint::Theme(theme),
            (None | Some(Hint::Theme(_)), _) => Hint::Piece,
            _ => Hint::Move,
        };
        self.hint = Some(hint);
        self.was_hinted |= !self.is_forced();
        self.presenter.scene.hinted =
            matches!(hint, Hint::Piece | Hint::Move).then_some(wanted.from);
        if hint == Hint::Move && !self.is_forced() {
            self.store(Outcome::Failed)?;
        }
        self.presenter.say(match hint {
            Hint::Theme(theme) => Message::ThemeHint(theme),
            Hint::Piece => Message::PieceHint { position, wanted, is_last_hint: false },
            Hint::Move => Message::MoveHint { position, wanted },
        })?;
        Ok(Action::Retry)
    }

    fn show_solution(&mut self) -> Result<Action, SessionError> {
        self.store(Outcome::Failed)?;
        self.take_back();
        self.presenter.demonstrate(self.attempt.remaining())?;
        let line = self.presenter.scene.game.moves().to_vec();
        self.presenter.say(Message::Solution { position: *self.task.puzzle.position(), line })?;
        self.conclude()
    }

    /// Says what there is to know about the puzzle, and lets the solver go through it again.
    fn conclude(&mut self) -> Result<Action, SessionError> {
        let (puzzle, position) = (&self.task.puzzle, *self.task.puzzle.position());
        let moves = puzzle.other_ways(self.presenter.scene.game.moves());
        if !moves.is_empty() {
            self.presenter.say(Message::AlsoRight { position, moves })?;
        }
        if let Some(error) = puzzle.game_error().cloned() {
            self.presenter.say(Message::GameError { position, error })?;
        }
        if let Some((_, Effect { before, after, due })) = self.stored {
            if after.points.round() != before.points.round() {
                self.presenter.say(Message::Rated { before, after })?;
            }
            due.map(|due| self.presenter.say(Message::Due(due))).transpose()?;
        }
        let (difficulty, themes) = (puzzle.difficulty(), puzzle.themes().to_vec());
        self.presenter.say(Message::Description { difficulty, themes })?;
        if puzzle.source.names_a_game() {
            self.presenter.say(Message::Source(Box::new(puzzle.source.clone())))?;
        }
        let action = self.presenter.pause(&[Action::Next, Action::Retry, Action::Quit])?;
        (self.attempt, self.hint) = (Attempt::new(puzzle), None);
        self.take_back();
        Ok(action)
    }

    fn is_forced(&self) -> bool {
        self.attempt.position().legal_moves().len() == 1
    }

    /// Puts the board back to the last right move.
    fn take_back(&mut self) {
        self.presenter.rewind(self.attempt.played().len());
    }

    /// Stores the outcome unless there is an earlier one, and gives the one that counts.
    fn store(&mut self, outcome: Outcome) -> Result<Outcome, SessionError> {
        if let Some((earlier, _)) = self.stored {
            return Ok(earlier);
        }
        let effect =
            self.history.record(self.task, outcome, self.started.elapsed(), SystemTime::now())?;
        self.stored = Some((outcome, effect));
        self.presenter.scene.progress.add(outcome);
        self.presenter.scene.standing.rating = Some(effect.after);
        Ok(outcome)
    }
}

/// The ends of the opponent's last move, which is all that a diagram marks.
fn lead_in(puzzle: &Puzzle) -> Option<Move> {
    let name = puzzle.source.lead_in.split_whitespace().next_back()?;
    let mut squares = name.split(['-', 'x', ':']).map(|name| puzzle.variant().parse_square(name));
    Some(Move {
        from: squares.next()??,
        to: squares.next_back()??,
        captured: SquareSet::EMPTY,
        crowns: false,
    })
}
