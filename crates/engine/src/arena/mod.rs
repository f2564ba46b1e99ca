//! Matches between two Hub engines.
//!
//! ```no_run
//! use std::ops::ControlFlow;
//!
//! use damier_engine::{Openings, arena::{Match, Player}, hub::{Launch, Level}};
//! use damier_rules::Variant;
//!
//! let level = Level { depth: Some(6), ..Level::default() };
//! let players = ["damier hub", "scan hub"].map(|command| Player { launch: Launch::new(command), level });
//! let openings = Openings::new(Variant::International, 1).take(50);
//! let standing = Match::new(Variant::International, players)
//!     .play(openings, |_game, _standing| ControlFlow::Continue(()))?;
//! println!("{:?}", standing.elo());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adjudication;
mod referee;
mod standing;
mod statistics;

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use damier_rules::{Game, Side, Variant};

pub use adjudication::{Adjudication, ScoreRule};
pub use referee::{PlayedGame, Termination};
pub use standing::{Effort, Standing};
pub use statistics::{Elo, Hypothesis, Sprt};

use crate::hub::{ClientError, Launch, Level};
use referee::Referee;

/// One side of a match.
#[derive(Clone, Debug)]
pub struct Player {
    /// How to start its engine.
    pub launch: Launch,
    /// How long it may think. A clock is the time for a whole game.
    pub level: Level,
}

/// Why a match could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// An engine could not be made ready. A failure during a game only loses that game.
    #[error(transparent)]
    Engine(#[from] ClientError),
    /// A table used for adjudication is damaged.
    #[error(transparent)]
    Tablebase(#[from] damier_tablebase::Error),
    /// The system refused a thread.
    #[error("cannot start a thread: {0}")]
    Thread(#[from] std::io::Error),
}

/// The terms of a match. Wherever there are two of something, the first is the first player's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The rules.
    pub variant: Variant,
    /// The two engines.
    pub players: [Player; 2],
    /// The games played at once, each by engine processes of its own.
    pub concurrency: usize,
    /// When a game is ended early.
    pub adjudication: Adjudication,
}

/// The two games of one opening.
type Pair = [PlayedGame; 2];

impl Match {
    /// One game at a time, each played to its end.
    pub fn new(variant: Variant, players: [Player; 2]) -> Match {
        Match { variant, players, concurrency: 1, adjudication: Adjudication::default() }
    }

    /// Plays every opening with both colours, under that opening's draw rules. `report` gets each
    /// pair of games in the order of the openings, and may end the match.
    ///
    /// # Errors
    /// If an engine cannot be started, or a tablebase is damaged.
    pub fn play(
        &self,
        openings: impl Iterator<Item = Game> + Send,
        mut report: impl FnMut(&[PlayedGame; 2], &Standing) -> ControlFlow<()>,
    ) -> Result<Standing, MatchError> {
        let openings = Mutex::new(openings.enumerate());
        let next = || openings.lock().unwrap_or_else(PoisonError::into_inner).next();
        let over = AtomicBool::new(false);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let started = (0..self.concurrency.max(1)).try_for_each(|_| {
                let (sender, next, over) = (sender.clone(), &next, &over);
                let host = move || self.host(next, over, &sender);
                thread::Builder::new().spawn_scoped(scope, host).map(drop)
            });
            drop(sender);
            let result =
                started.map_err(MatchError::from).and_then(|()| tally(&receiver, &mut report));
            over.store(true, Relaxed);
            result
        })
    }

    /// Plays openings on one board until there are none left or the match is over.
    fn host(
        &self,
        next: &impl Fn() -> Option<(usize, Game)>,
        over: &AtomicBool,
        results: &mpsc::Sender<Result<(usize, Pair), MatchError>>,
    ) {
        let mut referee = Referee::new(self, over);
        while let Some((index, opening)) = next() {
            let mut play_pair = || {
                let Some(first) = referee.play(&opening, Side::White)? else { return Ok(None) };
                Ok(referee.play(&opening, Side::Black)?.map(|second| (index, [first, second])))
            };
            let Some(result) = play_pair().transpose() else { return };
            let failed = result.is_err();
            if results.send(result).is_err() || failed {
                return;
            }
        }
    }
}

/// Counts pairs in order, since a test that saw the quick ones first would be biased.
fn tally(
    results: &mpsc::Receiver<Result<(usize, Pair), MatchError>>,
    report: &mut impl FnMut(&Pair, &Standing) -> ControlFlow<()>,
) -> Result<Standing, MatchError> {
    let mut standing = Standing::default();
    let mut waiting = BTreeMap::new();
    for result in results {
        waiting.extend([result?]);
        while let Some(pair) = waiting.remove(&(standing.games() as usize / 2)) {
            standing.add(&pair);
            if report(&pair, &standing).is_break() {
                return Ok(standing);
            }
        }
    }
    Ok(standing)
}
