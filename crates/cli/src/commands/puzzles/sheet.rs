//! `puzzles sheet`: a PDF to print, or a page to solve on.

use std::io::Write;

use anyhow::Result;
use damier_language::Language;
use damier_puzzles::Problem;
use damier_report::{
    Paper,
    sheet::{Grid, PdfOptions, Sheet},
};

use super::selection::{Selection, SelectionArgs};
use crate::{
    commands::{engines::SearchArgs, flags, keyword::named},
    console,
    exit::Status,
    output::{Format, Formats, OutputArgs},
};

const GRIDS: [(&str, Grid); 3] = [("4", Grid::Four), ("6", Grid::Six), ("12", Grid::Twelve)];

/// Make a worksheet to print, or a page to solve on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier puzzles sheet puzzles.csv -o worksheet.pdf --title \"Tuesday's shots\"
  damier puzzles sheet puzzles.csv -o homework.html --count 12 --varied
  damier puzzles sheet shots.csv mistakes.csv -o next.html --profile \"Player A\" --lang fr")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionArgs,

    /// The heading [default: "Draughts puzzles", in the language]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Draw White at the bottom of every diagram, instead of the side to move
    #[arg(long)]
    white_at_bottom: bool,

    #[command(flatten)]
    output: OutputArgs<SheetFormats>,

    /// The size of the paper
    #[arg(long, value_parser = flags::paper(), ignore_case = true, default_value = "a4", help_heading = "PDF")]
    paper: Paper,

    /// Diagrams on a page
    #[arg(long, value_name = "N", value_parser = named(&GRIDS), default_value = "6", help_heading = "PDF")]
    per_page: Grid,

    /// Leave out the pages of answers
    #[arg(long, help_heading = "PDF")]
    no_answers: bool,

    /// The nodes with which a page's other moves are judged, as by `damier puzzles check`
    #[arg(long, value_name = "N", default_value_t = Problem::NODES, help_heading = "Search")]
    #[arg(value_parser = flags::nodes_within(1_000..=u64::MAX))]
    nodes: u64,

    #[command(flatten)]
    search: SearchArgs,
}

struct SheetFormats;

impl Formats for SheetFormats {
    const ALL: &'static [Format] = &[Format::Pdf, Format::Html];
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let format = self.output.format()?;
        let Selection { puzzles, attempts, status } = self.selection.select()?;
        let mut sheet = Sheet::new(puzzles, language);
        (sheet.white_at_bottom, sheet.edition) = (self.white_at_bottom, attempts);
        sheet.title = self.title.unwrap_or(sheet.title);
        let mut sink = self.output.open(&self.search.files(&self.selection.puzzles))?;
        if format == Format::Html {
            let engines = self.search.provers(self.nodes)?;
            let bar = console::progress("Preparing", Some(sheet.puzzles.len() as u64), "puzzles");
            sheet.write_page(&mut sink, (|variant| engines.engine(variant), self.nodes), || {
                bar.inc(1)
            })?;
        } else {
            let mut options = PdfOptions::default();
            (options.paper, options.grid) = (self.paper, self.per_page);
            options.without_answers = self.no_answers;
            sink.write_all(&sheet.pdf(&options)?)?;
        }
        sink.finish()?;
        if let Some(path) = self.output.path() {
            let count = console::count(sheet.puzzles.len(), "puzzle");
            console::note(format_args!("Wrote {count} to {}.", path.display()));
        }
        Ok(status)
    }
}
