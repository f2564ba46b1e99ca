//! Build, probe and check endgame tablebases.

pub mod folder;

use anyhow::Result;

use crate::exit::Status;

/// Build, probe and check endgame tablebases
#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {}
    }
}
