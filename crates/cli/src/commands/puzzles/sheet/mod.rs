//! Worksheets.

use anyhow::{Result, bail};

use crate::exit::Status;

/// Make a worksheet, or a page to solve on
#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<Status> {
        bail!("not built yet")
    }
}
