//! Where a puzzle comes from.

use damier_pdn::Tags;

use crate::names::keywords;

/// How a puzzle relates to its game.
#[non_exhaustive]
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// A shot that was played.
    Played,
    /// A shot that was there and was not played.
    Missed,
    /// A shot that a plausible other move would have allowed.
    Possible,
    /// The only way to hold a position that looks lost.
    Save,
    /// A study from the tablebases.
    Study,
    /// A position in which the player erred, with the goal `avoid`.
    Mistake,
}

keywords!(Kind, "kind");

/// Where a puzzle comes from. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// How the puzzle relates to the game.
    pub kind: Option<Kind>,
    /// Who had White.
    pub white: String,
    /// Who had Black.
    pub black: String,
    /// The tournament or collection.
    pub event: String,
    /// The game's date, as ISO 8601 shortened to what is known.
    pub date: String,
    /// The file that holds the game.
    pub file: String,
    /// The game's number in its file, from 1.
    pub game: Option<u64>,
    /// The ply, from 1, that the solver's first move has or would have had in the game.
    pub ply: Option<u64>,
    /// The moves that lead from a position of the game to the puzzle, separated by spaces.
    pub lead_in: String,
    /// The move that the game went on with, if the position arose in it.
    pub game_move: String,
}

impl Source {
    /// Whether the position is known not to have arisen in the game.
    pub fn is_off_the_game(&self) -> bool {
        matches!(self.kind, Some(Kind::Possible | Kind::Save)) && self.game_move.is_empty()
    }

    pub(crate) fn name_game(&mut self, tags: &Tags) {
        (self.white, self.black) = (tags.white().to_owned(), tags.black().to_owned());
        self.event = tags.event().to_owned();
        self.date = tags.date().map(|date| date.to_string()).unwrap_or_default();
    }

    /// Whether any of the players, the event and the date is known.
    pub fn names_a_game(&self) -> bool {
        [&self.white, &self.black, &self.event, &self.date].iter().any(|part| !part.is_empty())
    }
}
