//! What every session has: a console, something to tell the user, and work to keep.

use damier_language::{Language, say};
use damier_pdn::Game;
use damier_puzzles::training::session::{Message, Tone};
use damier_report::{
    Diagram,
    panel::{Button, Emphasis, Panel, Text},
    training,
};
use damier_rules::{Move, Position};

use crate::{Console, Error, Input, Saver, saver::NotSaved};

/// The user's side of a session.
pub struct Desk<'a> {
    /// Where the games go. At first, nowhere unless the user says so.
    pub saver: Saver,
    pub(crate) console: &'a mut dyn Console,
    pub(crate) language: Language,
    /// What has been said since the user last did something.
    pub(crate) messages: Vec<Text>,
    work: Work,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Work {
    Saved,
    Unsaved,
    /// The user has been told that leaving loses it.
    AtRisk,
}

impl<'a> Desk<'a> {
    /// A desk with nothing on it.
    pub fn new(console: &'a mut dyn Console, language: Language) -> Desk<'a> {
        Desk { saver: Saver::default(), console, language, messages: Vec::new(), work: Work::Saved }
    }

    /// A board with the latest messages, and buttons by their keys and names.
    pub(crate) fn panel(&self, diagram: Diagram, buttons: &[(&'static str, &str)]) -> Panel {
        let button = |&(key, name)| Button { key, label: self.language.name("button", name) };
        let mut panel = Panel::new(diagram);
        panel.messages.clone_from(&self.messages);
        panel.buttons = buttons.iter().map(button).collect();
        panel
    }

    pub(crate) fn read(&mut self, panel: &Panel) -> Result<Input, Error> {
        loop {
            if let Some(input) = self.console.read(panel)? {
                self.messages.clear();
                return Ok(input);
            }
        }
    }

    pub(crate) fn tell(&mut self, tone: Tone, words: impl AsRef<str>) {
        let lines = words.as_ref().lines();
        self.messages.extend(lines.map(|line| Text::new(line, Emphasis::Toned(tone))));
    }

    /// Helps with a message that has no variables.
    pub(crate) fn advise(&mut self, id: &str) {
        self.tell(Tone::Help, say!(self.language, id));
    }

    /// The move that was typed. If it is none, the user is told why.
    pub(crate) fn parse_move(&mut self, position: &Position, typed: &str) -> Option<Move> {
        let message = match position.parse_move(typed.trim()) {
            Ok(played) => return Some(played),
            Err(_) if typed.trim().is_empty() => Message::TypeAMove(*position),
            Err(error) => Message::IllegalMove(error),
        };
        self.messages.push(training::text(&message, self.language));
        None
    }

    pub(crate) fn note_change(&mut self) {
        self.work = Work::Unsaved;
    }

    pub(crate) fn save(&mut self, name: &str, games: &[Game]) {
        let language = self.language;
        match self.saver.save(name, games) {
            Ok(path) => {
                self.work = Work::Saved;
                let file = path.display().to_string();
                self.tell(Tone::Good, say!(language, "board-saved", file = file));
            }
            Err(NotSaved::Exists(path)) => {
                let file = path.display().to_string();
                self.tell(Tone::Bad, say!(language, "board-file-exists", file = file));
            }
            Err(NotSaved::Failed(cause)) => {
                self.tell(Tone::Bad, say!(language, "board-not-saved", cause = cause.to_string()));
            }
        }
    }

    /// Whether the user may leave. The first time that it would lose work, a warning comes instead.
    pub(crate) fn may_leave(&mut self) -> bool {
        let must_warn = self.work == Work::Unsaved && !self.saver.has_output();
        if must_warn {
            self.work = Work::AtRisk;
            self.advise("board-unsaved");
        }
        !must_warn
    }

    /// Writes the output, also after a session that failed.
    pub(crate) fn finish(
        &self,
        games: Vec<Game>,
        ended: Result<(), Error>,
    ) -> Result<Vec<Game>, Error> {
        let saved = self.saver.finish(&games);
        ended.and(saved.map_err(Error::from)).map(|()| games)
    }
}
