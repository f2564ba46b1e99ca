//! Puzzles as CSV, also after a spreadsheet has saved them.

use std::io::{self, Write};

use csv::{ReaderBuilder, StringRecord};
use damier_rules::Variant;

use super::{
    FileError, LONGEST_RECORD, PuzzleFile, RowError,
    record::{COLUMNS, Field, Record, column_named, fields},
};
use crate::Puzzle;

/// The first characters that make a spreadsheet run a cell, and the guard itself.
const GUARDED: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

pub(super) fn write_header(out: impl Write) -> io::Result<()> {
    write_cells(out, COLUMNS.map(str::to_owned))
}

pub(super) fn write(out: impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let guard = |text: String| if text.starts_with(GUARDED) { format!("'{text}") } else { text };
    write_cells(out, fields(puzzle).map(Field::into_text).map(guard))
}

fn write_cells(mut out: impl Write, cells: [String; COLUMNS.len()]) -> io::Result<()> {
    // Through memory, because the csv crate hides the kind of an I/O error, such as a closed pipe.
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells)?;
    out.write_all(&writer.into_inner().map_err(|error| error.into_error())?)
}

/// The line that names the columns. A title or a `sep=` line may stand above it.
pub(super) struct Header {
    /// How many lines stand above it.
    skipped: usize,
    delimiter: u8,
    columns: Vec<Option<&'static str>>,
}

impl Header {
    pub fn find(text: &str) -> Option<Header> {
        let is_pdn_tag = |line: &str| line.starts_with('[') && line.trim_end().ends_with("\"]");
        let lines = text.lines().take(20).take_while(|line| !is_pdn_tag(line)).enumerate();
        lines.filter(|(_, line)| line.len() <= LONGEST_RECORD).find_map(|(skipped, line)| {
            b",;\t|".iter().find_map(|&delimiter| {
                let headings = unwrapped(first_row(line, delimiter)?, delimiter);
                let columns: Vec<_> = headings.iter().map(column_named).collect();
                columns.contains(&Some("fen")).then_some(Header { skipped, delimiter, columns })
            })
        })
    }

    pub fn read(&self, text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
        self.check()?;
        if let Some(index) = text.lines().position(|line| line.len() > LONGEST_RECORD) {
            return Err(FileError::LongLine(index as u64 + 1));
        }
        let body = text.splitn(self.skipped + 2, '\n').nth(self.skipped + 1).unwrap_or("");
        let mut file = PuzzleFile::default();
        let mut rows = reader(body, self.delimiter).into_records().map_while(Result::ok).peekable();
        while let Some(row) = rows.next() {
            let line = self.skipped as u64 + 1 + line_of(&row, body);
            let row = unwrapped(row, self.delimiter);
            let is_blank = row.iter().all(|cell| cell.trim().is_empty());
            let is_header = row.iter().map(column_named).eq(self.columns.iter().copied());
            if !is_blank && !is_header {
                let ends_file = rows.peek().is_none() && !body.ends_with('\n');
                let record = self.record(&row, ends_file);
                file.add(line, record.and_then(|record| record.puzzle(variant)))?;
            }
        }
        Ok(file)
    }

    fn check(&self) -> Result<(), FileError> {
        let count = |name| self.columns.iter().filter(|&&column| column == Some(name)).count();
        if let Some(repeated) = COLUMNS.into_iter().find(|&name| count(name) > 1) {
            return Err(FileError::RepeatedColumn(repeated));
        }
        if count("solution") == 0 { Err(FileError::NoSolutionColumn) } else { Ok(()) }
    }

    /// `ends_file` says that not even a line end follows the row.
    fn record(&self, row: &StringRecord, ends_file: bool) -> Result<Record, RowError> {
        // Rows typed by hand may leave cells out, but those that were written here have a version.
        if ends_file && self.columns.iter().skip(row.len()).any(|&column| column == Some("version"))
        {
            return Err(RowError::CutShort);
        }
        if row.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(RowError::TooManyCells { found: row.len(), expected: self.columns.len() });
        }
        // An open quote swallows the rows after it, which must not vanish without a word.
        if row.iter().any(|cell| cell.contains('\n') && cell.contains(":B")) {
            return Err(RowError::OpenQuote);
        }
        let mut record = Record::default();
        for (column, cell) in self.columns.iter().zip(row) {
            if let Some(column) = column {
                let unguarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(GUARDED));
                record.set(column, unguarded.unwrap_or(cell));
            }
        }
        Ok(record)
    }
}

/// A spreadsheet that expects another delimiter puts a whole row in one cell, and saves it quoted.
fn unwrapped(row: StringRecord, delimiter: u8) -> StringRecord {
    let is_wrapped =
        row.len() == 1 && row[0].contains(char::from(delimiter)) && !row[0].contains('\n');
    is_wrapped.then(|| first_row(&row[0], delimiter)).flatten().unwrap_or(row)
}

fn first_row(text: &str, delimiter: u8) -> Option<StringRecord> {
    reader(text, delimiter).into_records().next()?.ok()
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// The csv crate counts a row from the empty lines before it.
fn line_of(row: &StringRecord, body: &str) -> u64 {
    row.position().map_or(1, |start| {
        let rest = body.bytes().skip(start.byte() as usize);
        start.line() + rest.take_while(|&byte| byte == b'\n').count() as u64
    })
}
