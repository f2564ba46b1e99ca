//! `damier tablebase probe`.

mod answer;
mod report;

use std::path::PathBuf;

use answer::Answer;
use anyhow::{Context, Result};
use damier_rules::Position;
use damier_tablebase::{MAX_PIECES, Tablebases};
use rayon::prelude::*;
use report::Report;

use super::options::Location;
use crate::{console, exit::Status, input::read_text, output::OutputArgs};

/// Look positions up: the result, every move with its value, and the best line
///
/// Results are for the side to move, and lengths are plies to the end of the game. The exit status
/// is 1 if a position is not in the tables.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    damier tablebase probe --variant english W:WK18,K23:BK2\n  \
    damier tablebase probe --no-line - -o values.csv < positions.txt")]
pub struct Args {
    /// Positions, or - to read one from each line of standard input
    #[arg(value_name = "FEN", required = true)]
    fens: Vec<String>,

    #[command(flatten)]
    location: Location,

    /// Write a row for every legal move instead of one for each position
    #[arg(long)]
    moves: bool,

    /// Leave out the best line, which takes most of the time
    #[arg(long)]
    no_line: bool,

    #[command(flatten)]
    output: OutputArgs,
}

/// Positions are looked up in parallel, this many at a time.
const BATCH: usize = 1024;

impl Args {
    pub fn run(self) -> Result<Status> {
        let tables = self.location.open()?;
        let (positions, mut status) = self.positions()?;
        let mut report = Report::new(&self.output, &self.inputs()?, self.moves)?;
        let bar = console::progress("Probing", Some(positions.len() as u64), "positions");
        let with_line = !self.no_line && !self.moves;
        let mut unknown = Vec::new();
        for batch in positions.chunks(BATCH) {
            let look_up = |position| Answer::look_up(&tables, position, with_line);
            let answers: Vec<_> = batch.par_iter().map(look_up).collect();
            for (position, answer) in batch.iter().zip(answers) {
                let answer = answer?;
                report.write(position, answer.as_ref())?;
                unknown.extend(answer.is_none().then_some(position));
            }
            bar.inc(batch.len() as u64);
        }
        drop(bar);
        report.finish()?;
        if positions.is_empty() {
            console::warn("standard input holds no positions");
        }
        if !unknown.is_empty() {
            console::error(self.not_found(&tables, &unknown));
            status = Status::DataErrors;
        }
        Ok(status)
    }

    /// What the output must not overwrite.
    fn inputs(&self) -> Result<Vec<PathBuf>> {
        let standard_input = self.fens.iter().filter(|&fen| fen == "-").map(PathBuf::from);
        Ok(standard_input.chain(self.location.files()?).collect())
    }

    /// A bad argument stops the command. A bad line of input is reported and passed over.
    fn positions(&self) -> Result<(Vec<Position>, Status)> {
        let parse = |fen| Position::from_fen(self.location.variant, fen);
        let input = match self.fens.iter().any(|fen| fen == "-") {
            true => read_text("-".as_ref(), None).context("cannot read standard input")?,
            false => String::new(),
        };
        let mut lines = (1..).zip(input.lines().flat_map(|line| line.split('\r')).map(str::trim));
        let (mut positions, mut status) = (Vec::new(), Status::Success);
        for fen in &self.fens {
            if fen != "-" {
                positions.push(parse(fen).with_context(|| format!("bad FEN {fen:?}"))?);
                continue;
            }
            for (number, line) in lines.by_ref().filter(|(_, line)| !line.is_empty()) {
                match parse(line.trim_matches('"')) {
                    Ok(position) => positions.push(position),
                    Err(error) => {
                        console::error(format_args!("standard input, line {number}: {error}"));
                        status = Status::DataErrors;
                    }
                }
            }
        }
        Ok((positions, status))
    }

    fn not_found(&self, tables: &Tablebases, unknown: &[&Position]) -> String {
        let which = match unknown {
            [position] => format!("{position} ({})", position.material()),
            _ => console::count(unknown.len(), "position"),
        };
        let pieces = unknown.iter().map(|position| position.occupied().len()).min().unwrap_or(0);
        let advice = match pieces <= MAX_PIECES.min(tables.max_pieces() + 2) {
            true => format!("to build more: {}", self.location.build_command(pieces)),
            false => format!("the tables go up to {} pieces", tables.max_pieces()),
        };
        format!("there is no table for {which}; {advice}")
    }
}
