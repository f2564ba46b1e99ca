//! The analysis board.

mod findings;
mod heading;
mod setup;
mod thought;

use std::time::Duration;

use damier_archive::explore::Precedents;
use damier_engine::Engine;
use damier_language::say;
use damier_pdn::{Editor, Game, Note};
use damier_puzzles::training::session::Tone;
use damier_report::{
    Diagram,
    panel::{Clicks, Panel},
};
use damier_rules::{Move, Position, Side};

use crate::{Desk, Error, Input, console::first_word};
use thought::Thought;

const BUTTONS: [(&str, &str); 6] =
    [("<", "back"), (">", "forward"), ("e", "edit"), ("s", "save"), ("?", "help"), ("q", "quit")];

/// A game to step through and add to, with what the engine, the tables and an archive say.
pub struct Study {
    /// How many of the engine's lines are shown. It is three at first.
    pub lines: usize,
    /// How long the engine thinks about a position, unless the user goes on. A second at first.
    pub time: Duration,
    /// The archive whose moves are shown.
    pub archive: Option<Precedents>,
    /// The side at the bottom of the board.
    pub bottom: Side,
    engine: Engine,
    editor: Editor,
    /// What was on the board before each new position. It is saved too.
    earlier: Vec<Game>,
    thought: Thought,
}

impl Study {
    /// Starts before the game's first move. The engine must be of its variant.
    pub fn new(game: Game, engine: Engine) -> Study {
        Study {
            lines: 3,
            time: Duration::from_secs(1),
            archive: None,
            bottom: Side::White,
            engine,
            editor: Editor::new(game),
            earlier: Vec::new(),
            thought: Thought::default(),
        }
    }

    /// Goes to the position after so many plies of the main line, or to its end.
    pub fn go_to(&mut self, plies: usize) {
        self.editor.leave_variations();
        while self.editor.plies() > plies && self.editor.back() {}
        while self.editor.plies() < plies && self.editor.forward() {}
    }

    /// Runs until the user leaves. Gives the game, and one for each position that was set up.
    ///
    /// # Errors
    /// If the console or a search fails, or the output cannot be written.
    pub fn run(mut self, desk: &mut Desk) -> Result<Vec<Game>, Error> {
        let ended = self.converse(desk);
        desk.finish(self.games(), ended)
    }

    fn converse(&mut self, desk: &mut Desk) -> Result<(), Error> {
        loop {
            let history = self.editor.history();
            let panel = self.panel(desk, &history);
            let (position, language) = (history.position(), desk.language);
            let known =
                self.archive.iter().flat_map(|it| findings::of_archive(it, position, language));
            let known: Vec<_> = known.collect();
            let in_tables = self.engine.is_in_tablebases(position)?;
            let lines = if in_tables { self.lines.max(findings::TABLE_LINES) } else { self.lines };
            self.thought.turn_to(&history, self.time, lines);
            let input = self.thought.meanwhile(&mut self.engine, |analysis, is_thinking| {
                let mut panel = panel.clone();
                let found = findings::of_engine(analysis, position, in_tables, language);
                (panel.findings, panel.is_thinking) =
                    ([found, known.clone()].concat(), is_thinking);
                desk.console.read(&panel)
            })?;
            desk.messages.clear();
            match input {
                Input::Move(played) => self.play(desk, played),
                Input::Typed(line) if !self.obey(desk, &line)? => return Ok(()),
                Input::Quit => return Ok(()),
                _ => {}
            }
        }
    }

    fn panel(&self, desk: &Desk, history: &damier_rules::Game) -> Panel {
        let last_move = history.moves().last().copied();
        let diagram = Diagram::new(self.editor.position()).seen_by(self.bottom);
        let mut panel = desk.panel(diagram.with_last_move(last_move), &BUTTONS);
        (panel.heading, panel.clicks) =
            (heading::of(&self.editor, history, desk.language), Clicks::Move);
        panel
    }

    /// Says whether the session goes on.
    fn obey(&mut self, desk: &mut Desk, line: &str) -> Result<bool, Error> {
        let (word, rest) = first_word(line);
        match (word.to_lowercase().as_str(), rest) {
            ("q" | "quit" | "exit", "") => return Ok(!desk.may_leave()),
            ("e" | "edit", "") => match setup::run(desk, self.editor.position(), self.bottom)? {
                setup::Ended::With(position) => self.start_from(desk, position),
                setup::Ended::Cancelled => {}
                setup::Ended::Quit => return Ok(false),
            },
            ("fen", fen) => match Position::from_fen(self.engine.variant(), fen) {
                Ok(position) => self.start_from(desk, position),
                Err(cause) => setup::refuse(desk, &cause),
            },
            ("?" | "h" | "help", "") => desk.advise("study-help"),
            ("s" | "save", name) => desk.save(name, &self.games()),
            ("f" | "flip", "") => self.bottom = !self.bottom,
            ("t", "") => self.thought.go_deeper(),
            ("b" | "best", "") => {
                self.thought.best_move().into_iter().for_each(|it| self.play(desk, it))
            }
            ("c" | "comment", text) if !text.is_empty() => {
                self.editor.comment(text);
                desk.note_change();
            }
            ("delete", "") if self.editor.delete() => {
                desk.note_change();
                desk.tell(Tone::Plain, say!(desk.language, "study-deleted"));
            }
            ("delete", "") => desk.advise("study-nothing-to-delete"),
            (word, rest) if self.step(desk, word, rest) => {}
            _ => {
                let typed = desk.parse_move(&self.editor.position(), line);
                typed.into_iter().for_each(|played| self.play(desk, played));
            }
        }
        Ok(true)
    }

    /// Moves within the game, if that is what the words ask for.
    fn step(&mut self, desk: &mut Desk, word: &str, rest: &str) -> bool {
        let (game, here) = (self.editor.game(), self.editor.plies());
        let mut plies = 1..=game.line.moves().len();
        match (word, rest) {
            ("<", "") if here == 0 => desk.advise("study-at-start"),
            ("<", "") => drop(self.editor.back()),
            (">" | "", "") => {
                if !self.editor.forward() {
                    desk.advise("study-at-end");
                }
            }
            ("<<", "") => self.go_to(0),
            (">>", "") => while self.editor.forward() {},
            ("main", "") => self.editor.leave_variations(),
            ("n", "") => match plies.find(|&ply| ply > here && is_error(game, ply)) {
                Some(ply) => self.go_to(ply),
                None => desk.advise("study-no-more-errors"),
            },
            ("g", number) if let Ok(number) = number.trim_end_matches('.').parse() => {
                let ply = plies.find(|&ply| game.move_number(ply).0 >= number);
                self.go_to(ply.map_or(usize::MAX, |ply| ply - 1));
            }
            _ => return false,
        }
        true
    }

    fn play(&mut self, desk: &mut Desk, played: Move) {
        if self.editor.play(played) {
            desk.note_change();
        }
    }

    fn start_from(&mut self, desk: &mut Desk, position: Position) {
        let left = std::mem::replace(&mut self.editor, Editor::new(Game::new(position)));
        let line = &left.game().line;
        if !line.moves().is_empty() || line.annotation_size() > 0 {
            self.earlier.push(left.game().clone());
        }
        desk.note_change();
    }

    fn games(&self) -> Vec<Game> {
        self.earlier.iter().chain([self.editor.game()]).cloned().collect()
    }
}

/// Whether a move of the main line is marked `?!`, `?` or `??`.
fn is_error(game: &Game, ply: usize) -> bool {
    game.line.notes(ply).any(|note| match note {
        Note::Strength(mark) => mark.starts_with('?'),
        Note::Nag(glyph) => matches!(glyph, 2 | 4 | 6),
        _ => false,
    })
}
