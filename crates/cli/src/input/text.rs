//! Small files that are not archives, opened and decoded as archives are.

use std::{cell::Cell, path::Path};

use anyhow::{Result, bail, ensure};
use damier_pdn::{Chunks, Encoding};

use super::{source::Source, unpack::each_file};

const MOST_BYTES: usize = 256 << 20;

/// The whole text of a file, or of standard input for `-`, unpacked and decoded. An error does not
/// name the file.
pub fn read_text(path: &Path, encoding: Option<Encoding>) -> Result<String> {
    let mut text = String::new();
    each_file(&Source::at(path, None), &Cell::new(0), &mut |_, reader| {
        if !text.is_empty() {
            bail!("the archive holds several files; unpack the one to use");
        }
        Chunks::new(reader?, encoding).uncut().try_for_each(|chunk| {
            text.push_str(&chunk?.text);
            ensure!(text.len() <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
            Ok(())
        })
    })?;
    Ok(text)
}
