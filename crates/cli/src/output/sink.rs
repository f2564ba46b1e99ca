//! Standard output, or a file that appears whole or not at all.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};

use super::{draft::Draft, format::ending, paths};
use crate::{console, exit};

const BUFFER_BYTES: usize = 64 << 10;

/// A buffered destination whose errors name it.
pub struct Sink {
    writer: Box<BufWriter<Stream>>,
    name: String,
    draft: Option<Draft>,
}

impl Sink {
    pub fn stdout() -> Sink {
        let (capacity, stream) = match io::stdout().is_terminal() {
            true => (0, Stream::Terminal(io::stdout())),
            false => (BUFFER_BYTES, Stream::Pipe(io::stdout())),
        };
        let writer = Box::new(BufWriter::with_capacity(capacity, stream));
        Sink { writer, name: "standard output".to_owned(), draft: None }
    }

    /// Starts a file, unless it is one of `inputs` or a file of games in one of those folders.
    pub fn create(path: &Path, inputs: &[PathBuf]) -> Result<Sink> {
        let name = path.display().to_string();
        paths::ensure_no_input(path, inputs)?;
        let (stream, draft) = open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Sink { writer: Box::new(BufWriter::with_capacity(BUFFER_BYTES, stream)), name, draft })
    }

    /// Whether to write colour codes: on a terminal, unless `NO_COLOR` is set.
    pub fn colour(&self) -> bool {
        matches!(self.writer.get_ref(), Stream::Terminal(_) | Stream::Pipe(_))
            && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// The folder of the file being written, which is the best place for scratch files: the usual
    /// one may be in memory.
    pub fn folder(&self) -> Option<&Path> {
        self.draft.as_ref().map(Draft::folder)
    }

    /// Writes what is buffered and gives the file its name.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let closed = self.writer.into_parts().0.close();
        closed
            .and_then(|()| self.draft.map_or(Ok(()), Draft::publish))
            .with_context(|| format!("cannot write {}", self.name))
    }

    pub(super) fn named(&self, error: io::Error) -> io::Error {
        exit::write_error(&self.name, error)
    }
}

impl Write for Sink {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.named(error))
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(error))
    }
}

fn open(path: &Path) -> io::Result<(Stream, Option<Draft>)> {
    // A folder gives the right error this way.
    let (file, draft) = if !paths::is_replaceable(path) {
        (File::options().write(true).open(path)?, None)
    } else {
        Draft::create(path).map(|(file, draft)| (file, Some(draft)))?
    };
    let stream = match ending(path).as_deref() {
        Some("gz") => Stream::Gzip(GzEncoder::new(file, Compression::default())),
        Some("zst") => Stream::Zstd(zstd::Encoder::new(file, 0)?),
        _ => Stream::Plain(file),
    };
    Ok((stream, draft))
}

enum Stream {
    Terminal(io::Stdout),
    Pipe(io::Stdout),
    Plain(File),
    Gzip(GzEncoder<File>),
    Zstd(zstd::Encoder<'static, File>),
}

impl Stream {
    fn close(self) -> io::Result<()> {
        match self {
            Stream::Gzip(encoder) => encoder.finish().map(drop),
            Stream::Zstd(encoder) => encoder.finish().map(drop),
            _ => Ok(()),
        }
    }

    fn with<T>(&mut self, action: impl FnOnce(&mut dyn Write) -> T) -> T {
        match self {
            Stream::Terminal(stdout) => console::without_progress(|| action(stdout)),
            Stream::Pipe(stdout) => action(stdout),
            Stream::Plain(file) => action(file),
            Stream::Gzip(encoder) => action(encoder),
            Stream::Zstd(encoder) => action(encoder),
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with(|stream| stream.write_all(bytes)).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with(|stream| stream.flush())
    }
}
