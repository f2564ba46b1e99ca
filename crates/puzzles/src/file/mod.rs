//! Puzzle files: CSV, JSON and PDN, written and read back.

mod error;
pub(crate) mod json;
mod pdn;
mod record;
mod table;

use std::io::{self, Write};

use damier_rules::Variant;
pub use error::{BadRow, FileError, RowError};

use crate::Puzzle;

/// Written with every puzzle. It rises when older releases would misread a file.
const FORMAT_VERSION: u64 = 1;
/// The bytes of a CSV line or a JSON object, which take many times as much memory once parsed.
const LONGEST_RECORD: usize = 1 << 20;
/// A file with more is something else, and nobody would read the list.
const MOST_BAD_ROWS: usize = 10_000;

/// A format of puzzle files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A header, then a row for each puzzle.
    Csv,
    /// An object on a line for each puzzle.
    Json,
    /// A game for each puzzle, which other draughts programs open.
    Pdn,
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
    /// If the text as a whole is no puzzle file, has a CSV line of more than 1 MiB, or has more
    /// than 10,000 bad rows.
    pub fn parse(text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if json::is_json(&text) {
            return json::read(&text, variant);
        }
        match table::Header::find(&text) {
            Some(header) => header.read(&text, variant),
            None => pdn::read(&text, variant),
        }
    }

    fn add(&mut self, line: u64, read: Result<Puzzle, RowError>) -> Result<(), FileError> {
        match read {
            Ok(puzzle) => self.puzzles.push(puzzle),
            Err(_) if self.bad_rows.len() == MOST_BAD_ROWS => {
                return Err(FileError::TooManyBadRows(Box::new(self.bad_rows[0].clone())));
            }
            Err(cause) => self.bad_rows.push(BadRow { line, cause }),
        }
        Ok(())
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
            Format::Json => writeln!(self.out, "{}", json::text_of(puzzle)),
            Format::Pdn => write!(self.out, "{}", pdn::game_of(puzzle)),
        }
    }

    /// What was written to.
    pub fn into_inner(self) -> W {
        self.out
    }
}
