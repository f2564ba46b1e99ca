//! The flags that name and filter a command's games.
//!
//! A command flattens [`InputArgs`] into its flags, or [`ReaderArgs`] if it names its own inputs.

mod filter;
mod messages;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use damier_archive::{Aliases, Error, Filter, OpeningNames};
pub use damier_archive::{Entry, GameReader, Name};
use damier_pdn::Encoding;
use damier_rules::GameType;

use crate::console;
pub use filter::ThemeArgs;
pub use messages::{listed, report};

/// The help of every argument that names inputs.
pub const INPUT_HELP: &str = "Files or folders of PDN, one FEN a line or lidraughts' JSON, plain, .gz, .bz2, .zst or .zip; \
     - is standard input";

/// The inputs of a command, and how to read and filter them.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct InputArgs {
    #[arg(help = INPUT_HELP, required = true, value_name = "INPUT")]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    pub reading: ReaderArgs,
}

impl InputArgs {
    /// See [`ReaderArgs::reader`].
    pub fn reader(&self, label: &'static str) -> Result<GameReader> {
        self.reading.reader(label, &self.paths)
    }

    /// The files that an output must not overwrite.
    pub fn files(&self) -> Vec<PathBuf> {
        self.paths.iter().chain(&self.reading.opening_list).cloned().collect()
    }
}

/// How to read and filter games.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub struct ReaderArgs {
    /// The rules for games without a variant tag [default: inferred for each file]
    #[arg(long, help_heading = "Input")]
    pub variant: Option<GameType>,

    /// The encoding of the files, such as windows-1251 [default: detected]
    #[arg(long, help_heading = "Input")]
    pub encoding: Option<Encoding>,

    /// A CSV file of name,moves with your own names for openings
    #[arg(long, value_name = "FILE", help_heading = "Input")]
    pub opening_list: Option<PathBuf>,

    #[command(flatten)]
    pub filter: filter::FilterArgs,
}

impl ReaderArgs {
    /// The same way of reading, for games that the filters are not about.
    pub fn unfiltered(&self) -> ReaderArgs {
        ReaderArgs { filter: Default::default(), ..self.clone() }
    }

    pub fn opening_names(&self) -> Result<OpeningNames> {
        let Some(path) = &self.opening_list else { return Ok(OpeningNames::default()) };
        OpeningNames::load(path)
            .with_context(|| format!("cannot use the openings in {}", path.display()))
    }

    /// Checks the filters and finds the files, so call it before any output is opened.
    /// `label` heads the progress bar.
    pub fn reader(&self, label: &'static str, paths: &[PathBuf]) -> Result<GameReader> {
        let mut options = self.filter.options();
        options.opening_names = self.opening_names()?;
        let filter = Filter::new(options, self.variant.map(GameType::base))?;
        let mut opened = GameReader::open(paths);
        if let Err(Error::NoInput(failures)) = &mut opened {
            // Each gets a line of its own, and the last is the command's error.
            failures.drain(..failures.len() - 1).for_each(console::error);
        }
        let mut reader = opened?.filter(filter).on_event(messages::listener(label));
        (reader.encoding, reader.options.game_type) = (self.encoding, self.variant);
        Ok(reader)
    }
}

/// The file that `--aliases` names, if it is given.
pub fn aliases(path: Option<&Path>) -> Result<Aliases> {
    let Some(path) = path else { return Ok(Aliases::default()) };
    Aliases::load(path).with_context(|| format!("cannot use the aliases in {}", path.display()))
}
