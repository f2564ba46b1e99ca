//! How long an engine may think.

use std::time::Duration;

use super::message::{BadValue, Message};
use crate::Limits;

/// The limits of one search. It ends at the first that is reached; with none, when it is stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level {
    /// The depth, in plies.
    pub depth: Option<u8>,
    /// The positions to visit.
    pub nodes: Option<u64>,
    /// The time for this move.
    pub move_time: Option<Duration>,
    /// The time for the game.
    pub clock: Option<Clock>,
}

/// A player's game clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// The time left, without this move's increment.
    pub remaining: Duration,
    /// What is added before every move.
    pub increment: Duration,
    /// The moves to make in that time, if not the whole game.
    pub moves: Option<u32>,
}

impl Clock {
    /// The most that this move may take.
    pub(crate) fn available(&self) -> Duration {
        self.remaining.saturating_add(self.increment)
    }
}

/// Longer than any game, and short enough to add to an instant.
const YEAR_SECONDS: f64 = 365.0 * 86_400.0;

impl Level {
    /// The longest that the search may take, if time limits it.
    pub(super) fn longest(&self) -> Option<Duration> {
        self.move_time.into_iter().chain(self.clock.map(|clock| clock.available())).min()
    }

    fn is_infinite(&self) -> bool {
        *self == Level::default()
    }

    pub(super) fn limits(&self) -> Limits {
        let limits = Limits { depth: self.depth, nodes: self.nodes, ..Limits::default() };
        let limits = match self.clock {
            Some(clock) => limits.clock(clock.available(), clock.increment, clock.moves),
            None => limits,
        };
        Limits { time: limits.time.into_iter().chain(self.move_time).min(), ..limits }
    }

    pub(super) fn message(&self) -> Message {
        if self.is_infinite() {
            return Message::new("level").with_flag("infinite");
        }
        let seconds = |time: Duration| format!("{:.4}", time.as_secs_f64());
        let increment = self.clock.map(|clock| clock.increment).filter(|time| !time.is_zero());
        Message::new("level")
            .with_some("depth", self.depth)
            .with_some("nodes", self.nodes)
            .with_some("move-time", self.move_time.map(seconds))
            .with_some("moves", self.clock.and_then(|clock| clock.moves))
            .with_some("time", self.clock.map(|clock| seconds(clock.remaining)))
            .with_some("inc", increment.map(seconds))
    }

    /// These limits with those of a `level` line added.
    pub(super) fn extended(self, message: &Message) -> Result<Level, BadValue> {
        if message.get("infinite").is_some() {
            return Ok(Level::default());
        }
        let increment = seconds(message, "inc")?.unwrap_or_default();
        let moves = message.number("moves")?.filter(|&moves| moves > 0);
        let clock =
            seconds(message, "time")?.map(|remaining| Clock { remaining, increment, moves });
        let depth =
            message.number::<u64>("depth")?.map(|depth| depth.try_into().unwrap_or(u8::MAX));
        Ok(Level {
            depth: depth.or(self.depth),
            nodes: message.number("nodes")?.or(self.nodes),
            move_time: seconds(message, "move-time")?.or(self.move_time),
            clock: clock.or(self.clock),
        })
    }
}

/// Clients that take the increment off a low clock send negative times, which count as none left.
fn seconds(message: &Message, key: &str) -> Result<Option<Duration>, BadValue> {
    let duration = |seconds: f64| {
        Duration::try_from_secs_f64(seconds.clamp(0.0, YEAR_SECONDS))
            .map_err(|_| BadValue::new(key, &seconds.to_string(), "seconds"))
    };
    message.number(key)?.map(duration).transpose()
}
