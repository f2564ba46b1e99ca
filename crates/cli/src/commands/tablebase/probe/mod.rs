//! `damier tablebase probe`.

mod line;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use damier_input::each_input_line;
use damier_rules::{DrawRules, Game, Position};
use damier_tablebase::{Lookup, MAX_PIECES, Ruling, Tablebases};
use indicatif::ProgressBar;
use rayon::prelude::*;
use report::Report;

use super::options::Location;
use crate::{commands::flags, console, exit::Status, output::OutputArgs};

/// Look positions up: the result, every move with its value, and the best line
///
/// Results are for the side to move, and lengths are plies to the end of the game. The column
/// result_with_rules honours the rules that count moves, counting from the position. The exit
/// status is 1 if a position is not in the tables.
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
    all_moves: bool,

    /// Leave out the best line, which takes most of the time
    #[arg(long)]
    no_line: bool,

    /// Draw after N moves each by kings alone; 0 for no limit [default: the variant's rule]
    #[arg(long, value_name = "N")]
    draw_moves: Option<u16>,

    /// Give up on a position's result under the draw rules after N probes
    #[arg(long, value_name = "N", default_value = "20m", value_parser = flags::nodes)]
    rule_probes: u64,

    #[command(flatten)]
    output: OutputArgs,
}

/// Positions are looked up in parallel, this many at a time.
const BATCH: usize = 1024;

impl Args {
    /// A bad argument stops the command. A bad line of input is reported and passed over.
    pub fn run(self) -> Result<Status> {
        let tables = self.location.open()?;
        let given =
            self.fens.iter().map(|fen| (fen != "-").then(|| self.argument(fen)).transpose());
        let given: Vec<Option<Position>> = given.collect::<Result<_>>()?;
        let official = DrawRules::official(self.location.variant);
        let mut prober = Prober {
            rules: self.draw_moves.map_or(official, |moves| official.with_king_moves(moves)),
            rule_probes: if self.all_moves { 0 } else { self.rule_probes },
            unsettled: 0,
            tables: &tables,
            with_line: !self.no_line && !self.all_moves,
            report: Report::new(&self.output, &self.inputs()?, self.all_moves)?,
            bar: console::progress("Probing", None, "positions"),
            batch: Vec::new(),
            unknown: None,
        };
        let mut status = Status::Success;
        for position in given {
            match position {
                Some(position) => prober.add(position)?,
                None => status = status.max(self.read_input(&mut prober)?),
            }
        }
        if let Some(unknown) = prober.finish()? {
            console::error(self.not_found(&tables, unknown)?);
            status = Status::DataErrors;
        }
        Ok(status)
    }

    fn argument(&self, fen: &str) -> Result<Position> {
        ensure!(!Path::new(fen).is_file(), "{fen} is a file; give - and send it to standard input");
        Position::from_fen(self.location.variant, fen).with_context(|| format!("bad FEN {fen:?}"))
    }

    /// What the output must not overwrite.
    fn inputs(&self) -> Result<Vec<PathBuf>> {
        let standard_input = self.fens.iter().filter(|&fen| fen == "-").map(PathBuf::from);
        Ok(standard_input.chain(self.location.files()?).collect())
    }

    fn read_input(&self, prober: &mut Prober) -> Result<Status> {
        let (mut is_empty, mut status) = (true, Status::Success);
        each_input_line(|number, line| {
            let Some(fen) = line::fen(line) else { return Ok(()) };
            is_empty = false;
            match Position::from_fen(self.location.variant, &fen) {
                Ok(position) => prober.add(position)?,
                Err(error) => {
                    console::error(format_args!("standard input, line {number}: {error}"));
                    status = Status::DataErrors;
                }
            }
            anyhow::Ok(())
        })?;
        if is_empty {
            console::warn("standard input holds no positions");
        }
        Ok(status)
    }

    fn not_found(
        &self,
        tables: &Tablebases,
        Unknown { count, smallest }: Unknown,
    ) -> Result<String> {
        let material = tables.missing(&smallest)?.unwrap_or(smallest.material());
        let which = match count {
            1 => format!("{smallest} ({material} is missing)"),
            _ => format!("{} ({material} is missing, for one)", console::count(count, "position")),
        };
        let pieces = material.total();
        let advice = match pieces <= MAX_PIECES.min(tables.max_pieces() + 2) {
            true => format!("to build more: {}", self.location.build_command(pieces)),
            false => format!("the tables go up to {} pieces", tables.max_pieces()),
        };
        Ok(format!("there is no table for {which}; {advice}"))
    }
}

/// The positions that are not in the tables.
struct Unknown {
    count: u64,
    smallest: Position,
}

/// Looks positions up as they come, and writes the answers.
struct Prober<'a> {
    tables: &'a Tablebases,
    with_line: bool,
    rules: DrawRules,
    rule_probes: u64,
    /// The positions whose result under the rules was not found.
    unsettled: u64,
    report: Report,
    bar: ProgressBar,
    batch: Vec<Position>,
    unknown: Option<Unknown>,
}

impl Prober<'_> {
    fn add(&mut self, position: Position) -> Result<()> {
        self.batch.push(position);
        if self.batch.len() == BATCH { self.answer_batch() } else { Ok(()) }
    }

    fn answer_batch(&mut self) -> Result<()> {
        let look_up = |&position| {
            let game = Game::with_rules(position, self.rules);
            Lookup::with_rules(self.tables, &game, self.with_line, self.rule_probes)
        };
        let answers: Vec<_> = self.batch.par_iter().map(look_up).collect();
        self.bar.inc(self.batch.len() as u64);
        for (position, answer) in self.batch.drain(..).zip(answers) {
            let answer = answer?;
            self.report.write(&position, answer.as_ref())?;
            let ruling = answer.as_ref().and_then(|answer| answer.ruling);
            self.unsettled += u64::from(ruling == Some(Ruling::Unsettled));
            if answer.is_none() {
                let unknown = self.unknown.get_or_insert(Unknown { count: 0, smallest: position });
                unknown.count += 1;
                if position.occupied().len() < unknown.smallest.occupied().len() {
                    unknown.smallest = position;
                }
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Option<Unknown>> {
        self.answer_batch()?;
        drop(self.bar);
        if self.unsettled > 0 && self.rule_probes > 0 {
            console::warn(format_args!(
                "the result under the draw rules is left empty for {}: the search for it gave up; \
                 more --rule-probes, or tables with distances, may settle it",
                console::count(self.unsettled, "position")
            ));
        }
        self.report.finish().map(|()| self.unknown)
    }
}
