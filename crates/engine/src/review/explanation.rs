//! Why a move is an error, and the lines that show it.

use std::fmt;

use damier_language::{Language, Value};
use damier_rules::{Move, SquareSet};

/// The cause of an error, in a keyword.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A proven result becomes a worse one.
    ChangesResult,
    /// The opponent wins material, and needs no sacrifice for it.
    LosesMaterial,
    /// The opponent wins material with a sacrifice.
    AllowsShot,
    /// The opponent catches a king.
    LosesKing,
    /// The opponent gets a king.
    AllowsBreakthrough,
    /// The better move wins material without a sacrifice.
    MissesMaterial,
    /// The better move wins material with a sacrifice.
    MissesShot,
    /// The better move catches a king.
    MissesKing,
    /// The better move gets a king.
    MissesBreakthrough,
    /// Another capture leaves more material.
    WrongCapture,
    /// An advanced man is attacked more often than he can be defended.
    WeakOutpost,
    /// The player comes to a position without a safe move.
    OutOfMoves,
    /// The same in an ending, where the better move has the opposition and this one has not.
    LosesOpposition,
    /// A group of men is left without a safe move.
    Lock,
    /// The player is down to one or two safe moves.
    FewSafeMoves,
    /// After the reply most moves lose material, several of them to shots.
    RepliesFail,
    /// The search proves a loss.
    ForcedLoss,
    /// The search proves that the better move wins.
    MissesWin,
    /// The lines show none of these.
    Other,
}

impl Reason {
    /// Every cause.
    pub const ALL: &[Reason] = <Reason as strum::VariantArray>::VARIANTS;

    /// The keyword, such as `allows-shot`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the cause shows in the better line, and not in the refutation.
    pub fn is_missed_chance(self) -> bool {
        use Reason::*;
        matches!(
            self,
            MissesMaterial
                | MissesShot
                | MissesKing
                | MissesBreakthrough
                | WrongCapture
                | MissesWin
        )
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A value in a sentence. Moves, squares and keywords are the same in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Number(usize),
    Name(String),
}

/// Why a move is an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cause.
    pub reason: Reason,
    /// The best play after the move, as far as the point where the cause shows.
    pub refutation: Vec<Move>,
    /// The better move and the play after it, as far as the sentence speaks of it.
    pub better: Vec<Move>,
    /// Over the move and its refutation, the mover's pieces taken less the opponent's.
    pub pieces_lost: i32,
    /// The squares that the sentence names, with the ends of the move in which the cause shows.
    pub squares: SquareSet,
    pub(super) is_missed_shot: bool,
    /// The id of the sentence in the Fluent files, after `error-`, and its variables.
    pub(super) message: &'static str,
    pub(super) facts: Vec<(&'static str, Fact)>,
}

impl Explanation {
    /// It as one sentence: "32-28 loses a man to 22x33; 45-40 loses nothing."
    pub fn sentence(&self, language: Language) -> String {
        let facts = self.facts.iter().map(|(name, fact)| match fact {
            Fact::Number(number) => (*name, Value::from(*number)),
            Fact::Name(text) => (*name, Value::from(text.as_str())),
        });
        language.say(&format!("error-{}", self.message), facts.collect())
    }
}
