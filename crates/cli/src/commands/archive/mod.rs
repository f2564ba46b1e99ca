//! The commands that read archives.

mod convert;
mod explore;
mod search;
mod stats;
mod validate;

use anyhow::Result;
use damier_language::Language;

use crate::exit::Status;

/// The commands that read archives
#[derive(clap::Subcommand)]
pub enum Command {
    Validate(validate::Args),
    #[command(subcommand)]
    Stats(stats::Command),
    Convert(convert::Args),
    Search(search::Args),
    Explore(explore::Args),
}

impl Command {
    pub fn run(self, language: Language) -> Result<Status> {
        match self {
            Command::Validate(args) => args.run(),
            Command::Stats(command) => command.run(),
            Command::Convert(args) => args.run(),
            Command::Search(args) => args.run(language),
            Command::Explore(args) => args.run(),
        }
    }
}
