//! How bad an error is.

use std::fmt;

/// How bad an error is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Judgement {
    /// Gives away at least 0.05 of the expected result.
    Inaccuracy,
    /// At least 0.10.
    Mistake,
    /// At least 0.15.
    Blunder,
}

impl Judgement {
    /// From the least to the worst.
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// The judgement on giving away so much of the expected result, if that is an error.
    pub(super) fn of_loss(loss: f64) -> Option<Judgement> {
        Judgement::ALL.into_iter().rfind(|judgement| loss >= judgement.least_loss())
    }

    /// The least share of the expected result that such an error gives away.
    pub const fn least_loss(self) -> f64 {
        [0.05, 0.10, 0.15][self as usize]
    }

    /// `inaccuracy`, `mistake` or `blunder`.
    pub const fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// `?!`, `?` or `??`.
    pub const fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
