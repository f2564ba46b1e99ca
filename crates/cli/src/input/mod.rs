//! The one road for games: open, decode, cut between games, then in parallel parse, replay, filter
//! and do a command's work, and hand the results over in the order of the input.
//!
//! A command flattens [`InputArgs`] into its flags, or [`RoadArgs`] if it names its own inputs.

mod batch;
mod filter;
mod order;
mod road;
mod source;
mod tally;
mod text;
mod unpack;

use std::path::PathBuf;

use anyhow::Result;
use damier_pdn::Encoding;
use damier_rules::Variant;

pub use batch::Origin;
pub use filter::{Name, fold_name};
pub use road::{Entry, Found, Road};
pub use tally::Tally;
pub use text::{TYPESET_QUOTES, each_input_line, opening_text, read_text};

/// The help of every argument that names inputs.
pub const INPUT_HELP: &str =
    "Files or folders of PDN or of one FEN a line, plain, .gz, .zst or .zip; - is standard input";

/// The inputs of a command, and how to read and filter them.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct InputArgs {
    #[arg(help = INPUT_HELP, required = true, value_name = "INPUT")]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    pub reading: RoadArgs,
}

impl InputArgs {
    pub fn road(&self) -> Result<Road> {
        self.reading.road(&self.paths)
    }
}

/// How to read and filter games.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub struct RoadArgs {
    /// The rules for games without a variant tag [default: inferred for each file]
    #[arg(long, help_heading = "Input")]
    pub variant: Option<Variant>,

    /// The encoding of the files, such as windows-1251 [default: detected]
    #[arg(long, help_heading = "Input")]
    pub encoding: Option<Encoding>,

    #[command(flatten)]
    pub filter: filter::FilterArgs,
}

impl RoadArgs {
    /// Checks the filters and finds the files, so call it before any output is opened.
    pub fn road(&self, paths: &[PathBuf]) -> Result<Road> {
        Road::new(paths, self)
    }
}
