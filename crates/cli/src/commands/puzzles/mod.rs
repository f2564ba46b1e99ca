//! Make, check and print puzzles.

use anyhow::Result;

use crate::exit::Status;

/// Make, check and print puzzles
#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {}
    }
}
