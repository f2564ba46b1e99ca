//! `damier validate`.

use anyhow::{Result, ensure};
use damier_archive::validate::{Diagnostic, Report, validate};
use damier_pdn::{Repairs, Severity};

use crate::{
    console,
    exit::Status,
    input::{self, InputArgs},
    output::{Format, OutputArgs, Row},
};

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

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut reader = self.input.reader("Validating")?;
        ensure!(
            !(self.syntax_only && reader.filters_play()),
            "--syntax-only reads no moves or results, so it cannot filter by them"
        );
        let options = &mut reader.options;
        (options.strict, options.syntax_only) = (self.strict, self.syntax_only);
        (options.check_endings, options.draw_moves) = (true, self.draw_moves);
        options.repairs = Repairs::Suggest;
        let least = if self.no_warnings { Severity::Error } else { Severity::Warning };

        let validation = if self.output.format()? == Format::Table {
            let mut report = Report::new(self.output.open(&self.input.files())?, self.all_warnings);
            let validation = validate(&reader, least, |found| report.add(found))?;
            report.finish().map(|()| validation)?
        } else {
            let mut rows = self.output.rows(&self.input.files(), Diagnostic::COLUMNS)?;
            let validation =
                validate(&reader, least, |found| anyhow::Ok(rows.write(&found.cells())?))?;
            rows.finish().map(|()| validation)?
        };
        let status = input::report(&validation.read);
        console::note(&validation);
        Ok(status.max(Status::data_errors_if(validation.errors > 0)))
    }
}
