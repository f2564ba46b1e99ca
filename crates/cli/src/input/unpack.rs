//! Opening a source, whatever it is packed in. Its first bytes tell, not its name.

use std::{
    cell::Cell,
    fs::File,
    io::{self, Read, Seek},
};

use anyhow::Result;
use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use super::source::{Source, holds_games, note_passed_over};

/// An archive may unpack to this much, or to [`MOST_RATIO`] times its size if that is more.
const MOST_UNPACKED: u64 = 2 << 30;
const MOST_RATIO: u64 = 200;

/// Receives the name and the bytes of each file, or why there are none.
type Visit<'a> = dyn FnMut(&str, io::Result<&mut dyn Read>) -> Result<()> + 'a;

/// Visits a source, or each file of games in it. `read` counts the source's own bytes as they go.
pub fn each_file(source: &Source, read: &Cell<u64>, visit: &mut Visit) -> Result<()> {
    let limit = Limit { read, start: read.get(), unpacked: Cell::new(0) };
    let opened = match &source.path {
        Some(path) => File::open(path).map(|file| Box::new(file) as Box<dyn Read>),
        None => Ok(Box::new(io::stdin().lock()) as Box<dyn Read>),
    };
    match opened.and_then(Sniffed::new) {
        Ok(sniffed) if sniffed.is_zip() => match seekable(source, sniffed) {
            Ok(file) => each_entry(&source.name, Counted(file, read), &limit, visit),
            Err(error) => visit(&source.name, Err(error)),
        },
        Ok(sniffed) if sniffed.is_packed() => {
            visit_unpacked(&source.name, Counted(sniffed.reader(), read), &limit, visit)
        }
        Ok(sniffed) => visit(&source.name, Ok(&mut Counted(sniffed.reader(), read))),
        Err(error) => visit(&source.name, Err(error)),
    }
}

/// A zip archive is read from its end, so one that comes through a pipe is copied first.
fn seekable(source: &Source, sniffed: Sniffed<impl Read>) -> io::Result<File> {
    if let (Some(path), Some(_)) = (&source.path, source.size) {
        return File::open(path);
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut sniffed.reader(), &mut copy)?;
    Ok(copy)
}

fn each_entry(name: &str, file: impl Read + Seek, limit: &Limit, visit: &mut Visit) -> Result<()> {
    let mut archive = match ZipArchive::new(file) {
        Ok(archive) => archive,
        Err(error) => return visit(name, Err(io::Error::other(error))),
    };
    let names = archive.file_names().map(|name| name.map(String::from).unwrap_or_default());
    let files = names.enumerate().filter(|(_, name)| !name.ends_with('/'));
    let (games, others): (Vec<_>, Vec<_>) = files.partition(|(_, name)| holds_games(name));
    if games.is_empty() {
        return visit(name, Err(io::Error::other("the archive has no .pdn or .fen file")));
    }
    note_passed_over(
        &others.iter().map(|(_, other)| format!("{name}/{other}")).collect::<Vec<_>>(),
    );
    for (index, entry) in games.into_iter().take_while(|_| !limit.is_passed()) {
        let name = format!("{name}/{entry}");
        match archive.by_index(index) {
            Ok(reader) => visit_unpacked(&name, reader, limit, visit)?,
            Err(error) => visit(&name, Err(io::Error::other(error)))?,
        }
    }
    Ok(())
}

fn visit_unpacked(name: &str, reader: impl Read, limit: &Limit, visit: &mut Visit) -> Result<()> {
    match Sniffed::new(reader).and_then(Sniffed::unpacked) {
        Ok(reader) => visit(name, Ok(&mut Limited(reader, limit))),
        Err(error) => visit(name, Err(error)),
    }
}

/// A stream whose first bytes have been looked at.
struct Sniffed<R> {
    head: Vec<u8>,
    rest: R,
}

impl<R: Read> Sniffed<R> {
    const GZIP: &[u8] = b"\x1f\x8b";
    const ZSTD: &[u8] = b"\x28\xb5\x2f\xfd";

    fn new(mut rest: R) -> io::Result<Sniffed<R>> {
        let mut head = Vec::new();
        rest.by_ref().take(4).read_to_end(&mut head)?;
        Ok(Sniffed { head, rest })
    }

    fn is_zip(&self) -> bool {
        matches!(&self.head[..], b"PK\x03\x04" | b"PK\x05\x06")
    }

    fn is_packed(&self) -> bool {
        self.head.starts_with(Self::GZIP) || self.head == Self::ZSTD
    }

    fn reader(self) -> impl Read {
        io::Cursor::new(self.head).chain(self.rest)
    }

    fn unpacked<'a>(self) -> io::Result<Box<dyn Read + 'a>>
    where
        R: 'a,
    {
        Ok(match &self.head {
            head if head.starts_with(Self::GZIP) => Box::new(MultiGzDecoder::new(self.reader())),
            head if head == Self::ZSTD => Box::new(zstd::Decoder::new(self.reader())?),
            _ if self.is_zip() => {
                return Err(io::Error::other("a zip archive inside another is not opened"));
            }
            _ => Box::new(self.reader()),
        })
    }
}

struct Counted<'a, R>(R, &'a Cell<u64>);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| self.1.update(|read| read + count as u64))
    }
}

impl<R: Seek> Seek for Counted<'_, R> {
    fn seek(&mut self, to: io::SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// How much one source has unpacked to, against how much of it has been read.
struct Limit<'a> {
    read: &'a Cell<u64>,
    start: u64,
    unpacked: Cell<u64>,
}

impl Limit<'_> {
    fn is_passed(&self) -> bool {
        self.unpacked.get() > MOST_UNPACKED.max(MOST_RATIO * (self.read.get() - self.start))
    }
}

struct Limited<'a, R>(R, &'a Limit<'a>);

impl<R: Read> Read for Limited<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_passed() {
            return Err(io::Error::other(format!(
                "it unpacks to more than {} GiB and {MOST_RATIO} times its size; if that is \
                 right, unpack it into standard input",
                MOST_UNPACKED >> 30
            )));
        }
        Counted(&mut self.0, &self.1.unpacked).read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("the archive is damaged or cut short ({error})"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unpacking_stops_past_the_limit_unless_the_source_is_large_too() {
        let read = Cell::new(1 << 20);
        let limit = Limit { read: &read, start: 0, unpacked: Cell::new(MOST_UNPACKED) };
        let mut spaces = Limited(io::repeat(b' '), &limit);
        assert_eq!(spaces.read(&mut [0; 8]).unwrap(), 8);
        assert!(spaces.read(&mut [0; 8]).unwrap_err().to_string().contains("unpacks to more"));
        read.set(1 << 30);
        assert!(spaces.read(&mut [0; 8]).is_ok());
    }
}
