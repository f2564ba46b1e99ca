//! Writing puzzles as they are found.

use std::{
    collections::{BTreeMap, HashSet},
    path::PathBuf,
};

use anyhow::Result;
use damier_puzzles::{Puzzle, PuzzleId, PuzzleWriter};
use damier_report::phrases::theme_names;

use crate::{
    console,
    output::{Cell, Format, Formats, OutputArgs, RowWriter, Sink, printable, row},
};

#[derive(Clone, Debug)]
pub struct PuzzleFormats;

impl Formats for PuzzleFormats {
    const ALL: &'static [Format] = &[Format::Table, Format::Csv, Format::Json, Format::Pdn];
}

/// Writes each puzzle once, until there are enough.
pub struct Collection {
    writer: Writer,
    room: usize,
    seen: HashSet<PuzzleId>,
    levels: BTreeMap<&'static str, usize>,
}

enum Writer {
    Table(RowWriter),
    File(PuzzleWriter<Sink>),
}

const TABLE_COLUMNS: [&str; 8] =
    ["id", "game", "kind", "goal", "difficulty", "solution", "themes", "fen"];

impl Collection {
    pub fn open(
        output: &OutputArgs<PuzzleFormats>,
        inputs: &[PathBuf],
        most: Option<u32>,
    ) -> Result<Collection> {
        let file =
            |format| anyhow::Ok(Writer::File(PuzzleWriter::new(output.open(inputs)?, format)?));
        let writer = match output.format()? {
            Format::Csv => file(damier_puzzles::Format::Csv)?,
            Format::Json => file(damier_puzzles::Format::Json)?,
            Format::Pdn => file(damier_puzzles::Format::Pdn)?,
            _ => Writer::Table(output.rows(inputs, &TABLE_COLUMNS)?),
        };
        let room = most.map_or(usize::MAX, |most| most as usize);
        Ok(Collection { writer, room, seen: HashSet::new(), levels: BTreeMap::new() })
    }

    pub fn is_full(&self) -> bool {
        self.seen.len() >= self.room
    }

    pub fn add(&mut self, puzzle: &Puzzle) -> Result<()> {
        if self.is_full() || !self.seen.insert(puzzle.id()) {
            return Ok(());
        }
        *self.levels.entry(puzzle.difficulty().level()).or_default() += 1;
        match &mut self.writer {
            Writer::File(file) => Ok(file.write(puzzle)?),
            Writer::Table(table) => Ok(table.write(&row![
                Cell::display(puzzle.id()),
                puzzle.source.game,
                puzzle.source.kind.map(|kind| kind.name()),
                puzzle.objective().name(),
                u32::from(puzzle.difficulty().0),
                puzzle.position().line_name(puzzle.solution()),
                theme_names(puzzle.themes()),
                puzzle.position().fen(),
            ])?),
        }
    }

    /// Ends the output, and says how many puzzles came from `origin`.
    pub fn finish(self, origin: &str) -> Result<()> {
        match self.writer {
            Writer::Table(table) => table.finish()?,
            Writer::File(file) => file.into_inner().finish()?,
        }
        let levels = ["easy", "medium", "hard"]
            .map(|level| format!("{} {level}", self.levels.get(level).unwrap_or(&0)));
        let puzzles = console::count(self.seen.len(), "puzzle");
        console::note(format_args!("{puzzles} from {origin}: {}.", levels.join(", ")));
        Ok(())
    }
}

/// Says where a puzzle's game is. Its names are made safe to show, since a puzzle file may be printed.
pub fn name_source(Puzzle { source, .. }: &mut Puzzle, file: &str, game: usize) {
    (source.file, source.game) = (file.to_owned(), Some(game as u64));
    for text in [&mut source.white, &mut source.black, &mut source.event, &mut source.file] {
        *text = printable(text).into_owned();
    }
}
