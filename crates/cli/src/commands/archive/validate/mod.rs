//! `damier validate`.

mod report;

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use damier_pdn::{Record, Repairs, Severity, Tags};
use damier_rules::Variant;

use super::located::{self, Located};
use crate::{
    console::{self, count},
    exit::Status,
    input::{Found, InputArgs, Origin, Tally},
    output::{Format, OutputArgs, RowWriter, row},
};
use report::Report;

/// Check the syntax, setups, moves and results of games
///
/// Every line is replayed, variations included. An illegal move comes with the rule it breaks, the
/// legal moves, and any small change after which the whole game is legal.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier validate games.pdn
  damier validate archive/ -o findings.csv
  damier validate --strict --syntax-only games.pdn")]
pub struct Args {
    /// Whatever is outside the PDN 3.0 reading grammar is an error
    #[arg(long)]
    strict: bool,

    /// Judge no setups, moves or results
    #[arg(long)]
    syntax_only: bool,

    /// Show every warning, and not only the first few of each kind
    #[arg(long)]
    all_warnings: bool,

    /// Report errors only
    #[arg(long, conflicts_with = "all_warnings")]
    no_warnings: bool,

    /// The moves by kings alone that draw a game; 0 for no limit [default: the variant's rule]
    #[arg(long, value_name = "N")]
    draw_moves: Option<u16>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// What is left of a game once it has been checked.
struct Checked {
    variant: Option<Variant>,
    /// Of a sound game.
    plies: Option<usize>,
    findings: Option<Box<(Tags, Vec<Located>)>>,
}

enum Destination {
    Report(Report),
    Rows(RowWriter),
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut road = self.input.road()?;
        ensure!(
            !(self.syntax_only && road.filters_play()),
            "--syntax-only reads no moves or results, so it cannot filter by them"
        );
        let options = &mut road.options;
        (options.strict, options.syntax_only) = (self.strict, self.syntax_only);
        (options.check_endings, options.draw_moves) = (true, self.draw_moves);
        options.repairs = Repairs::Suggest;

        let mut destination = self.destination()?;
        let mut summary = Summary::default();
        let tally = road.scan_all(
            "Validating",
            |found| self.check(found),
            |origin, checked| {
                summary.add(&checked);
                let Some((tags, findings)) = checked.findings.as_deref() else { return Ok(()) };
                findings.iter().try_for_each(|located| destination.write(origin, tags, located))
            },
        )?;
        match destination {
            Destination::Report(report) => report.finish()?,
            Destination::Rows(rows) => rows.finish()?,
        }
        let status = tally.report();
        console::note(summary.text(&tally, self.syntax_only));
        Ok(status.max(Status::data_errors_if(summary.errors > 0)))
    }

    fn destination(&self) -> Result<Destination> {
        let paths = &self.input.paths;
        Ok(match self.output.format()? {
            Format::Table => {
                Destination::Report(Report::new(self.output.open(paths)?, self.all_warnings))
            }
            _ => {
                let columns = [&located::COLUMNS[..], &["white", "black", "hint", "notes"]];
                Destination::Rows(self.output.rows(paths, &columns.concat())?)
            }
        })
    }

    fn check(&self, mut found: Found<Record>) -> Checked {
        if self.no_warnings {
            found.game.findings.retain(|finding| finding.severity == Severity::Error);
        }
        let findings = Located::take_from(&mut found);
        let record = found.game;
        Checked {
            variant: record.variant(),
            plies: record.game().map(|game| game.line.moves().len()),
            findings: (!findings.is_empty()).then(|| Box::new((record.tags().clone(), findings))),
        }
    }
}

impl Destination {
    fn write(&mut self, origin: Origin, tags: &Tags, located: &Located) -> Result<()> {
        match self {
            Destination::Report(report) => report.add(origin, tags, located),
            Destination::Rows(rows) => {
                let finding = &located.finding;
                let more = row![
                    tags.white(),
                    tags.black(),
                    finding.hints.first(),
                    finding.notes.join("; ")
                ];
                rows.write(&[&located.cells(origin)[..], &more].concat())
            }
        }
    }
}

#[derive(Default)]
struct Summary {
    variants: BTreeMap<Variant, u64>,
    plies: u64,
    unsound: u64,
    errors: u64,
    warnings: u64,
}

impl Summary {
    fn add(&mut self, checked: &Checked) {
        if let Some(variant) = checked.variant {
            *self.variants.entry(variant).or_default() += 1;
        }
        self.plies += checked.plies.unwrap_or(0) as u64;
        self.unsound += u64::from(checked.plies.is_none());
        for located in checked.findings.iter().flat_map(|findings| &findings.1) {
            match located.finding.severity {
                Severity::Error => self.errors += 1,
                Severity::Warning => self.warnings += 1,
            }
        }
    }

    fn text(&self, tally: &Tally, syntax_only: bool) -> String {
        let (games, files) = (count(tally.games, "game"), count(tally.files, "file"));
        let findings =
            format!("{}, {}", count(self.errors, "error"), count(self.warnings, "warning"));
        if syntax_only {
            return format!("Checked the syntax of {games} in {files}: {findings}.");
        }
        let number = indicatif::HumanCount;
        let variants: Vec<_> = self
            .variants
            .iter()
            .map(|(variant, &games)| format!("{} {variant}", number(games)))
            .collect();
        let variants =
            if variants.is_empty() { String::new() } else { format!(" ({})", variants.join(", ")) };
        let (sound, plies) = (number(tally.games - self.unsound), number(self.plies));
        format!(
            "Checked {games} in {files}{variants}: {sound} sound with {plies} plies, {} unsound; \
             {findings}.",
            number(self.unsound)
        )
    }
}
