//! The exercises' one way to the solver, whichever view is in use.

use std::io::{self, IsTerminal};

use anyhow::Result;
use damier_rules::Move;

use super::{
    plain::Plain,
    scene::{Action, Choice, Prompt, Remark, Scene, Tone},
    screen::Screen,
};
use crate::output::printable;

/// A way to show a [`Scene`] and hear from the solver.
pub trait View {
    /// A new exercise starts.
    fn begin(&mut self, scene: &Scene) -> Result<()>;
    /// The scene's latest remark is new.
    fn remark(&mut self, scene: &Scene) -> Result<()>;
    /// A move is about to be played, by the solver's own hand or not.
    fn show_move(&mut self, scene: &Scene, played: Move, by_hand: bool) -> Result<()>;
    fn read(&mut self, scene: &Scene, prompt: Prompt) -> Result<Input>;
}

pub enum Input {
    Typed(String),
    Chosen(Choice),
}

pub fn open_view(plain: bool) -> Result<Box<dyn View>> {
    let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if !plain && is_capable && io::stdin().is_terminal() && io::stdout().is_terminal() {
        Ok(Box::new(Screen::open()?))
    } else {
        Ok(Box::new(Plain::new()))
    }
}

/// One exercise on a view.
pub struct Stage<'a> {
    view: &'a mut dyn View,
    pub scene: Scene,
}

impl<'a> Stage<'a> {
    pub fn begin(view: &'a mut dyn View, scene: Scene) -> Result<Stage<'a>> {
        view.begin(&scene)?;
        Ok(Stage { view, scene })
    }

    pub fn say(&mut self, tone: Tone, text: impl AsRef<str>) -> Result<()> {
        self.scene.remarks.push(Remark { tone, text: printable(text.as_ref()).into_owned() });
        self.view.remark(&self.scene)
    }

    /// Puts the solver's own move on the board.
    pub fn play(&mut self, played: Move) -> Result<()> {
        self.scene.remarks.clear();
        self.advance(played, true)
    }

    /// Plays moves one by one, slowly enough to follow.
    pub fn demonstrate(&mut self, line: &[Move]) -> Result<()> {
        line.iter().try_for_each(|&played| self.advance(played, false))
    }

    /// Takes moves back until this many are left.
    pub fn rewind(&mut self, plies: usize) {
        self.scene.remarks.clear();
        while self.scene.game.moves().len() > plies {
            self.scene.game.undo();
        }
    }

    /// A legal move or one of the actions. Anything else is explained and asked for again.
    pub fn ask_move(&mut self) -> Result<Choice> {
        let actions = &[Action::Hint, Action::Solution, Action::Next, Action::Quit];
        self.ask(Prompt { actions, wants_move: true })
    }

    /// One of the actions, of which the first is the usual one.
    pub fn pause(&mut self, actions: &'static [Action]) -> Result<Action> {
        match self.ask(Prompt { actions, wants_move: false })? {
            Choice::Action(action) => Ok(action),
            Choice::Move(_) => Ok(actions[0]),
        }
    }

    fn advance(&mut self, played: Move, by_hand: bool) -> Result<()> {
        self.scene.pointed = None;
        self.view.show_move(&self.scene, played, by_hand)?;
        self.scene.game.play(played);
        Ok(())
    }

    fn ask(&mut self, prompt: Prompt) -> Result<Choice> {
        let remarks = self.scene.remarks.len();
        loop {
            let input = self.view.read(&self.scene, prompt)?;
            self.scene.remarks.truncate(remarks);
            match input {
                Input::Chosen(choice) => return Ok(choice),
                Input::Typed(text) => match self.understand(text.trim(), prompt) {
                    Ok(choice) => return Ok(choice),
                    Err(problem) => self.say(Tone::Help, problem)?,
                },
            }
        }
    }

    fn understand(&self, text: &str, prompt: Prompt) -> Result<Choice, String> {
        if let Some(&action) = prompt.actions.iter().find(|action| action.is_typed(text)) {
            return Ok(Choice::Action(action));
        }
        let position = self.scene.position();
        match (prompt.wants_move, text, &position.legal_moves()[..]) {
            (false, "", _) => Ok(Choice::Action(prompt.actions[0])),
            (false, ..) => Err(format!("Press Enter for \"{}\".", prompt.actions[0].label())),
            (true, "", &[only]) => Ok(Choice::Move(only)),
            (true, "", _) => {
                Err(format!("Type a move: {}.", position.legal_move_names().join(" ")))
            }
            (true, ..) => position
                .parse_move(text)
                .map(Choice::Move)
                .map_err(|error| format!("Not played: {error}. Try again.")),
        }
    }
}
