//! Make, check and print puzzles.

pub mod load;
mod sheet;

use anyhow::Result;

use crate::exit::Status;

/// Make, check and print puzzles
#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a process")]
pub enum Command {
    Sheet(sheet::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Command::Sheet(args) => args.run(),
        }
    }
}
