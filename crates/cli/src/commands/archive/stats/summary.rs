//! `damier stats summary`.

use std::io::Write;

use anyhow::Result;
use damier_archive::stats::{self, Detail};

use super::source::Source;
use crate::{
    exit::Status,
    input,
    output::{Format, OutputArgs, RowsOrPage},
};

/// Games, results, players and dates for each variant
///
/// As HTML it is one page that draws the results by year, the lengths of games and the openings.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier stats summary archive/
  damier stats summary archive/ -o summary.html")]
pub struct Args {
    #[command(flatten)]
    source: Source,

    #[command(flatten)]
    output: OutputArgs<RowsOrPage>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        if self.output.format()? != Format::Html {
            return self.source.write(&self.output, |reader, options| {
                stats::summaries(reader, options, Detail::Totals)
            });
        }
        let (reader, options) = self.source.open()?;
        let mut sink = self.output.open(&self.source.paths())?;
        let table = stats::summaries(&reader, &options, Detail::Charts)?;
        let page = damier_report::stats::summary_page(&self.source.input.paths, &table)?;
        sink.write_all(page.as_bytes())?;
        sink.finish()?;
        Ok(input::report(&table.read))
    }
}
