//! Why a puzzle file, or one puzzle of it, cannot be read.

use damier_rules::{FenError, UnknownVariant};

use super::{FORMAT_VERSION, LONGEST_RECORD, MOST_BAD_ROWS};
use crate::{LineError, UnknownName};

/// Why a whole file gives no puzzles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum FileError {
    #[error(
        "this is no puzzle file: expected CSV with `fen` and `solution` columns, JSON, or PDN with FEN tags"
    )]
    NotPuzzles,
    #[error("this file holds games, not puzzles; `damier puzzles generate` makes puzzles of them")]
    Games,
    #[error("the header has no `solution` column")]
    NoSolutionColumn,
    #[error("the header has two `{0}` columns")]
    RepeatedColumn(&'static str),
    #[error("line {0} is longer than {mebibytes} MiB", mebibytes = LONGEST_RECORD >> 20)]
    LongLine(u64),
    #[error("more than {MOST_BAD_ROWS} of its puzzles cannot be read; the first is on {0}")]
    TooManyBadRows(Box<BadRow>),
}

/// Why one row, object or game is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum RowError {
    #[error("it has no {0}")]
    Missing(&'static str),
    #[error("it names no variant; add a `variant` column or give --variant")]
    NoVariant,
    #[error(transparent)]
    Variant(#[from] UnknownVariant),
    #[error("fen: {0}")]
    Fen(#[from] FenError),
    #[error("solution: {0}")]
    Solution(LineError),
    #[error("alternatives: {0}")]
    Alternative(LineError),
    #[error(
        "solution: a spreadsheet has made a date or a number of it, {0:?}; import the column as text"
    )]
    SolutionAsDate(String),
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("{column}: {text:?} is not a whole number in range")]
    NotANumber { column: &'static str, text: String },
    #[error("it has {found} cells under {expected} headings; is a FEN missing its quotes?")]
    TooManyCells { found: usize, expected: usize },
    #[error("a quote is not closed, so the rows after it ran into this one")]
    OpenQuote,
    #[error("the file ends in the middle of it")]
    CutShort,
    #[error("it is longer than {} MiB", LONGEST_RECORD >> 20)]
    TooLong,
    #[error("it starts from the opening position, so it is a game and not a problem")]
    NoSetup,
    #[error("{0}")]
    Pdn(String),
    #[error("bad JSON: {0}")]
    Json(String),
    #[error("it is in version {0} of the format and this release reads {FORMAT_VERSION}; upgrade")]
    NewerVersion(u64),
    #[error("game_move and refutation: {0}")]
    GameError(LineError),
}

/// A row, object or game that was skipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BadRow {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: RowError,
}
