//! The flags of every kind of session.

use crate::{commands::flags, terminal::TerminalArgs};

#[derive(clap::Args)]
pub struct SessionArgs {
    /// Stop after this many exercises
    #[arg(short = 'n', long, value_name = "N", value_parser = flags::count())]
    pub count: Option<u32>,

    #[command(flatten)]
    pub terminal: TerminalArgs,

    /// Makes the choice of exercises repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SessionArgs {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| fastrand::u64(..))
    }
}
