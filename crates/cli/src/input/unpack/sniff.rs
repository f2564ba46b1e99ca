//! Telling what a stream holds by its first bytes.

use std::io::{self, Cursor, Read};

use flate2::read::MultiGzDecoder;

/// Enough to reach the mark of a tar archive.
const HEAD_BYTES: u64 = 262;
const TAR_MARK: usize = 257;

/// The memory that a zstd stream may ask for, as a power of two: 128 MiB, as its own tool allows.
pub const ZSTD_WINDOW_LOG: u32 = 27;

const DOCUMENT: &str = "this is a word processor's document; save it as plain text";
const WORKBOOK: &str = "this is a workbook; save it as CSV";
const OFFICE: &str = "this is an office document or workbook; save it as plain text or CSV";
const OTHER_ARCHIVE: &str = "this archive is not gzip, zstd or zip; unpack it first";

const MARKS: [(&[u8], Content); 11] = [
    (b"\x1f\x8b", Content::Gzip),
    (b"\x28\xb5\x2f\xfd", Content::Zstd),
    (b"PK\x03\x04", Content::Zip),
    (b"PK\x05\x06", Content::Zip),
    (b"{\\rtf", Content::Foreign(DOCUMENT)),
    (b"\xd0\xcf\x11\xe0", Content::Foreign(OFFICE)),
    (b"%PDF-", Content::Foreign("this is a PDF; save its text as plain text")),
    (b"7z\xbc\xaf", Content::Foreign(OTHER_ARCHIVE)),
    (b"Rar!\x1a", Content::Foreign(OTHER_ARCHIVE)),
    (b"\xfd7zXZ", Content::Foreign(OTHER_ARCHIVE)),
    (b"BZh91AY", Content::Foreign(OTHER_ARCHIVE)),
];

#[derive(Clone, Copy)]
pub enum Content {
    Text,
    Gzip,
    Zstd,
    Zip,
    /// What cannot be read, with the advice to give.
    Foreign(&'static str),
}

/// The advice for a zip archive that is a document, if the name of this entry shows it to be one.
pub fn zipped_document(entry: &str) -> Option<&'static str> {
    match entry {
        "word/document.xml" => Some(DOCUMENT),
        "xl/workbook.xml" => Some(WORKBOOK),
        "content.xml" => Some(OFFICE),
        _ => None,
    }
}

/// A stream whose first bytes have been looked at.
pub struct Sniffed<R> {
    head: Cursor<Vec<u8>>,
    rest: R,
    /// What ended the head early. It is reported once the head has been read.
    failure: Option<io::Error>,
}

impl<R: Read> Sniffed<R> {
    pub fn new(mut rest: R) -> io::Result<Sniffed<R>> {
        let mut head = Vec::new();
        match rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head) {
            Err(error) if head.is_empty() => Err(error),
            read => Ok(Sniffed { head: Cursor::new(head), rest, failure: read.err() }),
        }
    }

    pub fn content(&self) -> Content {
        match MARKS.iter().find(|(mark, _)| self.head.get_ref().starts_with(mark)) {
            Some(&(_, content)) => content,
            None if self.is_tar() => Content::Foreign("this is a tar archive; unpack it first"),
            None => Content::Text,
        }
    }

    fn is_tar(&self) -> bool {
        self.head.get_ref().get(TAR_MARK - 1..) == Some(b"\0ustar")
    }

    /// The stream without its gzip or zstd, if it has either.
    pub fn unpacked<'a>(self) -> io::Result<Box<dyn Read + 'a>>
    where
        R: 'a,
    {
        Ok(match self.content() {
            Content::Gzip => Box::new(MultiGzDecoder::new(self)),
            Content::Zstd => {
                let mut decoder = zstd::Decoder::new(self)?;
                decoder.window_log_max(ZSTD_WINDOW_LOG)?;
                Box::new(decoder)
            }
            _ => Box::new(self),
        })
    }

    /// The stream, which is to be text by now.
    pub fn text(self) -> io::Result<impl Read> {
        match self.content() {
            Content::Text => Ok(self),
            Content::Foreign(advice) => Err(io::Error::other(advice)),
            _ => Err(io::Error::other("an archive inside another is not opened; unpack it first")),
        }
    }
}

impl<R: Read> Read for Sniffed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.head.read(buffer)? {
            0 => self.failure.take().map_or_else(|| self.rest.read(buffer), Err),
            count => Ok(count),
        }
    }
}
