//! The commands, one module each.

mod analyze;
mod archive;
mod board;
mod data_folder;
mod engine;
mod engines;
mod flags;
mod game_choice;
mod hub;
pub mod keyword;
mod manual;
mod perft;
mod playable;
mod puzzles;
mod report;
mod reviewing;
mod show;
mod tablebase;
mod train;

use anyhow::Result;
use damier_language::Language;

use crate::exit::Status;

/// Each command's help is the doc comment and the `after_help` of its own type.
#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a process")]
pub enum Command {
    #[command(flatten)]
    Archive(archive::Command),
    Show(show::Args),
    Analyze(analyze::Args),
    Report(report::Args),
    Study(board::study::Args),
    Play(board::play::Args),
    #[command(subcommand)]
    Tablebase(tablebase::Command),
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    Train(train::Args),
    #[command(subcommand)]
    Engine(engine::Command),
    Hub(hub::Args),
    Perft(perft::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// `threads_given` tells `--threads` from its default, for commands that default to one. `usage`
    /// describes the whole command line, for the commands that document it.
    pub fn run(
        self,
        language: Language,
        threads_given: bool,
        usage: fn() -> clap::Command,
    ) -> Result<Status> {
        match self {
            Command::Archive(command) => command.run(language),
            Command::Show(args) => args.run(),
            Command::Analyze(args) => args.run(language),
            Command::Report(args) => args.run(language),
            Command::Study(args) => args.run(language),
            Command::Play(args) => args.run(language),
            Command::Tablebase(command) => command.run(),
            Command::Puzzles(command) => command.run(language),
            Command::Train(args) => args.run(language),
            Command::Engine(command) => command.run(),
            Command::Hub(args) => args.run(threads_given),
            Command::Perft(args) => args.run(threads_given),
            Command::Completions(args) => args.run(usage()),
            Command::Man(args) => args.run(usage()),
        }
    }
}
