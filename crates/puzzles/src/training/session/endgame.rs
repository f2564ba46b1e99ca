//! A session of endings against perfect defence.

use std::time::{Instant, SystemTime};

use damier_rules::Move;
use damier_tablebase::{ProbeResult, Verdict};

use super::{
    Action, Exercise, Message, Scene, SessionError, SessionProgress, View,
    presenter::{Choice, Presenter},
};
use crate::training::{Endgame, EndgameError, History, Outcome, Turn};

/// Sets endings until the solver quits or they run out.
///
/// # Errors
/// The first of `endgames`, or if the history, the view or a tablebase fails.
pub fn play_endgames(
    view: &mut dyn View,
    history: &mut History,
    endgames: impl IntoIterator<Item = Result<Endgame, EndgameError>>,
) -> Result<SessionProgress, SessionError> {
    let mut progress = SessionProgress::default();
    for (number, endgame) in (1..).zip(endgames) {
        let endgame = endgame?;
        let exercise = Exercise::Endgame(endgame.goal());
        let scene = Scene::new(exercise, history.profile(), *endgame.game().position());
        let presenter = Presenter::begin(view, Scene { number, progress, ..scene })?;
        let mut round =
            Round { presenter, endgame, history, started: Some(Instant::now()), was_hinted: false };
        let action = round.run()?;
        progress = round.presenter.scene.progress;
        if action == Action::Quit {
            break;
        }
    }
    Ok(progress)
}

/// One ending.
struct Round<'a> {
    presenter: Presenter<'a>,
    endgame: Endgame,
    history: &'a mut History,
    /// Absent once the attempt is stored.
    started: Option<Instant>,
    was_hinted: bool,
}

impl Round<'_> {
    /// Gives [`Action::Next`] or [`Action::Quit`].
    fn run(&mut self) -> Result<Action, SessionError> {
        if let Some(moves) = self.endgame.drawn_by() {
            self.presenter.say(Message::DrawnByRule(moves))?;
        }
        if !self.endgame.draw_rules_apply() {
            self.presenter.say(Message::DrawRulesSetAside)?;
        }
        if let Some(plies) = self.plies_to_win()? {
            self.presenter.say(Message::QuickestWin(plies.div_ceil(2)))?;
        }
        loop {
            let action = match self.presenter.ask_move()? {
                Choice::Move(tried) => self.try_move(tried, true)?,
                Choice::Action(Action::Hint) => self.give_hint()?,
                Choice::Action(action) => action,
            };
            let action = if action == Action::Solution { self.play_best()? } else { action };
            if action.ends_exercise() {
                return Ok(action);
            }
        }
    }

    fn try_move(&mut self, tried: Move, by_solver: bool) -> Result<Action, SessionError> {
        let plies_before = self.plies_to_win()?;
        if by_solver { self.presenter.play(tried) } else { self.presenter.demonstrate(&[tried]) }?;
        match self.endgame.play(tried)? {
            Turn::Slipped(left) => return self.refute(tried, left),
            Turn::Kept(reply) if !self.endgame.is_achieved() => {
                self.presenter.demonstrate(reply.as_slice())?;
                self.presenter.say(self.what_is_left(plies_before)?)?;
                return Ok(Action::Retry);
            }
            Turn::Kept(reply) => {
                self.store(if self.was_hinted { Outcome::Hinted } else { Outcome::Solved })?;
                self.presenter.demonstrate(reply.as_slice())?;
                self.presenter.say(Message::Achieved(self.endgame.goal()))?;
            }
            Turn::TooSlow(draw) => {
                self.store(Outcome::Failed)?;
                let shown = self.presenter.scene.game.moves().len();
                self.presenter.demonstrate(&self.endgame.game().moves()[shown..])?;
                self.presenter.say(Message::TooSlow(draw))?;
            }
        }
        Ok(self.presenter.pause(&[Action::Next, Action::Quit])?)
    }

    fn refute(&mut self, tried: Move, left: Verdict) -> Result<Action, SessionError> {
        self.store(Outcome::Failed)?;
        let (position, goal) = (*self.endgame.game().position(), self.endgame.goal());
        let reply = self.endgame.punishment(tried)?;
        self.presenter.demonstrate(reply.as_slice())?;
        self.presenter.say(Message::Slipped { position, tried, reply, goal, left })?;
        if let Some(moves) = self.endgame.ruling_after(tried)?.drawn_by() {
            self.presenter.say(Message::DrawnByRule(moves))?;
        }
        let action =
            self.presenter.pause(&[Action::Retry, Action::Solution, Action::Next, Action::Quit])?;
        self.presenter.rewind(self.endgame.game().moves().len());
        Ok(action)
    }

    /// The length of the quickest win from here, if the solver wins.
    fn plies_to_win(&self) -> Result<Option<u16>, EndgameError> {
        let result = self.endgame.best_move()?.map(|(_, result)| result);
        Ok(result.filter(|result| result.verdict() == Verdict::Win).and_then(ProbeResult::plies))
    }

    /// What is left to do after a move that kept the result.
    fn what_is_left(&self, plies_before: Option<u16>) -> Result<Message, EndgameError> {
        let held = self.endgame.game().moves().len() / 2;
        Ok(match self.plies_to_win()? {
            Some(plies) => Message::StillWinning {
                moves_left: plies.div_ceil(2),
                was_quickest: plies_before.is_none_or(|before| plies + 2 <= before),
            },
            None => Message::StillDrawn { moves_left: Endgame::MOVES_TO_HOLD.saturating_sub(held) },
        })
    }

    fn give_hint(&mut self) -> Result<Action, SessionError> {
        let position = *self.endgame.game().position();
        if let Some((wanted, _)) = self.endgame.best_move()? {
            self.was_hinted = true;
            self.presenter.scene.hinted = Some(wanted.from);
            self.presenter.say(Message::PieceHint { position, wanted, is_last_hint: true })?;
        }
        Ok(Action::Retry)
    }

    /// Makes one move for the solver.
    fn play_best(&mut self) -> Result<Action, SessionError> {
        self.store(Outcome::Failed)?;
        self.presenter.rewind(self.endgame.game().moves().len());
        self.endgame.best_move()?.map_or(Ok(Action::Next), |(best, _)| self.try_move(best, false))
    }

    fn store(&mut self, outcome: Outcome) -> Result<(), SessionError> {
        if let Some(started) = self.started.take() {
            self.history.record_endgame(
                &self.endgame,
                outcome,
                started.elapsed(),
                SystemTime::now(),
            )?;
            self.presenter.scene.progress.add(outcome);
        }
        Ok(())
    }
}
