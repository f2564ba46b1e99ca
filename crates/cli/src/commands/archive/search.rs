//! `damier search`.

use std::io::Write;

use anyhow::{Result, ensure};
use damier_archive::{
    Found, GameReader, Origin, ReadSummary, describe,
    search::{Hit, search},
};
use damier_language::Language;
use damier_pdn::Game;
use damier_report::{Diagram, found::FoundPage};

use crate::{
    console::{self, count},
    diagram,
    exit::Status,
    input::{self, InputArgs, ThemeArgs},
    output::{Format, OutputArgs, Row, RowsOrPage, grouped, printable},
};

/// The columns from `variant` on would make a table too wide.
const TABLE_COLUMNS: usize = 9;

/// List the games that pass the filters
///
/// With a filter on positions or moves, `ply` is the number of plies played when the first match
/// arises, and `fen` is that position. As HTML, each match is a board to step through. To write the
/// games themselves, give the same filters to `damier convert`.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier search archive/ --player \"player a\" --since 1990 --winner white
  damier search archive/ --material 3k-1k --either-colour --boards
  damier search archive/ --theme coup-royal -o found.html
  damier search archive/ --pattern \"W27,28,32:B19,23,24:E22\" -o classical.csv")]
pub struct Args {
    /// Draw the matching position of each game, or else its last one
    #[arg(long)]
    boards: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    themes: ThemeArgs,

    #[command(flatten)]
    output: OutputArgs<RowsOrPage>,
}

impl Args {
    pub fn run(mut self, language: Language) -> Result<Status> {
        self.themes.add_to(&mut self.input.reading.filter);
        let reader = self.input.reader("Searching")?;
        let read = match self.output.format()? {
            Format::Html => self.write_page(&reader, language)?,
            _ if self.boards => self.draw(&reader)?,
            _ => self.list(&reader)?,
        };
        let status = input::report(&read);
        let searched = count(read.games + read.filtered, "game");
        console::note(format_args!("Found {} of {searched}.", grouped(read.games)));
        Ok(status)
    }

    fn list(&self, reader: &GameReader) -> Result<ReadSummary> {
        let is_table = self.output.format()? == Format::Table;
        let width = if is_table { TABLE_COLUMNS } else { Hit::COLUMNS.len() };
        let mut rows = self.output.rows(&self.input.files(), &Hit::COLUMNS[..width])?;
        let read = search(reader, |hit| anyhow::Ok(rows.write(&hit.cells()[..width])?))?;
        rows.finish()?;
        Ok(read)
    }

    fn write_page(&self, reader: &GameReader, language: Language) -> Result<ReadSummary> {
        let mut page = FoundPage::start(self.output.open(&self.input.files())?, language)?;
        let read = search(reader, |hit| anyhow::Ok(page.add(&hit)?))?;
        page.finish()?.finish()?;
        Ok(read)
    }

    fn draw(&self, reader: &GameReader) -> Result<ReadSummary> {
        ensure!(
            self.output.format()? == Format::Table,
            "--boards draws text; the other formats have the position in their fen column"
        );
        let mut sink = self.output.open(&self.input.files())?;
        let colour = sink.colour();
        let draw = |Found { game, hit, .. }: Found<Game>| {
            let moves = game.line.moves();
            let ply = hit.unwrap_or(moves.len());
            let position = game.line.positions().nth(ply).unwrap_or(game.line.start());
            let last_move = ply.checked_sub(1).map(|index| moves[index]);
            let board = diagram::draw(&Diagram::new(position).with_last_move(last_move), colour);
            let (about, result) = (describe(&game.tags), game.result_text());
            format!(
                "ply {ply}: {}  {result}\n{}\n{position}\n",
                printable(&about),
                board.trim_end()
            )
        };
        let read = reader.scan(draw, |Origin { file, number, .. }, text| {
            anyhow::Ok(writeln!(sink, "{}, game {number}, {text}", printable(file))?)
        })?;
        sink.finish()?;
        Ok(read)
    }
}
