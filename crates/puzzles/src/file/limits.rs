//! The version of the formats, and the limits of a file.

/// The latest version. A puzzle is written with the oldest that has all it needs.
pub(super) const FORMAT_VERSION: u64 = 2;
/// The bytes of a CSV line or a JSON object, which take many times as much memory once parsed.
pub(super) const LONGEST_RECORD: usize = 1 << 20;
/// A file with more is something else, and nobody would read the list.
pub(super) const MOST_BAD_ROWS: usize = 10_000;
