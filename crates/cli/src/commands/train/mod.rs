//! Solve puzzles in the terminal.

use anyhow::{Result, bail};

use crate::exit::Status;

/// Solve puzzles in the terminal
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        bail!("this command is not written yet")
    }
}
