//! `damier report`: one player's strengths and errors.

use std::io::Write;

use anyhow::{Context, Result};
use damier_language::Language;
use damier_report::{Paper, player::PlayerReport};

use super::{flags, reviewing::pupil::PupilArgs};
use crate::{
    console,
    exit::Status,
    output::{Format, Formats, OutputArgs},
};

/// Report on one player: strengths, errors that recur, and what to practise
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier report club.pdn --player \"Player A\" -o report.html
  damier report club.pdn --player \"Player A\" --since 2024 --lang nl -o report.pdf")]
pub struct Args {
    #[command(flatten)]
    output: OutputArgs<ReportFormats>,

    /// The size of a PDF's paper
    #[arg(long, value_parser = flags::paper(), ignore_case = true, default_value = "a4")]
    #[arg(help_heading = "Output")]
    paper: Paper,

    #[command(flatten)]
    pupil: PupilArgs,
}

struct ReportFormats;

impl Formats for ReportFormats {
    const ALL: &'static [Format] = &[Format::Pdf, Format::Html];
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let (format, batch) = (self.output.format()?, self.pupil.batch()?);
        let found = self.pupil.find(&batch)?;
        let mut sink = self.output.open(&self.pupil.files())?;
        let pupil = found.review(&batch)?;
        let report = PlayerReport::new(&pupil.name, &pupil.games, language)
            .with_context(|| format!("no game of {} has any moves", pupil.name))?;
        match format {
            Format::Html => sink.write_all(report.page()?.as_bytes())?,
            _ => sink.write_all(&report.pdf(self.paper)?)?,
        }
        sink.finish()?;
        if let Some(path) = self.output.path() {
            console::note(format_args!(
                "Wrote the report on {} to {}.",
                pupil.name,
                path.display()
            ));
        }
        batch.finish();
        Ok(pupil.status)
    }
}
