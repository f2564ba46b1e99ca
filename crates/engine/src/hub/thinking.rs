//! A search on a thread of its own, so that the server can go on listening.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread::{Scope, ScopedJoinHandle},
    time::Duration,
};

use damier_rules::{Game, Position};

use super::{
    Level,
    message::{Message, text_of},
    notation::{line_text, score_text},
};
use crate::{Analysis, Engine, Limits, engine::search_thread};

/// Enough to give a score and a reply with a move that needs no thought.
const FORCED_MOVE_NODES: u64 = 2_000;
/// Depths that are finished sooner are not reported, except the last.
const FIRST_REPORT: Duration = Duration::from_millis(20);

/// The client's end, shared by the listening thread and the searching one.
pub(super) struct Outbox<W>(pub Mutex<W>);

impl<W: Write> Outbox<W> {
    pub fn send(&self, messages: &[Message]) -> io::Result<()> {
        let mut output = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        output.write_all(text_of(messages).as_bytes())?;
        output.flush()
    }
}

pub(super) fn error_message(error: impl std::fmt::Display) -> Message {
    Message::new("error").with("message", error)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Think,
    Analyze,
    Ponder,
}

pub(super) struct Thinking<'scope> {
    thread: ScopedJoinHandle<'scope, Engine>,
    stop: Arc<AtomicBool>,
    level: Level,
    is_pondering: bool,
    /// Dropping it ends the timer that `ponder-hit` started.
    timer: Option<mpsc::Sender<()>>,
}

impl<'scope> Thinking<'scope> {
    pub fn start<W: Write + Send>(
        scope: &'scope Scope<'scope, '_>,
        outbox: &'scope Outbox<W>,
        mut engine: Engine,
        game: Game,
        level: Level,
        mode: Mode,
    ) -> io::Result<Thinking<'scope>> {
        let stop = Arc::new(AtomicBool::new(false));
        let is_forced = game.position().legal_moves().len() == 1 && level.longest().is_some();
        let limits = match mode {
            Mode::Think if is_forced => level.limits().nodes(FORCED_MOVE_NODES),
            Mode::Ponder => Level { move_time: None, clock: None, ..level }.limits(),
            _ => level.limits(),
        }
        .stopped_by(stop.clone());
        let thread = search_thread().spawn_scoped(scope, move || {
            // If the client has gone, the listening thread finds out too.
            let _ = search(&mut engine, &game, &limits, outbox);
            engine
        })?;
        Ok(Thinking { thread, stop, level, is_pondering: mode == Mode::Ponder, timer: None })
    }

    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    /// Starts the clock of a search that began on the opponent's time.
    pub fn ponder_hit(&mut self, scope: &'scope Scope<'scope, '_>) {
        let limits = self.level.limits();
        let budget = limits.soft_time.into_iter().chain(limits.time).min();
        if let (true, Some(budget)) = (std::mem::take(&mut self.is_pondering), budget) {
            let (timer, cancelled) = mpsc::channel();
            let stop = self.stop.clone();
            self.timer = Some(timer);
            scope.spawn(move || {
                let _ = cancelled.recv_timeout(budget);
                stop.store(true, Relaxed);
            });
        }
    }

    /// Ends the search and gives the engine back. Waiting for it instead would leave the server
    /// deaf to `stop` and `quit`.
    pub fn finish(self) -> Option<Engine> {
        self.stop();
        self.thread.join().ok()
    }
}

fn search<W: Write>(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
    outbox: &Outbox<W>,
) -> io::Result<()> {
    let position = game.position();
    let result = engine.search_with(game, limits, |analysis| {
        if analysis.time >= FIRST_REPORT {
            let _ = outbox.send(&[info(position, analysis)]);
        }
    });
    match result.as_ref().map(|analysis| (analysis, analysis.best())) {
        Ok((analysis, Some(best))) => {
            let line = line_text(position, &best.moves);
            let mut names = line.split(' ');
            let done = Message::new("done").with_some("move", names.next());
            outbox.send(&[info(position, analysis), done.with_some("ponder", names.next())])
        }
        Ok(_) => outbox.send(&[error_message("there is no legal move"), Message::new("done")]),
        Err(error) => outbox.send(&[error_message(error), Message::new("done")]),
    }
}

fn info(position: &Position, analysis: &Analysis) -> Message {
    let seconds = analysis.time.as_secs_f64();
    let millions_a_second = analysis.nodes as f64 / seconds.max(1e-6) / 1e6;
    Message::new("info")
        .with("depth", analysis.depth)
        .with("score", score_text(analysis.score()))
        .with("nodes", analysis.nodes)
        .with("time", format_args!("{seconds:.3}"))
        .with("nps", format_args!("{millions_a_second:.1}"))
        .with_some("pv", analysis.best().map(|best| line_text(position, &best.moves)))
}
