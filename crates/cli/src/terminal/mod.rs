//! A board in the terminal: on the full screen, or as lines of text.

mod plain;
mod screen;

use std::io::{self, IsTerminal};

use damier_board::Console;
use damier_language::Language;
use damier_puzzles::training::session::View;

use self::{plain::Plain, screen::Screen};

/// The flag of every command that talks at a board.
#[derive(clap::Args)]
pub struct TerminalArgs {
    /// Print lines instead of filling the screen, as when there is no terminal
    #[arg(long)]
    plain: bool,
}

impl TerminalArgs {
    pub fn is_full_screen(&self) -> bool {
        let is_capable = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
        !self.plain && is_capable && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// For `study` and `play`. The screen is given back when it is dropped.
    pub fn console(&self, language: Language) -> Box<dyn Console> {
        match self.is_full_screen() {
            true => Box::new(Screen::new(language)),
            false => Box::new(Plain::new(language)),
        }
    }

    /// The same for the trainer.
    pub fn view(&self, language: Language) -> Box<dyn View> {
        match self.is_full_screen() {
            true => Box::new(Screen::new(language)),
            false => Box::new(Plain::new(language)),
        }
    }
}

/// What the user did, as the trainer takes it.
fn for_trainer(input: damier_board::Input) -> damier_puzzles::training::session::Input {
    use damier_puzzles::training::session::{Action, Input};
    match input {
        damier_board::Input::Typed(line) => Input::Typed(line),
        damier_board::Input::Move(played) => Input::Move(played),
        _ => Input::Action(Action::Quit),
    }
}
