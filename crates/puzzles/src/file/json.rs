//! Puzzles as JSON, one object a line.

use std::io::{self, Write};

use damier_rules::Variant;
use serde_json::{Map, Value};

use super::{
    PuzzleFile, RowError,
    record::{COLUMNS, Field, Record, column_named, fields},
};
use crate::Puzzle;

pub(super) fn write(mut out: impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let values = fields(puzzle).map(|field| match field {
        Field::Text(text) => Value::from(text),
        Field::Number(number) => Value::from(number),
        Field::List(items, _) => Value::from(items),
    });
    let object: Map<_, _> = COLUMNS.map(str::to_owned).into_iter().zip(values).collect();
    writeln!(out, "{}", Value::Object(object))
}

/// Whether the text begins with an object, alone or in an array. PDN may begin with `{` or `[` too.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let object = text.strip_prefix('[').unwrap_or(text).trim_start();
    object.strip_prefix('{').is_some_and(|keys| keys.trim_start().starts_with('"'))
}

pub(super) fn read(text: &str, variant: Option<Variant>) -> PuzzleFile {
    let mut file = PuzzleFile::default();
    for (line, value) in values(text) {
        let record = value.map_err(|error| RowError::Json(error.to_string())).and_then(record);
        file.add(line, record.and_then(|record| record.puzzle(variant)));
    }
    file
}

/// Each object with its line. Objects that were indented or put in an array are read too.
fn values(text: &str) -> Vec<(u64, serde_json::Result<Value>)> {
    let (mut found, mut rest, mut line) = (Vec::new(), text, 1);
    loop {
        let start = rest.trim_start_matches(|c: char| c.is_whitespace() || "[],".contains(c));
        line += rest[..rest.len() - start.len()].matches('\n').count() as u64;
        let mut stream = serde_json::Deserializer::from_str(start).into_iter();
        let Some(value) = stream.next() else { return found };
        let end = match value {
            Ok(_) => stream.byte_offset(),
            Err(_) => start.find("\n{").unwrap_or(start.len()),
        };
        found.push((line, value));
        line += start[..end].matches('\n').count() as u64;
        rest = &start[end..];
    }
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
