//! The flags that choose what `analyze` writes.

use std::path::PathBuf;

use anyhow::{Result, bail};
use damier_engine::review::Reviewer;
use damier_language::Language;
use damier_report::review::{
    PageWriter, PdnWriter, ReviewWriter, RowUnit, RowsWriter, SummaryWriter, method,
};

use crate::{
    commands::keyword::named,
    diagram,
    output::{Format, Formats, OutputArgs},
};

const UNITS: [(&str, RowUnit); 3] =
    [("move", RowUnit::Move), ("game", RowUnit::Game), ("player", RowUnit::Player)];

#[derive(clap::Args)]
pub struct ReviewOutputArgs {
    #[command(flatten)]
    pub file: OutputArgs<ReviewFormats>,

    /// What each row is about [default: move; a table shows games and players]
    #[arg(long, value_name = "UNIT", value_parser = named(&UNITS), ignore_case = true, help_heading = "Output")]
    by: Option<RowUnit>,

    /// The heading of an HTML review of many games [default: their event]
    #[arg(long, value_name = "TEXT", help_heading = "Output")]
    title: Option<String>,
}

pub struct ReviewFormats;

impl Formats for ReviewFormats {
    const ALL: &'static [Format] = &[
        Format::Table,
        Format::Csv,
        Format::Tsv,
        Format::Json,
        Format::Xlsx,
        Format::Pdn,
        Format::Html,
    ];
}

impl ReviewOutputArgs {
    pub fn open(
        &self,
        reviewer: &Reviewer,
        inputs: &[PathBuf],
        language: Language,
    ) -> Result<Box<dyn ReviewWriter>> {
        let (format, lines) = (self.file.format()?, reviewer.effort().lines);
        let sink = self.file.open(inputs)?;
        Ok(match (format, self.by) {
            (Format::Pdn | Format::Html, Some(_)) => {
                bail!("--by is for rows, and {format} has none")
            }
            (Format::Pdn, None) => {
                Box::new(PdnWriter::new(sink, method(reviewer, Language::English), lines, language))
            }
            (Format::Html, None) => Box::new(PageWriter::new(
                sink,
                self.title.clone(),
                method(reviewer, language),
                lines,
                language,
            )?),
            (Format::Table, None) => {
                Box::new(SummaryWriter::new(sink, lines, language, diagram::draw))
            }
            (_, by) => Box::new(RowsWriter::new(
                sink,
                format,
                by.unwrap_or(RowUnit::Move),
                lines,
                language,
            )?),
        })
    }
}
