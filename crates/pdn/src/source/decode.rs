//! Telling the encoding of a stream, and decoding it.

use std::{fmt, io::Read, str::FromStr};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// The bytes of legacy text after which more would not change the guess.
const EVIDENCE: usize = 64 << 10;

/// A text encoding, named as on the web: `utf-8`, `windows-1251`, `latin1`, `koi8-r`, `cp866`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that belongs to no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown encoding {0:?}; try utf-8, utf-16, windows-1252, windows-1251 or koi8-r")]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Encoding, UnknownEncoding> {
        let lookup = |name: &str| encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        let found = lookup(name).or_else(|| lookup(&name.replace(['-', '_'], "")));
        found.map(Encoding).ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

/// Decodes a stream block by block.
pub(super) struct Decoder<R> {
    reader: R,
    given: Option<Encoding>,
    /// Bytes read and not yet decoded.
    bytes: Vec<u8>,
    is_started: bool,
    /// For an encoding that is known from the start. Otherwise each line is UTF-8 if it can be,
    /// since files are often joined from several sources.
    fixed: Option<encoding_rs::Decoder>,
    detector: Option<(Box<EncodingDetector>, usize)>,
    /// An error that is reported once the bytes before it have been used.
    pub failure: Option<std::io::Error>,
    pub guessed: Option<Encoding>,
    pub is_malformed: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R, given: Option<Encoding>) -> Decoder<R> {
        Decoder {
            reader,
            given,
            bytes: Vec::new(),
            is_started: false,
            fixed: None,
            detector: None,
            failure: None,
            guessed: None,
            is_malformed: false,
        }
    }

    /// Appends the text of about `size` more bytes, and says whether the stream has ended.
    pub fn read(&mut self, size: usize, text: &mut String) -> Result<bool, ReadError> {
        self.bytes.reserve(size);
        let count = self.reader.by_ref().take(size as u64).read_to_end(&mut self.bytes);
        let is_last = count.map_err(|error| self.failure = Some(error)).map_or(true, |n| n < size);
        if !std::mem::replace(&mut self.is_started, true) {
            self.start()?;
        }
        let mut bytes = std::mem::take(&mut self.bytes);
        let length = if is_last { bytes.len() } else { self.whole_length(&bytes) };
        let start = text.len();
        self.decode(&bytes[..length], is_last, text);
        end_lines_with_newlines(text, start);
        bytes.drain(..length);
        self.bytes = bytes;
        Ok(is_last)
    }

    fn start(&mut self) -> Result<(), ReadError> {
        let head = &self.bytes[..self.bytes.len().min(4096)];
        let (marked, mark_length) = encoding_rs::Encoding::for_bom(head).unzip();
        let wide = marked.filter(|&marked| marked != UTF_8).or_else(|| unmarked_utf16(head));
        let given = self.given.map(|given| given.0);
        let is_wide = |encoding| encoding == UTF_16LE || encoding == UTF_16BE;
        // "utf-16" names no byte order, so the text itself decides that.
        let known = if given.is_some_and(is_wide) { wide.or(given) } else { given.or(wide) };
        if !known.is_some_and(is_wide) && is_binary(head) {
            return Err(ReadError::Binary);
        }
        self.fixed = known.map(encoding_rs::Encoding::new_decoder_without_bom_handling);
        self.bytes.drain(..mark_length.unwrap_or(0));
        Ok(())
    }

    /// How much of a block can be decoded without the next: whole lines, or at least characters.
    fn whole_length(&self, bytes: &[u8]) -> usize {
        let tail = bytes.len().saturating_sub(4096);
        let last = |wanted: fn(&u8) -> bool| bytes[tail..].iter().rposition(wanted);
        let end = last(|&byte| byte == b'\n').or_else(|| last(|&byte| byte == b' '));
        let character = || last(|&byte| byte & 0xc0 != 0x80).filter(|_| self.fixed.is_none());
        end.map(|at| at + 1).or_else(character).map_or(bytes.len(), |at| tail + at)
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        if let Some(decoder) = &mut self.fixed {
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            self.is_malformed |= decoder.decode_to_string(bytes, text, is_last).2;
        } else if let Ok(valid) = str::from_utf8(bytes) {
            text.push_str(valid);
        } else {
            self.decode_legacy(bytes, text);
        }
    }

    fn decode_legacy(&mut self, bytes: &[u8], text: &mut String) {
        let lines = || bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r');
        let (detector, seen) = self
            .detector
            .get_or_insert_with(|| (Box::new(EncodingDetector::new(Iso2022JpDetection::Deny)), 0));
        for line in lines().filter(|line| str::from_utf8(line).is_err()) {
            if *seen < EVIDENCE {
                detector.feed(line, false);
                *seen += line.len();
            }
        }
        let guess = detector.guess(None, Utf8Detection::Deny);
        self.guessed = Some(Encoding(guess));
        for line in lines() {
            match str::from_utf8(line) {
                Ok(valid) if guess.is_single_byte() => text.push_str(valid),
                _ => {
                    let (decoded, is_malformed) = guess.decode_without_bom_handling(line);
                    self.is_malformed |= is_malformed;
                    text.push_str(&decoded);
                }
            }
        }
    }
}

/// PDN is mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let pairs = head.as_chunks::<2>().0;
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let is_mostly = |low: usize| {
        2 * pairs.iter().filter(|pair| is_text(pair[low]) && pair[1 - low] == 0).count()
            > pairs.len()
    };
    [UTF_16LE, UTF_16BE].into_iter().enumerate().find(|&(low, _)| is_mostly(low)).map(|(_, e)| e)
}

fn is_binary(head: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    let controls = head.iter().filter(is_control).count();
    controls * 50 > head.len() && (controls > 2 || head.contains(&0))
}

/// Turns each carriage return that ends a line by itself into a line feed.
fn end_lines_with_newlines(text: &mut String, start: usize) {
    let start = text.floor_char_boundary(start.saturating_sub(1));
    let bytes = &text.as_bytes()[start..];
    let is_alone = |&at: &usize| bytes.get(at + 1).is_some_and(|next| !b"\r\n".contains(next));
    if memchr::memchr_iter(b'\r', bytes).any(|at| is_alone(&at)) {
        let (lines, held) = match text.ends_with('\r') {
            true => (&text[start..text.len() - 1], "\r"),
            false => (&text[start..], ""),
        };
        let plain = lines.replace("\r\n", "\n").replace('\r', "\n") + held;
        text.replace_range(start.., &plain);
    }
}
