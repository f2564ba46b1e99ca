//! The engine's search, which goes on while the user looks at the board.

use std::{
    io,
    panic::resume_unwind,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use damier_engine::{Analysis, Engine, Limits};
use damier_rules::{Game, Move};

use crate::{Error, Input};

const STACK_BYTES: usize = 16 << 20;
/// How much longer each search is than the last, when the user asks for more.
const DEEPER: u32 = 4;
const LONGEST: Duration = Duration::from_secs(1_000_000);

/// What the engine has found in one position so far.
#[derive(Default)]
pub struct Thought {
    game: Option<Game>,
    time: Duration,
    lines: usize,
    analysis: Analysis,
    is_finished: bool,
}

impl Thought {
    /// Starts afresh, unless this is what it has been thinking about.
    pub fn turn_to(&mut self, game: &Game, time: Duration, lines: usize) {
        if self.game.as_ref().map(Game::positions) != Some(game.positions()) {
            *self = Thought { game: Some(game.clone()), time, lines, ..Thought::default() };
        }
    }

    pub fn go_deeper(&mut self) {
        (self.time, self.is_finished) = ((self.time * DEEPER).min(LONGEST), false);
    }

    pub fn best_move(&self) -> Option<Move> {
        self.analysis.best_move()
    }

    /// Searches until `ask` gives the user's answer. It is called again and again, with the deepest
    /// result so far and whether a deeper one may come.
    pub fn meanwhile(
        &mut self,
        engine: &mut Engine,
        mut ask: impl FnMut(&Analysis, bool) -> io::Result<Option<Input>>,
    ) -> Result<Input, Error> {
        let stop = Arc::new(AtomicBool::new(false));
        let limits = Limits::default().time(self.time).lines(self.lines).stopped_by(stop.clone());
        let deepest = Mutex::new(&mut self.analysis);
        let deepest = || deepest.lock().unwrap_or_else(PoisonError::into_inner);
        let keep = |found: &Analysis| {
            let mut deepest = deepest();
            if found.depth >= deepest.depth {
                deepest.clone_from(found);
            }
        };
        let game = self.game.as_ref().filter(|_| !self.is_finished);
        let search = || game.map(|game| engine.search_with(game, &limits, keep)).transpose();
        thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let search = builder.spawn_scoped(scope, search)?;
            let input = loop {
                self.is_finished |= search.is_finished();
                let shown = deepest().clone();
                if let Some(input) = ask(&shown, !self.is_finished).transpose() {
                    break input;
                }
            };
            stop.store(true, Relaxed);
            search.join().unwrap_or_else(|panic| resume_unwind(panic))?;
            Ok(input?)
        })
    }
}
