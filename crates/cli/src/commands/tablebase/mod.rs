//! `damier tablebase`: building, probing and checking endgame tables.

mod build;
pub mod folder;
mod list;
mod options;
mod plan;
mod probe;
mod progress;
mod stats;
mod verify;

use anyhow::Result;

use crate::exit::Status;

/// Build, probe and check endgame tablebases
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:\n  \
    damier tablebase build --variant english --pieces 5\n  \
    damier tablebase probe --variant english W:WK18,K23:BK2")]
pub enum Command {
    Build(build::Args),
    Probe(probe::Args),
    List(list::Args),
    Stats(stats::Args),
    Verify(verify::Args),
    Plan(plan::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Command::Build(args) => args.run(),
            Command::Probe(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Stats(args) => args.run(),
            Command::Verify(args) => args.run(),
            Command::Plan(args) => args.run(),
        }
    }
}
