//! The `damier` command.

mod commands;
mod console;
mod diagram;
mod exit;
mod input;
mod output;
mod web;

use std::{num::NonZeroU16, process::ExitCode};

use anyhow::{Context, Result};
use clap::Parser;

use crate::{commands::Command, exit::Status};

/// A toolkit for draughts: archives, analysis, tablebases and puzzles, in ten variants
#[derive(Parser)]
#[command(name = "damier", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// Threads to work on [default: all cores]
    #[arg(long, global = true, value_name = "N", help_heading = "Global options")]
    threads: Option<NonZeroU16>,

    /// Print no progress, summaries or warnings
    #[arg(short, long, global = true, help_heading = "Global options")]
    quiet: bool,
}

const AFTER_HELP: &str = "\
Examples:
  damier validate games.pdn
  damier analyze games.pdn -o review.html
  damier train

Exit status: 0 all is well, 1 the data has errors, 2 the command could not run.";

/// The recursive searches need more than the 1 MB that Windows gives a main thread.
const STACK_BYTES: usize = 16 << 20;

fn main() -> ExitCode {
    let cli = Cli::parse();
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| run(cli));
    exit::report(match worker {
        Ok(worker) => worker.join().unwrap_or(Ok(Status::Failed)),
        Err(error) => Err(error).context("cannot start a thread"),
    })
}

fn run(cli: Cli) -> Result<Status> {
    console::set_quiet(cli.quiet);
    exit::catch_interrupts()?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, |threads| threads.get().into()))
        .stack_size(STACK_BYTES)
        .build_global()
        .context("cannot start the threads; try a lower --threads")?;
    cli.command.run(cli.threads.is_some())
}
