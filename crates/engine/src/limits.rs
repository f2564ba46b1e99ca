//! What to search for, and for how long.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use damier_rules::Move;

use crate::Score;

/// What a search is asked. It ends at the first limit reached, but always finishes depth 1.
///
/// The default searches every move for one best line until it is stopped.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u8>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    /// No new depth is begun after this many nodes.
    pub(crate) soft_nodes: Option<u64>,
    /// No new depth is begun after this long.
    pub(crate) soft_time: Option<Duration>,
    pub(crate) stop: Option<Arc<AtomicBool>>,
    pub(crate) extra_lines: usize,
    pub(crate) among: Option<Vec<Move>>,
    pub(crate) compared: Option<Move>,
    pub(crate) floor: Option<Score>,
}

impl Limits {
    /// Ends after this depth, in plies.
    pub fn depth(self, depth: u8) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Ends after this many nodes.
    pub fn nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Ends with the first depth that is finished after this many nodes, so that none is wasted.
    pub(crate) fn soft_nodes(self, nodes: u64) -> Limits {
        Limits { soft_nodes: Some(nodes), ..self }
    }

    /// An unfinished depth compares nothing, so the last is finished unless it runs away.
    pub(crate) fn about_nodes(self, nodes: u64) -> Limits {
        self.soft_nodes(nodes).nodes(4 * nodes)
    }

    /// Ends after this long.
    pub fn time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Takes a fair share of a game clock. `moves` is the number left to the next time control.
    pub fn clock(self, remaining: Duration, increment: Duration, moves: Option<u32>) -> Limits {
        const EXPECTED_MOVES: u32 = 25;
        const OVERHEAD: Duration = Duration::from_millis(20);
        let usable = remaining.saturating_sub(OVERHEAD).max(remaining / 2);
        let share = (usable / moves.unwrap_or(EXPECTED_MOVES).max(1)).saturating_add(increment);
        let most = share.saturating_mul(3).min(usable / 4 * 3);
        Limits { soft_time: Some(share / 3 * 2), time: Some(most), ..self }
    }

    /// Ends when another thread sets the flag.
    pub fn stopped_by(self, flag: Arc<AtomicBool>) -> Limits {
        Limits { stop: Some(flag), ..self }
    }

    /// Scores the best `count` moves, each with its line.
    pub fn lines(self, count: usize) -> Limits {
        Limits { extra_lines: count.saturating_sub(1), ..self }
    }

    /// Considers only these first moves.
    pub fn among(self, moves: impl IntoIterator<Item = Move>) -> Limits {
        Limits { among: Some(moves.into_iter().collect()), ..self }
    }

    /// Also scores this move, at the same depth as the best: see [`Analysis::line_of`].
    ///
    /// [`Analysis::line_of`]: crate::Analysis::line_of
    pub fn comparing(self, compared: Move) -> Limits {
        Limits { compared: Some(compared), ..self }
    }

    /// Spends nothing on telling apart moves that score `floor` or less. Such a score is only an
    /// upper bound, and its line means nothing.
    pub fn floor(self, floor: Score) -> Limits {
        Limits { floor: Some(floor), ..self }
    }

    /// Whether the result depends on the clock anyway, so that threads cannot spoil repeatability.
    pub(crate) fn is_by_the_clock(&self) -> bool {
        self.time.is_some()
            || (self.depth.is_none() && self.nodes.is_none() && self.soft_nodes.is_none())
    }
}
