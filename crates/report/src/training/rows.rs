//! A history as rows: of one profile, or of a class.

use std::{collections::BTreeMap, io::Write};

use damier_output::{Cell, Format, RowWriter, Sink, row};
use damier_puzzles::training::{Group, HardPuzzle, Statistics};

use crate::Error;

/// The counts of a profile, under each grouping.
type Groups = BTreeMap<Group, Statistics>;

const COLUMNS: [&str; 12] = [
    "variant",
    "by",
    "group",
    "attempts",
    "solved",
    "hinted",
    "failed",
    "solved_percent",
    "mean_seconds",
    "repeats",
    "repeats_solved",
    "rating",
];
const PUZZLE_COLUMNS: [&str; 4] = ["solution", "wrong_moves", "failed_by", "fen"];
/// The hardest puzzles that a table for people shows.
const SHOWN_PUZZLES: usize = 10;

/// Writes a row for each group.
///
/// # Errors
/// If the format has no rows, or the destination cannot be written.
pub fn write_profile(sink: Sink, format: Format, groups: &Groups) -> Result<(), Error> {
    let mut rows = RowWriter::new(sink, format, &COLUMNS)?;
    groups.iter().try_for_each(|(group, counts)| rows.write(&group_cells(group, counts)))?;
    Ok(rows.finish()?)
}

/// Writes the rows of each profile, and then one for each puzzle that was failed. For people these
/// are two tables.
///
/// # Errors
/// As [`write_profile`].
pub fn write_class(
    sink: Sink,
    format: Format,
    class: &[(String, Groups)],
    hard: &[HardPuzzle],
) -> Result<(), Error> {
    let extra = if format == Format::Table { &[][..] } else { &PUZZLE_COLUMNS };
    let columns = [&["profile"][..], &COLUMNS, extra].concat();
    let mut rows = RowWriter::new(sink, format, &columns)?;
    for (profile, groups) in class {
        for (group, counts) in groups {
            let mut cells = [&row![profile][..], &group_cells(group, counts)].concat();
            cells.resize(columns.len(), Cell::Empty);
            rows.write(&cells)?;
        }
    }
    if format == Format::Table {
        return write_hardest(rows.into_sink()?, hard);
    }
    for it in hard {
        let (puzzle, none) = (&it.puzzle, Cell::Empty);
        let id = Cell::display(puzzle.id());
        let mut cells = Vec::from(row![none.clone(), puzzle.variant(), "puzzle", id, it.tried_by]);
        cells.extend(row![none.clone(), none, it.failed_by.len()]);
        cells.resize(1 + COLUMNS.len(), Cell::Empty);
        cells.extend(puzzle_cells(it));
        rows.write(&cells)?;
    }
    Ok(rows.finish()?)
}

fn write_hardest(mut sink: Sink, hard: &[HardPuzzle]) -> Result<(), Error> {
    if hard.is_empty() {
        return Ok(sink.finish()?);
    }
    writeln!(sink)?;
    let columns = [&["puzzle", "attempts", "failed"][..], &PUZZLE_COLUMNS].concat();
    let mut rows = RowWriter::new(sink, Format::Table, &columns)?;
    for it in hard.iter().take(SHOWN_PUZZLES) {
        let counts = row![Cell::display(it.puzzle.id()), it.tried_by, it.failed_by.len()];
        rows.write(&[&counts[..], &puzzle_cells(it)].concat())?;
    }
    Ok(rows.finish()?)
}

fn puzzle_cells(hard: &HardPuzzle) -> [Cell<'static>; PUZZLE_COLUMNS.len()] {
    let position = hard.puzzle.position();
    let solution = position.line_name(hard.puzzle.solution());
    row![solution, hard.wrong_moves.join(" "), hard.failed_by.join("; "), position.fen()]
}

fn group_cells<'a>(group: &'a Group, counts: &Statistics) -> [Cell<'a>; COLUMNS.len()] {
    let per_attempt =
        |sum: f64, decimals| Cell::decimal(sum / f64::from(counts.attempts()), decimals);
    row![
        group.variant,
        group.by.name(),
        &group.name,
        counts.attempts(),
        counts.solved,
        counts.hinted,
        counts.failed,
        per_attempt(100.0 * f64::from(counts.solved), 1),
        per_attempt(counts.seconds, 0),
        counts.repeats,
        counts.repeats_solved,
        counts.rating.map(|rating| Cell::decimal(rating, 0)),
    ]
}
