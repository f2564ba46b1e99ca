//! `damier completions` and `damier man`: help for the shell.

use std::{fs, io::Write, path::PathBuf};

use anyhow::{Context, Result};
use clap::CommandFactory;

use crate::{Cli, console, exit::Status, output::Sink};

/// Print a script that completes damier's commands and flags in a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  damier completions bash > ~/.local/share/bash-completion/completions/damier"
)]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "damier", &mut script);
        let mut out = Sink::stdout();
        out.write_all(&script)?;
        out.finish()?;
        Ok(Status::Success)
    }
}

/// Write a man page for every command
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier man ~/.local/share/man/man1")]
pub struct Man {
    /// The folder for the pages, which is made if need be
    dir: PathBuf,
}

impl Man {
    pub fn run(self) -> Result<Status> {
        fs::create_dir_all(&self.dir)
            .and_then(|()| clap_mangen::generate_to(Cli::command(), &self.dir))
            .with_context(|| format!("cannot write to {}", self.dir.display()))?;
        console::note(format_args!("Wrote the man pages to {}.", self.dir.display()));
        Ok(Status::Success)
    }
}
