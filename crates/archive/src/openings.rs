//! The names of openings, which go by position.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use damier_input::{Csv, CsvRow, TextError, read_text};
use damier_pdn::Line;
use damier_rules::{GameType, Position};
use rustc_hash::FxHashMap;

use crate::{
    explore::{RootError, reach},
    fold_name,
};

/// A game is searched for named positions for so many plies.
const OPENING_PLIES: usize = 40;

static BUILT_IN: LazyLock<List> =
    LazyLock::new(|| List::parse(include_str!("../data/openings.csv")).expect("a test reads it"));

/// Why a list of openings cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum OpeningListError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error(
        "it needs a header with the columns name and moves, or name and fen, and a row under it"
    )]
    Header,
    #[error("line {0} needs a name, and moves or a FEN")]
    Row(u64),
    #[error("line {0} has more cells than the header; put a name with a comma in quotes")]
    Width(u64),
    #[error("line {line}: {cause}")]
    Unplayable { line: u64, cause: String },
    #[error("line {line} calls a position {name:?} that an earlier one calls {other:?}")]
    Contradiction { line: u64, name: String, other: String },
}

/// The built-in names of openings, and before them a user's own.
#[derive(Clone, Debug, Default)]
pub struct OpeningNames(Arc<List>);

#[derive(Debug, Default)]
struct List {
    names: FxHashMap<Position, String>,
    /// The fewest pieces of a named position. A game that is down to fewer is past its opening.
    fewest_pieces: Option<u32>,
}

impl OpeningNames {
    /// Adds the names of a CSV file with the columns `name` and `moves`, and perhaps `fen` for the
    /// position that the moves start from, and `variant`.
    pub fn load(path: &Path) -> Result<OpeningNames, OpeningListError> {
        Ok(OpeningNames(Arc::new(List::parse(&read_text(path, None)?)?)))
    }

    /// The name of the last named position that a game reaches.
    pub fn of(&self, line: &Line) -> Option<&str> {
        self.0.of(line).or_else(|| BUILT_IN.of(line))
    }

    /// The names that a text means: itself, with or without what follows a colon; or else all that
    /// contain it.
    pub(crate) fn meant_by(&self, text: &str) -> Vec<String> {
        let wanted = fold_name(text);
        let fitting = |fits: &dyn Fn(&str) -> bool| {
            let all = self.0.names.values().chain(BUILT_IN.names.values());
            let mut names: Vec<_> = all.filter(|name| fits(name)).cloned().collect();
            names.sort();
            names.dedup();
            names
        };
        let is_exact =
            |name: &str| name.split(':').take(1).chain([name]).any(|it| fold_name(it) == wanted);
        match fitting(&is_exact) {
            none if none.is_empty() && !wanted.is_empty() => {
                fitting(&|name| fold_name(name).contains(&wanted))
            }
            exact => exact,
        }
    }
}

/// The positions in which a game's opening is looked for.
pub(crate) fn early_positions(line: &Line) -> impl Iterator<Item = Position> {
    line.positions().take(OPENING_PLIES + 1).map(|position| position.without_history())
}

/// The position after some moves in each variant that allows them.
pub(crate) fn reached_by(
    fen: Option<&str>,
    moves: &str,
    variants: &[GameType],
) -> Result<Vec<Position>, RootError> {
    let (reached, failed): (Vec<_>, Vec<_>) =
        variants.iter().map(|&variant| reach(variant, fen, moves)).partition(Result::is_ok);
    match failed.into_iter().filter_map(Result::err).rev().max_by_key(|&(plies, _)| plies) {
        Some((_, furthest)) if reached.is_empty() => Err(furthest),
        _ => Ok(reached.into_iter().flatten().map(|it| it.without_history()).collect()),
    }
}

impl List {
    fn parse(text: &str) -> Result<List, OpeningListError> {
        let place = |cells: &[String], name| cells.iter().position(|cell| fold_name(cell) == name);
        let is_header = |cells: &[String]| {
            place(cells, "name").and(place(cells, "moves").or(place(cells, "fen"))).is_some()
        };
        let table = Csv::with_header(text, is_header).ok_or(OpeningListError::Header)?;
        let columns = ["name", "moves", "fen", "variant"].map(|name| place(table.header(), name));
        let mut list = List::default();
        for CsvRow { line, cells, .. } in table.rows() {
            if cells.iter().skip(table.header().len()).any(|cell| !cell.trim().is_empty()) {
                return Err(OpeningListError::Width(line));
            }
            list.add(
                line,
                columns.map(|at| Some(cells.get(at?)?.trim()).filter(|it| !it.is_empty())),
            )?;
        }
        list.fewest_pieces = list.names.keys().map(|position| position.occupied().len()).min();
        list.fewest_pieces.map(|_| list).ok_or(OpeningListError::Header)
    }

    fn add(
        &mut self,
        line: u64,
        [name, moves, fen, variant]: [Option<&str>; 4],
    ) -> Result<(), OpeningListError> {
        let name = name.filter(|_| moves.or(fen).is_some()).ok_or(OpeningListError::Row(line))?;
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let unplayable = |cause: String| OpeningListError::Unplayable { line, cause };
        let variant = variant
            .map(str::parse::<GameType>)
            .transpose()
            .map_err(|it| unplayable(it.to_string()))?;
        let variants = if variant.is_some() { variant.as_slice() } else { GameType::ALL };
        let positions = reached_by(fen, moves.unwrap_or_default(), variants);
        for position in positions.map_err(|it| unplayable(it.without_flags()))? {
            if let Some(other) = self.names.insert(position, name.clone()).filter(|it| *it != name)
            {
                return Err(OpeningListError::Contradiction { line, name, other });
            }
        }
        Ok(())
    }

    fn of(&self, line: &Line) -> Option<&str> {
        let fewest = self.fewest_pieces?;
        let early =
            early_positions(line).take_while(|position| position.occupied().len() >= fewest);
        early.filter_map(|position| self.names.get(&position)).last().map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_list_has_every_english_ballot() {
        let list = include_str!("../data/openings.csv");
        let of_length = |plies| {
            let english = list.lines().filter(|row| row.starts_with("english"));
            english
                .filter(|row| row.rsplit(',').next().unwrap().split(' ').count() == plies)
                .count()
        };
        assert_eq!([1, 2, 3].map(of_length), [7, 49, 174]);
        assert_eq!(BUILT_IN.names.len(), list.lines().count() - 1, "no position comes twice");
    }
}
