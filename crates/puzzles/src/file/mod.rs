//! Puzzle files: CSV, JSON and PDN, written and read back.

mod json;
mod pdn;
mod record;
mod table;

use std::io::{self, Write};

use damier_rules::{FenError, UnknownVariant, Variant};

use crate::{LineError, Puzzle, UnknownName};

/// Written with every puzzle. It rises when older releases would misread a file.
const FORMAT_VERSION: u64 = 1;

/// A format of puzzle files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A header, then a row for each puzzle.
    Csv,
    /// An object on a line for each puzzle.
    Json,
    /// A game for each puzzle, which other draughts programs open.
    Pdn,
}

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
    #[error(transparent)]
    Name(#[from] UnknownName),
    #[error("{column}: {text:?} is not a whole number in range")]
    NotANumber { column: &'static str, text: String },
    #[error("it has {found} cells under {expected} headings; is a FEN missing its quotes?")]
    TooManyCells { found: usize, expected: usize },
    #[error("a quote is not closed, so the rows after it ran into this one")]
    OpenQuote,
    #[error("it starts from the opening position, so it is a game and not a problem")]
    NoSetup,
    #[error("{0}")]
    Pdn(String),
    #[error("bad JSON: {0}")]
    Json(String),
    #[error("it is in version {0} of the format and this release reads {FORMAT_VERSION}; upgrade")]
    NewerVersion(u64),
}

/// A row, object or game that was skipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadRow {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: RowError,
}

/// What a puzzle file holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The puzzles, in the order of the file.
    pub puzzles: Vec<Puzzle>,
    /// What could not be read.
    pub bad_rows: Vec<BadRow>,
    /// The variant that was inferred for PDN without a variant tag.
    pub inferred: Option<Variant>,
}

impl PuzzleFile {
    /// Reads any of the formats, which it tells from the text. `variant` applies to puzzles that
    /// name none. Only the position and the solution are needed: the rest can be worked out.
    ///
    /// # Errors
    /// If the text as a whole is no puzzle file.
    pub fn parse(text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if json::is_json(&text) {
            return Ok(json::read(&text, variant));
        }
        match table::Header::find(&text) {
            Some(header) => header.read(&text, variant),
            None => pdn::read(&text, variant),
        }
    }

    fn add(&mut self, line: u64, read: Result<Puzzle, RowError>) {
        match read {
            Ok(puzzle) => self.puzzles.push(puzzle),
            Err(cause) => self.bad_rows.push(BadRow { line, cause }),
        }
    }
}

/// Writes puzzles one after another.
#[derive(Debug)]
pub struct PuzzleWriter<W> {
    out: W,
    format: Format,
}

impl<W: Write> PuzzleWriter<W> {
    /// Starts a file.
    ///
    /// # Errors
    /// If writing fails.
    pub fn new(mut out: W, format: Format) -> io::Result<PuzzleWriter<W>> {
        if format == Format::Csv {
            table::write_header(&mut out)?;
        }
        Ok(PuzzleWriter { out, format })
    }

    /// Adds a puzzle.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        match self.format {
            Format::Csv => table::write(&mut self.out, puzzle),
            Format::Json => json::write(&mut self.out, puzzle),
            Format::Pdn => write!(self.out, "{}", pdn::game_of(puzzle)),
        }
    }

    /// What was written to.
    pub fn into_inner(self) -> W {
        self.out
    }
}
