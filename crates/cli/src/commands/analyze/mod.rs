//! Analyse games or positions.

use anyhow::{Result, bail};

use crate::exit::Status;

/// Analyse games or positions
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        bail!("this command is not written yet")
    }
}
