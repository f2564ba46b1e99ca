//! A game against the engine.

mod review;

use damier_engine::{Engine, Limits, opponent::Opponent};
use damier_language::say;
use damier_pdn::{GameResult, Line, Tags};
use damier_puzzles::training::session::Tone;
use damier_report::{
    Diagram,
    panel::{Clicks, Emphasis, Panel, Text},
    phrases::latest_moves,
    words,
};
use damier_rules::{Game, Move, Outcome, Position, Side};

use crate::{Desk, Error, Input, console::first_word};

const IN_PLAY: [(&str, &str); 5] =
    [("?", "hint"), ("u", "take-back"), ("x", "resign"), ("s", "save"), ("q", "quit")];
const AFTERWARDS: [(&str, &str); 4] =
    [("r", "review"), ("u", "take-back"), ("s", "save"), ("q", "quit")];
const LISTED_PLIES: usize = 10;
const HINT_NODES: u64 = 500_000;

/// A game between the user and an [`Opponent`].
pub struct Play {
    /// The tags that the saved game gets.
    pub tags: Tags,
    user: Side,
    opponent: Opponent,
    engine: Engine,
    game: Game,
    has_resigned: bool,
    /// The move that a hint has pointed to in this position.
    hinted: Option<Move>,
}

/// How the user leaves a game.
enum Exit {
    Quit,
    Review,
}

impl Play {
    /// The engine must be of the position's variant.
    pub fn new(start: Position, user: Side, opponent: Opponent, engine: Engine) -> Play {
        let mut tags = Tags::default();
        tags.set((!user).title(), &format!("damier level {}", opponent.level()));
        Play {
            tags,
            user,
            opponent,
            engine,
            game: Game::new(start),
            has_resigned: false,
            hinted: None,
        }
    }

    /// Runs until the user leaves, and gives what would be saved. `study` is told of the board on
    /// which the game is reviewed, if the user asks for that, and may change its settings.
    ///
    /// # Errors
    /// If the console or a search fails, or the output cannot be written.
    pub fn run(
        mut self,
        desk: &mut Desk,
        study: impl FnOnce(&mut crate::Study),
    ) -> Result<Vec<damier_pdn::Game>, Error> {
        let reviewed = self.converse(desk).and_then(|exit| match exit {
            Exit::Quit => Ok(None),
            Exit::Review => self.review(desk).map(Some),
        });
        match reviewed {
            Ok(Some(mut board)) => {
                study(&mut board);
                board.run(desk)
            }
            ended => desk.finish(vec![self.record()], ended.map(drop)),
        }
    }

    fn converse(&mut self, desk: &mut Desk) -> Result<Exit, Error> {
        loop {
            if !self.is_over() && self.game.position().turn() != self.user {
                desk.console.show(&self.panel(desk))?;
                if let Some(reply) = self.opponent.choose(&mut self.engine, &self.game)? {
                    self.play(desk, reply)?;
                }
                continue;
            }
            let line = match desk.read(&self.panel(desk))? {
                Input::Move(played) => self.game.position().line_name(&[played]),
                Input::Typed(line) => line,
                Input::Click(_) => continue,
                Input::Quit => return Ok(Exit::Quit),
            };
            if let Some(exit) = self.obey(desk, &line)? {
                return Ok(exit);
            }
        }
    }

    fn obey(&mut self, desk: &mut Desk, line: &str) -> Result<Option<Exit>, Error> {
        let (word, rest) = first_word(line);
        match (word.to_lowercase().as_str(), rest) {
            ("q" | "quit" | "exit", "") => return Ok(desk.may_leave().then_some(Exit::Quit)),
            ("r" | "review", "") => return Ok(Some(Exit::Review)),
            ("s" | "save", name) => desk.save(name, &[self.record()]),
            ("u" | "undo" | "back", "") => self.take_back(desk),
            _ if self.is_over() => desk.advise("play-is-over"),
            ("?" | "h" | "hint" | "help", "") => self.hint(desk)?,
            ("x" | "resign", "") => {
                self.has_resigned = true;
                desk.note_change();
            }
            ("", _) if let [only] = self.game.position().legal_moves()[..] => {
                self.play(desk, only)?
            }
            _ => {
                if let Some(played) = desk.parse_move(self.game.position(), line) {
                    self.play(desk, played)?;
                }
            }
        }
        Ok(None)
    }

    fn play(&mut self, desk: &mut Desk, played: Move) -> Result<(), Error> {
        self.hinted = None;
        let by_user = self.game.position().turn() == self.user;
        desk.console.show_move(&self.panel(desk), played, by_user)?;
        self.game.play(played);
        if by_user {
            desk.note_change();
        }
        Ok(())
    }

    /// Takes back a resignation, or else the user's last move and the reply to it.
    fn take_back(&mut self, desk: &mut Desk) {
        if std::mem::take(&mut self.has_resigned) {
            return desk.note_change();
        }
        let played_in = &self.game.positions()[..self.game.moves().len()];
        let Some(ply) = played_in.iter().rposition(|position| position.turn() == self.user) else {
            return desk.advise("play-nothing-to-take-back");
        };
        let name = played_in[ply].move_name(self.game.moves()[ply]).to_string();
        while self.game.moves().len() > ply {
            self.game.undo();
        }
        self.hinted = None;
        desk.note_change();
        desk.tell(Tone::Plain, say!(desk.language, "play-taken-back", move = name));
    }

    /// The first hint names the piece, and the second the move.
    fn hint(&mut self, desk: &mut Desk) -> Result<(), Error> {
        let position = *self.game.position();
        if let Some(best) = self.hinted {
            let name = position.move_name(best).to_string();
            desk.tell(Tone::Help, say!(desk.language, "play-hint-move", move = name));
            return Ok(());
        }
        self.hinted =
            self.engine.search(&self.game, &Limits::default().nodes(HINT_NODES))?.best_move();
        // What the search saw would make a weak level stronger.
        self.engine.clear();
        if let Some(best) = self.hinted {
            let square = position.variant().square_name(best.from).to_string();
            desk.tell(Tone::Help, say!(desk.language, "play-hint-piece", square = square));
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.has_resigned || self.game.outcome().is_some()
    }

    fn record(&self) -> damier_pdn::Game {
        let line = Line::with_moves(self.game.positions()[0], self.game.moves().to_vec());
        let mut record = damier_pdn::Game::from_line(line);
        record.tags = self.tags.clone();
        record.result = match self.game.outcome() {
            _ if self.has_resigned => GameResult::Win(!self.user),
            Some(Outcome::Win(side)) => GameResult::Win(side),
            Some(Outcome::Draw(_)) => GameResult::Draw,
            None => GameResult::default(),
        };
        record
    }

    fn panel(&self, desk: &Desk) -> Panel {
        let (language, level) = (desk.language, self.opponent.level().to_string());
        let diagram = Diagram::new(*self.game.position()).seen_by(self.user);
        let diagram = diagram.with_last_move(self.game.moves().last().copied());
        let mut panel = desk.panel(diagram, if self.is_over() { &AFTERWARDS } else { &IN_PLAY });
        panel.heading = vec![
            Text::new(
                say!(language, "play-title", side = self.user.name(), level = level),
                Emphasis::Strong,
            ),
            Text::new(language.name("variant", self.engine.variant().name()), Emphasis::Faint),
            Text::plain(latest_moves(
                &self.record(),
                &self.game,
                self.game.moves().len(),
                LISTED_PLIES,
            )),
        ];
        let ending = match self.game.outcome() {
            _ if self.has_resigned => Some((Tone::Bad, say!(language, "play-resigned"))),
            Some(Outcome::Win(side)) if side == self.user => {
                Some((Tone::Good, say!(language, "play-won")))
            }
            Some(Outcome::Win(_)) => Some((Tone::Bad, say!(language, "play-lost"))),
            Some(Outcome::Draw(draw)) => Some((
                Tone::Help,
                say!(language, "play-drawn", rule = words::draw_rule(draw, language)),
            )),
            None => None,
        };
        panel.clicks = if ending.is_some() { Clicks::Nothing } else { Clicks::Move };
        panel.heading.extend(ending.map(|(tone, words)| Text::new(words, Emphasis::Toned(tone))));
        panel.hinted = self.hinted.map(|best| best.from);
        panel
    }
}
