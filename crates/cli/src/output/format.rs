//! The output formats and their file endings.

use std::{fmt, path::Path};

use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Table,
    Csv,
    Json,
    Xlsx,
    Pdn,
    Fen,
    Html,
    Svg,
    Pdf,
}

/// The formats that a command writes.
pub trait Formats: 'static {
    /// The default comes first.
    const ALL: &'static [Format];
}

/// The formats of a [`RowWriter`](super::RowWriter).
#[derive(Clone, Debug)]
pub struct RowFormats;

impl Formats for RowFormats {
    const ALL: &'static [Format] = &[Format::Table, Format::Csv, Format::Json, Format::Xlsx];
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Format::Table => "table",
            Format::Csv => "csv",
            Format::Json => "json",
            Format::Xlsx => "xlsx",
            Format::Pdn => "pdn",
            Format::Fen => "fen",
            Format::Html => "html",
            Format::Svg => "svg",
            Format::Pdf => "pdf",
        }
    }

    /// What a file's ending implies, looking past `.gz` and `.zst`.
    pub fn of_path(path: &Path) -> Option<Format> {
        match ending(path)?.as_str() {
            "gz" | "zst" => Format::of_path(Path::new(path.file_stem()?)),
            "jsonl" | "ndjson" => Some(Format::Json),
            "htm" => Some(Format::Html),
            other => Format::from_str(other, false).ok(),
        }
    }

    pub(super) fn is_binary(self) -> bool {
        matches!(self, Format::Xlsx | Format::Pdf)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A file's ending in lower case.
pub(super) fn ending(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

pub(super) fn parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(formats.iter().map(|format| format.name()))
        .try_map(|name| Format::from_str(&name, true))
}
