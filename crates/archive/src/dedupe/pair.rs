//! Two games that have to do with each other.

/// How a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Likeness {
    /// It is the same game. It is dropped, and the other gains whatever only it knew.
    Copy,
    /// It has the other's moves, but contradicts its players, event, round, date or result.
    Conflict,
    /// It could be the start of the other, and as well of a third game.
    Ambiguous,
    /// It differs from the other in a move or two.
    NearCopy,
    /// The master archive has it, with all that it knows. It is dropped.
    InMaster,
    /// The master archive has it, but it knows more. It is dropped.
    KnowsMore,
}

impl Likeness {
    /// Whether the game is left out.
    pub fn is_dropped(self) -> bool {
        matches!(self, Likeness::Copy | Likeness::InMaster | Likeness::KnowsMore)
    }

    /// The name that scripts match on: `duplicate`, `conflict`, `near-copy` or `knows-more`.
    pub fn code(self) -> &'static str {
        match self {
            Likeness::Copy | Likeness::InMaster => "duplicate",
            Likeness::KnowsMore => "knows-more",
            Likeness::Conflict | Likeness::Ambiguous => "conflict",
            Likeness::NearCopy => "near-copy",
        }
    }
}

/// Games by their places among the sound ones. The other is always kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    pub game: u32,
    pub likeness: Likeness,
    pub other: u32,
}
