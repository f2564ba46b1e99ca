//! `puzzles check`: testing composed problems and puzzle files.

use std::path::Path;

use anyhow::{Result, bail};
use damier_puzzles::{Problem, RowError, Soundness};
use damier_report::check::VerdictWriter;
use rayon::prelude::*;

use super::load::{LoadArgs, is_puzzle_file};
use crate::{
    commands::{
        engines::{EngineFactory, SearchArgs},
        flags, playable,
    },
    console,
    exit::Status,
    input::{self, Entry, GameReader, InputArgs},
    output::OutputArgs,
};

/// Test composed problems: do the stated result and solution hold, and is there another way?
///
/// A problem is a PDN game with a FEN tag: its result is the claim and its main line the solution.
/// Puzzle files in CSV or JSON are tested against their goals. The verdict is sound, dual, refuted,
/// or unproven when the search cannot tell. Duals and refutations give exit status 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier puzzles check problems.pdn
  damier puzzles check puzzles.csv --nodes 5m -o verdicts.csv")]
pub struct Args {
    /// The nodes of each search, of which there is about one for each move of a solution
    #[arg(long, value_name = "N", default_value_t = Problem::NODES)]
    #[arg(value_parser = flags::nodes_within(1_000..=u64::MAX))]
    nodes: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let engines = self.search.provers(self.nodes)?;
        let (puzzle_files, others): (Vec<_>, Vec<_>) =
            self.input.paths.iter().cloned().partition(|path| is_puzzle_file(path));
        if let Some(path) = puzzle_files.first().filter(|_| !self.input.reading.filter.is_empty()) {
            bail!("{}: the filters choose games, and this is a puzzle file", path.display());
        }
        let reader = self.input.reading.reader("Checking", &others)?;
        let sink = self.output.open(&self.search.files(&self.input.paths))?;
        let mut verdicts = VerdictWriter::new(sink, self.output.format()?)?;
        let mut status = self.check_games(&reader, &engines, &mut verdicts)?;
        for path in &puzzle_files {
            status = status.max(self.check_puzzles(path, &engines, &mut verdicts)?);
        }
        let faulty = verdicts.count(Soundness::Dual) + verdicts.count(Soundness::Refuted);
        let summary = verdicts.summary();
        verdicts.finish()?;
        console::note(summary);
        engines.suggest_tablebases(usize::MAX);
        Ok(status.max(Status::data_errors_if(faulty > 0)))
    }

    fn check_games(
        &self,
        reader: &GameReader,
        engines: &EngineFactory,
        verdicts: &mut VerdictWriter,
    ) -> Result<Status> {
        let check = |entry: &Entry, stated: Option<Problem>| {
            let mut engine = engines.engine(entry.game.variant())?;
            let unstated = || Problem::unstated(&mut engine, entry.game.line.start(), self.nodes);
            let problem = stated.map_or_else(unstated, Ok)?;
            anyhow::Ok((problem.check(&mut engine, self.nodes)?, problem))
        };
        let work = |entry: Entry| {
            (Problem::from_game(&entry.game).map(|stated| check(&entry, stated)), entry)
        };
        let (mut whole_games, mut status) = (0u64, Status::Success);
        let read = playable::each_game(reader, work, |(checked, Entry { file, number, .. })| {
            match checked {
                Ok(checked) => {
                    let (report, problem) = checked?;
                    verdicts.write(&file, number, &problem, &report)?;
                }
                Err(RowError::NoSetup) => whole_games += 1,
                Err(cause) => {
                    console::error(format_args!("{file}: game {number}: skipped: {cause}"));
                    status = Status::DataErrors;
                }
            }
            Ok(())
        })?;
        status = status.max(input::report(&read));
        if whole_games > 0 {
            let games = console::count(whole_games, "game");
            console::warn(format_args!("skipped {games} without a FEN tag, as no problems"));
        }
        Ok(status)
    }

    fn check_puzzles(
        &self,
        path: &Path,
        engines: &EngineFactory,
        verdicts: &mut VerdictWriter,
    ) -> Result<Status> {
        let reading = &self.input.reading;
        let (puzzles, status) =
            LoadArgs { variant: playable::variant(reading.variant)?, encoding: reading.encoding }
                .load(path)?;
        let bar = console::progress("Checking", Some(puzzles.len() as u64), "puzzles");
        let checked = puzzles.par_iter().map(|puzzle| {
            let problem = Problem::from(puzzle);
            let report = problem.check(&mut engines.engine(puzzle.variant())?, self.nodes)?;
            bar.inc(1);
            Ok((problem, report))
        });
        for (number, (problem, report)) in (1..).zip(checked.collect::<Result<Vec<_>>>()?) {
            verdicts.write(&path.display().to_string(), number, &problem, &report)?;
        }
        Ok(status)
    }
}
