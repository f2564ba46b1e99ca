//! Puzzles as JSON, one object a line.

use damier_rules::Variant;
use serde_json::{Map, Value};

use super::{
    FileError, LONGEST_RECORD, PuzzleFile, RowError,
    record::{COLUMNS, Field, Record, column_named, fields},
};
use crate::Puzzle;

pub(crate) fn text_of(puzzle: &Puzzle) -> String {
    let values = fields(puzzle).map(|field| match field {
        Field::Text(text) => Value::from(text),
        Field::Number(number) => Value::from(number),
        Field::List(items, _) => Value::from(items),
    });
    let object: Map<_, _> = COLUMNS.map(str::to_owned).into_iter().zip(values).collect();
    Value::Object(object).to_string()
}

/// The puzzle that [`text_of`] gave this text for, however long it is.
pub(crate) fn puzzle_of(text: &str) -> Result<Puzzle, RowError> {
    record(serde_json::from_str(text).map_err(|error| complaint(&error))?)?.puzzle(None)
}

/// Whether the text begins with an object, alone or in an array. PDN may begin with `{` or `[` too.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    object.strip_prefix('{').is_some_and(|keys| keys.trim_start().starts_with('"'))
}

/// Objects that were indented or put in an array are read too.
pub(super) fn read(text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
    let (mut file, mut rest, mut line) = (PuzzleFile::default(), text, 1);
    let line_ends = |text: &str| text.matches('\n').count() as u64;
    loop {
        let start = rest.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
        line += line_ends(&rest[..rest.len() - start.len()]);
        let Some((value, length)) = first_value(start) else { return Ok(file) };
        file.add(line, value.and_then(record).and_then(|record| record.puzzle(variant)))?;
        line += line_ends(&start[..length]);
        rest = &start[length..];
    }
}

/// The value that a text starts with, and its length. A bad one lasts up to the next line that
/// starts an object.
fn first_value(text: &str) -> Option<(Result<Value, RowError>, usize)> {
    let window = &text[..text.floor_char_boundary(LONGEST_RECORD)];
    let mut stream = serde_json::Deserializer::from_str(window).into_iter();
    let cause = match stream.next()? {
        Ok(value) => return Some((Ok(value), stream.byte_offset())),
        Err(error) if error.is_eof() && window.len() < text.len() => RowError::TooLong,
        Err(error) => complaint(&error),
    };
    let mut line_ends = text.match_indices('\n').map(|(end, _)| end);
    let starts_object =
        |&end: &usize| text[end + 1..].trim_start_matches([' ', '\t']).starts_with('{');
    Some((Err(cause), line_ends.find(starts_object).unwrap_or(text.len())))
}

/// Without the parser's line and column, which count from the object and not from the file.
fn complaint(error: &serde_json::Error) -> RowError {
    let text = error.to_string();
    RowError::Json(text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause).to_owned())
}

fn record(value: Value) -> Result<Record, RowError> {
    let Value::Object(object) = value else {
        return Err(RowError::Json("expected an object".to_owned()));
    };
    let mut record = Record::default();
    for (key, value) in &object {
        if let Some(column) = column_named(key) {
            record.set(column, &text(value, if column == "alternatives" { "|" } else { " " }));
        }
    }
    Ok(record)
}

fn text(value: &Value, separator: &str) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            items.iter().map(|item| text(item, " ")).collect::<Vec<_>>().join(separator)
        }
        other => other.to_string(),
    }
}
