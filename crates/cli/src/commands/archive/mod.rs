//! The commands that read archives.

use anyhow::Result;

use crate::exit::Status;

/// The commands that read archives
#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {}
    }
}
