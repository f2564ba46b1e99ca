//! Standard output, or a file that appears whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail};
use flate2::{Compression, write::GzEncoder};
use tempfile::TempPath;

use super::{Format, format::ending};
use crate::{
    console,
    exit::{self, OnInterrupt},
};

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
        if is_input(path, inputs) {
            bail!("{name} is an input, and inputs are never overwritten; choose another name");
        }
        let (stream, draft) = open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Sink { writer: Box::new(BufWriter::with_capacity(BUFFER_BYTES, stream)), name, draft })
    }

    /// Whether to write colour codes: on a terminal, unless `NO_COLOR` is set.
    pub fn colour(&self) -> bool {
        matches!(self.writer.get_ref(), Stream::Terminal(_) | Stream::Pipe(_))
            && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    /// Writes what is buffered and gives the file its name.
    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let closed = self.writer.into_parts().0.close();
        closed
            .and_then(|()| self.draft.map_or(Ok(()), Draft::publish))
            .with_context(|| format!("cannot write {}", self.name))
    }

    fn named(&self, error: io::Error) -> io::Error {
        if error.kind() == io::ErrorKind::BrokenPipe {
            exit::note_closed_pipe();
        }
        io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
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

fn is_input(output: &Path, inputs: &[PathBuf]) -> bool {
    let Some(output) = fs::canonicalize(output).ok().filter(|path| path.is_file()) else {
        return false;
    };
    let may_hold_games = matches!(Format::of_path(&output), None | Some(Format::Pdn | Format::Fen));
    inputs
        .iter()
        .map(|input| if input == Path::new("-") { Path::new("/dev/stdin") } else { input })
        .filter_map(|input| fs::canonicalize(input).ok())
        .any(|input| output == input || (may_hold_games && output.starts_with(input)))
}

fn open(path: &Path) -> io::Result<(Stream, Option<Draft>)> {
    // Devices and named pipes cannot be replaced, and a folder gives the right error this way.
    let (file, draft) = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        (File::create(path)?, None)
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

/// A hidden file beside the real one, removed unless it is published.
struct Draft {
    temporary: TempPath,
    destination: PathBuf,
    _cleanup: OnInterrupt,
}

impl Draft {
    fn create(path: &Path) -> io::Result<(File, Draft)> {
        // Following a link keeps it a link.
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = destination.parent().unwrap_or(Path::new("."));
        if !folder.is_dir() {
            let message = format!("there is no folder {}", folder.display());
            return Err(io::Error::new(io::ErrorKind::NotFound, message));
        }
        let (file, temporary) = tempfile::Builder::new()
            .prefix(".damier-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        let doomed = temporary.to_path_buf();
        let _cleanup = OnInterrupt::new(|| drop(fs::remove_file(doomed)));
        if let Ok(replaced) = fs::metadata(&destination) {
            if replaced.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
            }
            file.set_permissions(replaced.permissions())?;
        }
        Ok((file, Draft { temporary, destination, _cleanup }))
    }

    fn publish(self) -> io::Result<()> {
        Ok(self.temporary.persist(self.destination)?)
    }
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
