//! `damier analyze`: reviewing games and positions.

mod external;
mod output;
mod typed;

use std::path::PathBuf;

use anyhow::Result;
use damier_language::Language;

use self::{external::ExternalArgs, output::ReviewOutputArgs, typed::TypedArgs};
use super::reviewing::ReviewArgs;
use crate::{
    console,
    exit::Status,
    input::{INPUT_HELP, ReaderArgs},
};

/// Analyse games or positions, and judge every move
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier analyze games.pdn                       accuracy and errors per game and player
  damier analyze games.pdn -o review.html        a review to hand out
  damier analyze games.pdn -o annotated.pdn --effort deep
  damier analyze --moves \"32-28 18-23 37-32\"
  damier analyze --fen W:W31-50:B1-20 --time 2 --lines 3")]
pub struct Args {
    #[arg(help = INPUT_HELP, value_name = "INPUT", required_unless_present_any = ["fen", "moves"])]
    inputs: Vec<PathBuf>,

    #[command(flatten)]
    typed: TypedArgs,

    /// Only the game with this place in its file, from 1; may be repeated
    #[arg(long, value_name = "N", value_delimiter = ',', conflicts_with_all = ["fen", "moves"])]
    game: Vec<usize>,

    #[command(flatten)]
    output: ReviewOutputArgs,

    #[command(flatten)]
    review: ReviewArgs,

    #[command(flatten, next_help_heading = "Another engine")]
    external: ExternalArgs,

    #[command(flatten)]
    reading: ReaderArgs,
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let batch = self.review.batch(
            &self.reading,
            self.typed.is_one_position(),
            self.external.pool()?,
        )?;
        let open_output =
            || self.output.open(&batch.reviewer, &self.review.files(&self.inputs), language);
        let status = if let Some(game) = self.typed.game(self.reading.variant)? {
            let mut writer = open_output()?;
            let spinner = console::progress("Analysing", None, "positions done");
            let review = batch.review(&game)?.review;
            drop(spinner);
            writer.add(batch.reviewed("", 1, game, review))?;
            writer.finish()?;
            Status::Success
        } else {
            let reader = self.reading.reader("Analysing", &self.inputs)?;
            self.review.cache.note_old_journal(self.output.file.path());
            batch.run(&reader, open_output()?, &self.game)?
        };
        batch.finish();
        Ok(status)
    }
}
