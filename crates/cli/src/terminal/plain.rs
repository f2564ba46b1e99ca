//! The board as lines of text, for pipes, screen readers and simple terminals.

use std::{
    io::{self, BufRead, Read, Result, Write},
    time::Duration,
};

use damier_board::{Console, Input};
use damier_language::{Language, say};
use damier_puzzles::training::session::{self, Prompt, Scene, View};
use damier_report::{
    Diagram,
    panel::{Button, Clicks, Panel, Text},
    training as words,
};
use damier_rules::{Move, Position};

use crate::{
    diagram,
    output::{Sink, stdout},
};

const LONGEST_LINE: u64 = 4_096;
const GLANCE: Duration = Duration::from_millis(10);

/// Prints only what has changed, since the rest is still in sight.
pub struct Plain {
    out: Sink,
    language: Language,
    diagram: Option<Diagram>,
    heading: Vec<Text>,
    findings: Vec<Text>,
    buttons: Vec<Button>,
}

impl Plain {
    pub fn new(language: Language) -> Plain {
        let (diagram, heading, findings, buttons) = Default::default();
        Plain { out: stdout(), language, diagram, heading, findings, buttons }
    }

    fn print(&mut self, text: &str) -> Result<()> {
        writeln!(self.out, "{}", text.replace('\u{a0}', " "))?;
        self.out.flush()
    }

    fn print_all<'a>(&mut self, texts: impl IntoIterator<Item = &'a Text>) -> Result<()> {
        texts.into_iter().filter(|it| !it.words.is_empty()).try_for_each(|it| self.print(&it.words))
    }

    fn print_board(&mut self, diagram: Diagram) -> Result<()> {
        self.diagram = Some(diagram);
        let board = diagram::draw(&diagram, self.out.colour());
        self.print(&format!("\n{board}\nFEN: {}", diagram.position))
    }

    fn print_move(&mut self, position: &Position, played: Move) -> Result<()> {
        let name = position.move_name(played).to_string();
        self.print(&say!(self.language, "screen-plays", side = position.turn().name(), move = name))
    }

    fn ask(&mut self, panel: &Panel) -> Result<Input> {
        let (language, wants_move) = (self.language, panel.clicks == Clicks::Move);
        if std::mem::replace(&mut self.buttons, panel.buttons.clone()) != panel.buttons {
            let keys: Vec<_> = panel.buttons.iter().map(|it| it.caption(language)).collect();
            self.print(&match wants_move {
                true => say!(language, "screen-keys", keys = keys.join(", ")),
                false => keys.join(", ") + ".",
            })?;
        }
        if wants_move && panel.diagram.position.can_move() {
            let side = panel.diagram.position.turn().name();
            self.print(&say!(language, "screen-your-move", side = side))?;
        }
        let mut line = Vec::new();
        let read = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line);
        let failed = |error| io::Error::other(format!("cannot read standard input: {error}"));
        Ok(match read.map_err(failed)? {
            0 => Input::Quit,
            _ => Input::Typed(
                damier_pdn::decode(&line, None).unwrap_or_else(|_| line.escape_ascii().to_string()),
            ),
        })
    }
}

impl Console for Plain {
    fn show(&mut self, panel: &Panel) -> Result<()> {
        self.print_all(&panel.messages)
    }

    fn show_move(&mut self, panel: &Panel, played: Move, _by_user: bool) -> Result<()> {
        self.print_move(&panel.diagram.position, played)
    }

    fn read(&mut self, panel: &Panel) -> Result<Option<Input>> {
        if panel.is_thinking {
            std::thread::sleep(GLANCE);
            return Ok(None);
        }
        if self.diagram != Some(panel.diagram) {
            self.print_board(panel.diagram)?;
            self.findings.clear();
        }
        let heading = std::mem::replace(&mut self.heading, panel.heading.clone());
        self.print_all(panel.heading.iter().filter(|line| !heading.contains(line)))?;
        if std::mem::replace(&mut self.findings, panel.findings.clone()) != panel.findings {
            self.print_all(&panel.findings)?;
        }
        self.print_all(&panel.messages)?;
        self.ask(panel).map(Some)
    }
}

impl View for Plain {
    fn begin(&mut self, scene: &Scene) -> Result<()> {
        let (language, gap) =
            (self.language, if self.diagram.take().is_some() { "\n" } else { "" });
        let (title, status) =
            (words::title(scene, language), words::status(&scene.standing, language));
        self.print(&format!("{gap}{title} ({status})\n{}.", words::task(scene, language)))
    }

    fn show_message(&mut self, scene: &Scene) -> Result<()> {
        self.print_all(&scene.messages.last().map(|message| words::text(message, self.language)))
    }

    fn show_move(&mut self, scene: &Scene, played: Move, _by_solver: bool) -> Result<()> {
        self.print_move(scene.position(), played)
    }

    /// All that was said stays in sight here, so there is no reason to pause.
    fn read(&mut self, scene: &Scene, prompt: Prompt) -> Result<session::Input> {
        if !prompt.wants_move {
            return Ok(session::Input::Action(prompt.actions[0]));
        }
        let panel = words::panel(scene, Some(prompt), self.language);
        if self.diagram != Some(panel.diagram) || scene.messages.is_empty() {
            self.print_board(panel.diagram)?;
        }
        self.ask(&panel).map(super::for_trainer)
    }
}
