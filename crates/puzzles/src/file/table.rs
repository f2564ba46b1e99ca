//! Puzzles as CSV, also after a spreadsheet has saved them.

use std::{
    cell::Cell,
    io::{self, Write},
};

use damier_input::{Csv, CsvRow};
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

/// A table with a `fen` column.
pub(super) struct Header<'a> {
    table: Csv<'a>,
    columns: Vec<Option<&'static str>>,
}

impl<'a> Header<'a> {
    pub fn find(text: &'a str) -> Option<Header<'a>> {
        let columns_of =
            |cells: &[String]| cells.iter().map(|cell| column_named(cell)).collect::<Vec<_>>();
        let is_pdn_tag = |line: &str| line.starts_with('[') && line.trim_end().ends_with("\"]");
        let is_in_pdn = Cell::new(false);
        let table = Csv::with_header(text, |cells| {
            is_in_pdn.set(is_in_pdn.get() || is_pdn_tag(&cells.concat()));
            !is_in_pdn.get() && columns_of(cells).contains(&Some("fen"))
        })?;
        Some(Header { columns: columns_of(table.header()), table })
    }

    pub fn read(&self, text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
        self.check()?;
        if let Some(index) = text.lines().position(|line| line.len() > LONGEST_RECORD) {
            return Err(FileError::LongLine(index as u64 + 1));
        }
        let mut file = PuzzleFile::default();
        for row in self.table.rows() {
            let names = row.cells.iter().map(|cell| column_named(cell));
            if !names.eq(self.columns.iter().copied()) {
                file.add(row.line, self.record(&row).and_then(|record| record.puzzle(variant)))?;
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

    fn record(&self, row: &CsvRow) -> Result<Record, RowError> {
        let (ends_file, row) = (row.ends_file, &row.cells);
        // Rows typed by hand may leave cells out, but those that were written here have a version.
        if ends_file && row.len() < self.columns.len() && self.columns.contains(&Some("version")) {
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
