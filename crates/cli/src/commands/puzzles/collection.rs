//! Choosing puzzles as they are found, and writing them.

use std::{
    collections::{BTreeMap, HashSet},
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use damier_puzzles::{Difficulty, Filter, Puzzle, PuzzleId, PuzzleWriter, Theme};

use crate::{
    console,
    output::{Cell, Format, Formats, OutputArgs, RowWriter, Sink, row},
};

#[derive(Clone, Debug)]
pub struct PuzzleFormats;

impl Formats for PuzzleFormats {
    const ALL: &'static [Format] = &[Format::Table, Format::Csv, Format::Json, Format::Pdn];
}

/// Which puzzles to keep.
#[derive(clap::Args, Clone, Debug)]
pub struct ChoiceArgs {
    /// Keep puzzles with any of these themes, separated by commas
    #[arg(long, visible_alias = "themes", value_delimiter = ',', help_heading = "Puzzles")]
    #[arg(value_parser = one_of(Theme::ALL, Theme::name), ignore_case = true)]
    theme: Vec<Theme>,

    /// Keep puzzles that are easy, medium or hard, or within a range such as 1200-1600 or 1500-
    #[arg(long, value_name = "LEVEL", value_parser = difficulties, allow_hyphen_values = true)]
    #[arg(help_heading = "Puzzles")]
    difficulty: Option<RangeInclusive<Difficulty>>,
}

impl ChoiceArgs {
    pub fn filter(&self) -> Filter {
        Filter { themes: self.theme.clone(), kinds: vec![], difficulty: self.difficulty.clone() }
    }
}

/// A flag's parser that lists the names in the help.
pub fn one_of<T>(
    all: &[T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + std::str::FromStr<Err = damier_puzzles::UnknownName> + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}

fn difficulties(text: &str) -> Result<RangeInclusive<Difficulty>, &'static str> {
    let (medium, hard) = (Difficulty::MEDIUM.0, Difficulty::HARD.0);
    let bound = |text: &str, open| {
        if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() }
    };
    let range = match text.to_lowercase().as_str() {
        "easy" => Some((0, medium - 1)),
        "medium" => Some((medium, hard - 1)),
        "hard" => Some((hard, u16::MAX)),
        other => {
            other.split_once('-').and_then(|(low, high)| bound(low, 0).zip(bound(high, u16::MAX)))
        }
    };
    match range {
        Some((low, high)) if low <= high => Ok(Difficulty(low)..=Difficulty(high)),
        Some(_) => Err("the lower end comes first"),
        None => Err("write easy, medium, hard, or a range such as 1200-1600"),
    }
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

    pub fn len(&self) -> usize {
        self.seen.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= self.room
    }

    pub fn add(&mut self, puzzle: &Puzzle) -> Result<()> {
        if self.is_full() || !self.seen.insert(puzzle.id()) {
            return Ok(());
        }
        *self.levels.entry(puzzle.difficulty().level()).or_default() += 1;
        match &mut self.writer {
            Writer::File(file) => Ok(file.write(puzzle)?),
            Writer::Table(table) => table.write(&row![
                Cell::display(puzzle.id()),
                puzzle.source.game,
                puzzle.source.kind.map(|kind| kind.name()),
                puzzle.goal().name(),
                u32::from(puzzle.difficulty().0),
                puzzle.position().line_name(puzzle.solution()),
                theme_names(puzzle.themes()),
                puzzle.position().fen(),
            ]),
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

pub fn theme_names(themes: &[Theme]) -> String {
    themes.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(" ")
}
