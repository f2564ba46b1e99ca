//! Make, check and print puzzles.

mod check;
pub mod choice;
mod collection;
mod endgames;
mod generate;
pub mod load;
mod mistakes;
mod selection;
mod sheet;

use anyhow::Result;
use damier_language::Language;

use crate::exit::Status;

/// Make, check and print puzzles
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  damier puzzles generate club.pdn -o puzzles.csv
  damier puzzles sheet puzzles.csv -o worksheet.pdf")]
#[allow(clippy::large_enum_variant, reason = "there is one in a process")]
pub enum Command {
    Generate(generate::Args),
    Mistakes(mistakes::Args),
    Endgames(endgames::Args),
    Check(check::Args),
    Sheet(sheet::Args),
}

impl Command {
    pub fn run(self, language: Language) -> Result<Status> {
        match self {
            Command::Generate(args) => args.run(),
            Command::Mistakes(args) => args.run(),
            Command::Endgames(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Sheet(args) => args.run(language),
        }
    }
}
