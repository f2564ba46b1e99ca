//! What a table says of a position.

use std::{cmp::Ordering, fmt, ops::Neg};

/// The result with best play, for the side to move. A better result is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// `loss`, `draw` or `win`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Win => "win",
        }
    }
}

/// The same result, seen by the other side.
impl Neg for Verdict {
    type Output = Verdict;

    #[inline]
    fn neg(self) -> Verdict {
        match self {
            Verdict::Loss => Verdict::Win,
            Verdict::Draw => Verdict::Draw,
            Verdict::Win => Verdict::Loss,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The result for the side to move, with the plies to the end of the game.
///
/// The value that the side to move prefers is greater: a quick win, a slow loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// Wins in this odd number of plies.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// Loses in this even number of plies; in 0 if there is no move.
    Loss(u16),
}

impl Value {
    /// The result without its distance.
    #[inline]
    pub const fn verdict(self) -> Verdict {
        match self {
            Value::Win(_) => Verdict::Win,
            Value::Draw => Verdict::Draw,
            Value::Loss(_) => Verdict::Loss,
        }
    }

    /// The plies to the end of the game, unless it is a draw.
    #[inline]
    pub const fn plies(self) -> Option<u16> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// The value, for the player who makes it, of a move to a position of this value.
    #[inline]
    #[must_use]
    pub const fn before_move(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies.saturating_add(1)),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies.saturating_add(1)),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Win(own), Value::Win(others)) => others.cmp(own),
            (Value::Loss(own), Value::Loss(others)) => own.cmp(others),
            _ => self.verdict().cmp(&other.verdict()),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As in `win in 7 plies`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            None => f.pad("draw"),
            Some(1) => f.pad(&format!("{} in 1 ply", self.verdict())),
            Some(plies) => f.pad(&format!("{} in {plies} plies", self.verdict())),
        }
    }
}
