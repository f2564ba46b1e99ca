//! Where results go, and in what format.
//!
//! A command flattens [`OutputArgs`] into its flags and opens a [`Sink`], or a [`RowWriter`] over
//! one. Either must be finished: a file that is dropped unfinished never appears.

use std::{
    io::{self, IsTerminal, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use damier_output::*;

use crate::console;

/// The formats that a command writes.
pub trait Formats: 'static {
    /// The default comes first.
    const ALL: &'static [Format];
}

/// The formats of a [`RowWriter`].
#[derive(Clone, Debug)]
pub struct RowFormats;

impl Formats for RowFormats {
    const ALL: &'static [Format] = Format::ROWS;
}

/// The same, or a web page.
#[derive(Clone, Debug)]
pub struct RowsOrPage;

impl Formats for RowsOrPage {
    const ALL: &[Format] =
        &[Format::Table, Format::Csv, Format::Tsv, Format::Json, Format::Xlsx, Format::Html];
}

/// `--format` and `-o`, for a command that writes the formats `F`.
#[derive(clap::Args, Clone, Debug)]
#[group(skip)]
pub struct OutputArgs<F: Formats = RowFormats> {
    #[arg(long, value_parser = format_parser(F::ALL), ignore_case = true, help_heading = "Output")]
    #[arg(help = format!("What to write [default: by the ending of -o, or {}]", F::ALL[0]))]
    format: Option<Format>,

    /// Write to a file instead of standard output; .gz, .bz2 and .zst are compressed
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    #[arg(skip)]
    formats: PhantomData<fn() -> F>,
}

impl<F: Formats> OutputArgs<F> {
    /// The file asked for, or `None` for standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// `--format`, or else what the file's ending implies, or else the command's first format.
    pub fn format(&self) -> Result<Format> {
        match (self.format, self.path().and_then(Format::of_path)) {
            (Some(format), Some(implied)) if implied.is_binary() && implied != format => {
                bail!("the ending of -o promises {implied}, and --format asks for {format}")
            }
            (Some(format), _) => Ok(format),
            (None, Some(implied)) if F::ALL.contains(&implied) => Ok(implied),
            (None, Some(implied)) => {
                let names: Vec<_> = F::ALL.iter().map(|format| format.name()).collect();
                bail!("this command does not write {implied}; it writes {}", names.join(", "))
            }
            (None, None) => Ok(F::ALL[0]),
        }
    }

    /// Opens the destination, unless it is one of the files or folders that the command reads.
    pub fn open(&self, inputs: &[PathBuf]) -> Result<Sink> {
        let format = self.format()?;
        match self.path() {
            Some(path) => create(path, inputs),
            None if format.is_binary() && io::stdout().is_terminal() => {
                bail!("{format} is not for a terminal; name a file with -o")
            }
            None => Ok(stdout()),
        }
    }

    /// [`OutputArgs::open`], for rows under these columns.
    pub fn rows(&self, inputs: &[PathBuf], columns: &[&str]) -> Result<RowWriter> {
        Ok(RowWriter::new(self.open(inputs)?, self.format()?, columns)?)
    }
}

fn format_parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(formats.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

/// Starts a file, unless it is one of the files or folders that the command reads.
pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Sink> {
    Ok(Sink::create(path, inputs)?.on_warning(|message| console::warn(message)))
}

/// The format of a second output: what its ending implies, or else the first that it can have.
pub fn side_format(flag: &str, path: &Path, formats: &[Format]) -> Result<Format> {
    match Format::of_path(path) {
        Some(implied) if !formats.contains(&implied) => bail!("{flag} does not write {implied}"),
        implied => Ok(implied.unwrap_or(formats[0])),
    }
}

/// The date in the form of a PDN tag.
pub fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

/// Standard output. It has colour on a terminal, unless `NO_COLOR` is set.
pub fn stdout() -> Sink {
    let sink = match io::stdout().is_terminal() {
        true => Sink::unbuffered("standard output", Terminal),
        false => Sink::new("standard output", io::stdout()),
    };
    sink.on_warning(|message| console::warn(message))
        .with_colour(AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi)
}

/// Standard output where the progress bars are too.
struct Terminal;

impl Write for Terminal {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        console::without_progress(|| io::stdout().write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        console::without_progress(|| io::stdout().flush())
    }
}
