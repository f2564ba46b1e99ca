//! Text that is not an archive of games, opened and decoded as archives are.

use std::{cell::Cell, fs::File, path::Path};

use anyhow::{Result, anyhow, ensure};
use damier_pdn::{Chunks, Encoding, ReadError};

use super::{source::Source, unpack::each_file};

/// Limits of a file that is held whole.
const MOST_BYTES: usize = 128 << 20;
const MOST_LINES: usize = 2_000_000;

const LONGEST_LINE: usize = 1 << 20;

/// What word processors make of `"`.
pub const TYPESET_QUOTES: [char; 5] = ['“', '”', '„', '«', '»'];

/// The whole text of a file, or of standard input for `-`. An error does not name the file.
pub fn read_text(path: &Path, encoding: Option<Encoding>) -> Result<String> {
    let (mut text, mut lines) = (String::new(), 0);
    each_piece(path, encoding, |piece| {
        lines += piece.matches('\n').count();
        ensure!(
            text.len() + piece.len() <= MOST_BYTES && lines <= MOST_LINES,
            "it has more than {} MiB or {} million lines; split it",
            MOST_BYTES >> 20,
            MOST_LINES / 1_000_000
        );
        text.push_str(piece);
        Ok(())
    })?;
    Ok(if are_quotes_typeset(&text) { text.replace(TYPESET_QUOTES, "\"") } else { text })
}

/// The first part of a plain file, or nothing if it is not text.
pub fn opening_text(path: &Path) -> String {
    let first = File::open(path).ok().and_then(|file| Chunks::new(file, None).uncut().next());
    first.and_then(Result::ok).map(|chunk| chunk.text).unwrap_or_default()
}

/// Each line of standard input with its number, however many there are.
pub fn each_input_line(mut visit: impl FnMut(u64, &str) -> Result<()>) -> Result<()> {
    let (mut pending, mut number, mut visited) = (String::new(), 0, Ok(()));
    let read = each_piece(Path::new("-"), None, |piece| {
        pending.push_str(piece);
        let whole = pending.rfind('\n').map_or(0, |end| end + 1);
        visited = pending.drain(..whole).as_str().lines().try_for_each(|line| {
            number += 1;
            visit(number, line)
        });
        ensure!(visited.is_ok(), "there is no need to read on");
        ensure!(pending.len() <= LONGEST_LINE, "line {} has no end", number + 1);
        Ok(())
    });
    visited?;
    read.map_err(|error| error.context("cannot read standard input"))?;
    visit(number + 1, &pending)
}

fn each_piece(
    path: &Path,
    encoding: Option<Encoding>,
    mut visit: impl FnMut(&str) -> Result<()>,
) -> Result<()> {
    let mut is_first = true;
    each_file(&Source::at(path, None), &Cell::new(0), &mut |_, reader| {
        ensure!(
            std::mem::take(&mut is_first),
            "the archive holds several files; unpack the one to use"
        );
        Chunks::new(reader?, encoding).uncut().try_for_each(|chunk| match chunk {
            Ok(chunk) => visit(&without_residue(chunk.text)),
            Err(ReadError::Binary) => Err(anyhow!("this is a binary file, not text")),
            Err(error) => Err(error.into()),
        })
    })
}

/// Drops what editors leave unseen: byte order marks, Ctrl-Z, and spaces that differ from others.
fn without_residue(text: String) -> String {
    let plain = |c| match c {
        '\u{feff}' | '\u{1a}' | '\u{200b}' => None,
        '\u{a0}' | '\u{202f}' => Some(' '),
        other => Some(other),
    };
    if text.chars().all(|c| plain(c) == Some(c)) {
        text
    } else {
        text.chars().filter_map(plain).collect()
    }
}

/// Whether a word processor has replaced the quotes that keep a cell with a comma together.
fn are_quotes_typeset(text: &str) -> bool {
    let mut quoted = text.split(TYPESET_QUOTES).skip(1).step_by(2);
    !text.contains('"') && quoted.any(|cell| cell.contains(',') && !cell.contains('\n'))
}
