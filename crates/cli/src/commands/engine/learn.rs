//! Train the evaluation by self-play.

use anyhow::{Result, bail};

use crate::exit::Status;

/// Train the evaluation by self-play
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        bail!("this command is not written yet")
    }
}
