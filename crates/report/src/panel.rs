//! What a terminal shows at the board, whoever draws it.

use damier_language::{Language, say};
use damier_puzzles::training::session::Tone;
use damier_rules::Square;

use crate::Diagram;

/// A board, words beside it, and what the user can do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Panel {
    /// The board.
    pub diagram: Diagram,
    /// The piece that a hint points at.
    pub hinted: Option<Square>,
    /// What stays for as long as the position does.
    pub heading: Vec<Text>,
    /// What has been said since the user last did something.
    pub messages: Vec<Text>,
    /// What the engine, the tables and an archive have, a line each.
    pub findings: Vec<Text>,
    /// Whether it will change without the user.
    pub is_thinking: bool,
    /// What a click on the board does.
    pub clicks: Clicks,
    /// What can be done besides moving.
    pub buttons: Vec<Button>,
}

impl Panel {
    /// A board that takes no clicks, without words or buttons.
    pub fn new(diagram: Diagram) -> Panel {
        let (heading, messages, findings, buttons) = Default::default();
        let (hinted, is_thinking, clicks) = (None, false, Clicks::Nothing);
        Panel { diagram, hinted, heading, messages, findings, is_thinking, clicks, buttons }
    }
}

/// A paragraph of a [`Panel`]. Control characters in it have been made visible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// The words.
    pub words: String,
    /// How they stand out.
    pub emphasis: Emphasis,
}

impl Text {
    /// Words, which may be a user's.
    pub fn new(words: impl AsRef<str>, emphasis: Emphasis) -> Text {
        Text { words: damier_output::printable(words.as_ref()).into_owned(), emphasis }
    }

    /// Words that do not stand out.
    pub fn plain(words: impl AsRef<str>) -> Text {
        Text::new(words, Emphasis::PLAIN)
    }
}

/// How a [`Text`] stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// As a title.
    Strong,
    /// As an aside.
    Faint,
    /// As good or bad news.
    Toned(Tone),
}

impl Emphasis {
    /// Not at all.
    pub const PLAIN: Emphasis = Emphasis::Toned(Tone::Plain);
}

/// What a click on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clicks {
    /// Nothing.
    Nothing,
    /// It chooses a piece, and then its move.
    Move,
    /// It counts by itself.
    Square,
}

/// Something to click, which does the same as typing its key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What to type. It is empty for Enter alone.
    pub key: &'static str,
    /// What it says.
    pub label: String,
}

impl Button {
    /// The key and the label: `? hint`.
    pub fn caption(&self, language: Language) -> String {
        let key = if self.key.is_empty() { &say!(language, "screen-enter") } else { self.key };
        format!("{key} {}", self.label)
    }
}
