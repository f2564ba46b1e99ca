//! `damier stats names`.

use std::path::PathBuf;

use anyhow::Result;
use damier_archive::stats::{self, Alias};

use crate::{
    console::{self, count},
    exit::Status,
    input::{self, InputArgs},
    output::{self, Format, OutputArgs, Row, RowWriter, ensure_apart, side_format},
};

/// The doubtful pairs that are named on standard error when they have no file.
const DOUBTS_SHOWN: usize = 20;
const DOUBT_FORMATS: &[Format] =
    &[Format::Csv, Format::Tsv, Format::Json, Format::Xlsx, Format::Table];

/// Propose aliases: spellings that seem to be one player, each with its reason
///
/// Look the file over, and then give it to --aliases. Doubtful pairs are listed apart.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier stats names archive/ -o aliases.csv --doubtful doubtful.csv
  damier stats players archive/ --aliases aliases.csv")]
pub struct Args {
    /// Write the doubtful pairs to this file, in the same columns
    #[arg(long, value_name = "FILE")]
    doubtful: Option<PathBuf>,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let reader = self.input.reader("Comparing names")?;
        ensure_apart(&[("-o", self.output.path()), ("--doubtful", self.doubtful.as_deref())])?;
        let doubts = self.doubtful.as_deref().map(|path| {
            let format = side_format("--doubtful", path, DOUBT_FORMATS)?;
            anyhow::Ok(RowWriter::new(
                output::create(path, &self.input.files())?,
                format,
                Alias::COLUMNS,
            )?)
        });
        let (doubts, mut rows) =
            (doubts.transpose()?, self.output.rows(&self.input.files(), Alias::COLUMNS)?);
        let (proposal, read) = stats::names(&reader)?;
        rows.write_rows(proposal.aliases)?;
        rows.finish()?;
        let doubtful = proposal.doubtful.len();
        if let Some(mut rows) = doubts {
            rows.write_rows(proposal.doubtful)?;
            rows.finish()?;
        } else {
            for Alias { alias, name, reason, .. } in proposal.doubtful.iter().take(DOUBTS_SHOWN) {
                console::note(format_args!("Doubtful: \"{alias}\" and \"{name}\": {reason}."));
            }
            if doubtful > DOUBTS_SHOWN {
                console::note("There are more doubtful pairs; --doubtful FILE lists them all.");
            }
        }
        let status = input::report(&read);
        let (spellings, players) =
            (count(proposal.spellings, "spelling"), count(proposal.players, "player"));
        console::note(format_args!(
            "{spellings} for {players}, and {}.",
            count(doubtful, "doubtful pair")
        ));
        Ok(status)
    }
}
