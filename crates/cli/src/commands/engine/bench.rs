//! Run a fixed search and count its nodes.

use anyhow::{Result, bail};

use crate::exit::Status;

/// Run a fixed search and count its nodes
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        bail!("this command is not written yet")
    }
}
