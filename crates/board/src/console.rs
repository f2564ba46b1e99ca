//! What a session needs of a user interface.

use std::io;

use damier_report::panel::Panel;
use damier_rules::{Move, Square};

/// A way to show a [`Panel`] and hear from the user. An error from it ends the session.
pub trait Console {
    /// Shows a panel, and goes on at once.
    fn show(&mut self, _panel: &Panel) -> io::Result<()> {
        Ok(())
    }

    /// A move is about to be played on the panel's board, by the user's own hand or not.
    fn show_move(&mut self, _panel: &Panel, _played: Move, _by_user: bool) -> io::Result<()> {
        Ok(())
    }

    /// Shows a panel and waits for the user. While the panel is thinking, it may give up after a
    /// moment, to be called again with a newer one.
    fn read(&mut self, panel: &Panel) -> io::Result<Option<Input>>;
}

/// What the user did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Typed a line, or pressed the button with this key.
    Typed(String),
    /// Chose a legal move on the board.
    Move(Move),
    /// Clicked a square, on a board where that counts by itself.
    Click(Square),
    /// Left, and cannot be asked anything more.
    Quit,
}

/// The first word of a typed line, and the rest.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}
