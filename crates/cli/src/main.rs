//! The `damier` command.

mod commands;
mod console;
mod diagram;
mod exit;
mod input;
mod interrupt;
mod output;
mod terminal;

use std::{ffi::OsString, num::NonZeroU16, process::ExitCode};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use damier_language::Language;
use damier_output::{printable, write_error};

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

    /// The language of explanations, pages, worksheets and the trainer: en, fr, nl, de or ru
    #[arg(long, global = true, value_name = "CODE", default_value_t, env = "DAMIER_LANG")]
    #[arg(hide_env_values = true, help_heading = "Global options")]
    lang: Language,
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
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
    exit::report(match worker {
        Ok(worker) => worker.join().unwrap_or(Ok(Status::Failed)),
        Err(error) => Err(error).context("cannot start a thread"),
    })
}

fn run() -> Result<Status> {
    // The shells of Windows leave wildcards such as *.pdn to the program.
    let arguments: Vec<OsString> = wild::args_os().collect();
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(reply) => return print_usage(reply, &arguments),
    };
    console::set_quiet(cli.quiet);
    interrupt::catch()?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, |threads| threads.get().into()))
        .stack_size(STACK_BYTES)
        .build_global()
        .context("cannot start the threads; try a lower --threads")?;
    cli.command.run(cli.lang, cli.threads.is_some(), Cli::command)
}

/// Prints the help, the version, or what is wrong with the arguments.
fn print_usage(reply: clap::Error, arguments: &[OsString]) -> Result<Status> {
    if !reply.use_stderr() {
        reply.print().map_err(|error| write_error("standard output", error))?;
        return Ok(Status::Success);
    }
    // A refused argument is quoted, so the message is made again from ones that are safe to show.
    let shown =
        arguments.iter().map(|argument| printable(&argument.to_string_lossy()).into_owned());
    match Cli::try_parse_from(shown) {
        Err(again) if again.use_stderr() => drop(again.print()),
        _ => console::error(reply.kind()),
    }
    Ok(Status::Failed)
}
