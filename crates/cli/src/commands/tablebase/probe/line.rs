//! A line of a list of positions, as people and spreadsheets write it.

use crate::input::TYPESET_QUOTES;

/// The line's first cell or FEN tag. Blank lines, comments and headers have none.
pub fn fen(line: &str) -> Option<String> {
    let is_quote = |c| c == '"' || TYPESET_QUOTES.contains(&c);
    let line = line.trim();
    let line = line.strip_prefix("[FEN").unwrap_or(line).trim_start();
    let cell = match line.strip_prefix(is_quote) {
        Some(quoted) => quoted.split(is_quote).next(),
        None => line.split(['\t', ';']).find(|cell| !cell.trim().is_empty()),
    };
    let cell = cell?.trim().trim_end_matches(',');
    let is_header = cell.starts_with("sep=") || cell.split(',').next()?.eq_ignore_ascii_case("fen");
    let is_remark = cell.is_empty() || is_header || cell.starts_with(['%', '#']);
    (!is_remark).then(|| cell.replace('–', "-"))
}
