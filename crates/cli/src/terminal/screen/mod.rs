//! The board on a full screen, played by mouse or keyboard.

mod board;
mod entry;
mod full;
mod page;

use std::{
    collections::VecDeque,
    io::Result,
    time::{Duration, Instant},
};

use damier_board::{Console, Input};
use damier_language::Language;
use damier_puzzles::training::session::{self, Prompt, Scene, View};
use damier_report::{panel::Panel, training as words};
use damier_rules::{Move, SquareSet};
use ratatui::crossterm::event::{self, Event};

use self::{
    board::{Marks, MovingPiece},
    entry::{Entry, key_press},
    full::FullScreen,
    page::{Page, Targets},
};

/// Before a move that the user did not make, and at each stop of a capture.
const MOVE_PAUSE: Duration = Duration::from_millis(550);
const JUMP_PAUSE: Duration = Duration::from_millis(220);
/// Between two looks at what the engine has found.
const REFRESH: Duration = Duration::from_millis(100);

pub struct Screen {
    language: Language,
    /// Taken over when there is first something to show.
    terminal: Option<FullScreen>,
    entry: Entry,
    targets: Targets,
    /// What was typed while a move was being shown.
    early: VecDeque<Event>,
}

impl Screen {
    pub fn new(language: Language) -> Screen {
        let (terminal, entry, targets, early) = Default::default();
        Screen { language, terminal, entry, targets, early }
    }

    fn draw(&mut self, panel: &Panel, is_asking: bool, moving: Option<MovingPiece>) -> Result<()> {
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            empty => empty.insert(FullScreen::enter()?),
        };
        let (Entry { typed, picker }, language) = (&self.entry, self.language);
        let marks = Marks {
            chosen: picker.piece().or(panel.hinted),
            offered: picker.offered(&panel.diagram.position),
            moving,
        };
        let page = Page {
            panel,
            marks,
            typed: is_asking.then_some(typed),
            advice: picker.advice().map(|message| words::text(message, language)),
            colour: terminal.colour,
            language,
        };
        terminal.draw(|frame| self.targets = page.draw(frame))
    }

    /// Lets time pass, unless the user is already typing on.
    fn pause(&mut self, time: Duration) -> Result<()> {
        let end = Instant::now() + time;
        while self.early.is_empty()
            && let Some(left) = end.checked_duration_since(Instant::now())
            && event::poll(left)?
        {
            self.early.extend(Some(event::read()?).filter(|event| key_press(event).is_some()));
        }
        Ok(())
    }
}

impl Console for Screen {
    fn show(&mut self, panel: &Panel) -> Result<()> {
        self.draw(panel, false, None)
    }

    fn show_move(&mut self, panel: &Panel, played: Move, by_user: bool) -> Result<()> {
        let mut moving =
            MovingPiece { from: played.from, at: played.from, jumped: SquareSet::EMPTY };
        if !by_user {
            self.show(panel)?;
            self.pause(MOVE_PAUSE)?;
            self.draw(panel, false, Some(moving))?;
            self.pause(JUMP_PAUSE)?;
        }
        for jump in panel.diagram.position.route(played) {
            moving = MovingPiece {
                at: jump.landing,
                jumped: moving.jumped | jump.victim.set(),
                ..moving
            };
            self.draw(panel, false, Some(moving))?;
            self.pause(JUMP_PAUSE)?;
        }
        self.draw(panel, false, Some(MovingPiece { at: played.to, ..moving }))
    }

    fn read(&mut self, panel: &Panel) -> Result<Option<Input>> {
        self.draw(panel, true, None)?;
        if panel.is_thinking && self.early.is_empty() && !event::poll(REFRESH)? {
            return Ok(None);
        }
        let event = self.early.pop_front().map_or_else(event::read, Ok)?;
        Ok(self.entry.take(&event, panel, &self.targets))
    }
}

impl View for Screen {
    fn begin(&mut self, scene: &Scene) -> Result<()> {
        self.show_message(scene)
    }

    fn show_message(&mut self, scene: &Scene) -> Result<()> {
        self.show(&words::panel(scene, None, self.language))
    }

    fn show_move(&mut self, scene: &Scene, played: Move, by_solver: bool) -> Result<()> {
        Console::show_move(self, &words::panel(scene, None, self.language), played, by_solver)
    }

    fn read(&mut self, scene: &Scene, prompt: Prompt) -> Result<session::Input> {
        let panel = words::panel(scene, Some(prompt), self.language);
        loop {
            if let Some(input) = Console::read(self, &panel)? {
                return Ok(super::for_trainer(input));
            }
        }
    }
}
