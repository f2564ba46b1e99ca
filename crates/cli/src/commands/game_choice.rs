//! One game of a file.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail, ensure};
use damier_pdn::{Game, Record, Severity};

use crate::{
    console,
    exit::Status,
    input::{self, ReaderArgs},
};

/// The game asked for, or the exit status once the reason for its absence has been printed.
pub fn find_game(
    reading: &ReaderArgs,
    path: &PathBuf,
    number: Option<u32>,
) -> Result<Result<Game, Status>> {
    ensure!(!path.is_dir(), "{} is a folder; name one file", path.display());
    let mut wanted = None;
    let scanned = reading.reader("Reading", std::slice::from_ref(path))?.scan_all(
        |found| found.game,
        |origin, record| {
            if number.is_none_or(|number| number as usize == origin.number) {
                wanted = Some((origin.number, record));
                bail!("there is no need to read on");
            }
            Ok(())
        },
    );
    if let Some((number, record)) = wanted {
        return Ok(sound_game(record).map_err(|cause| {
            console::error(format_args!("game {number} is unsound: {cause}"));
            Status::DataErrors
        }));
    }
    let read = scanned?;
    if input::report(&read) == Status::Failed {
        return Ok(Err(Status::Failed));
    }
    let games = console::count(read.games + read.filtered, "game");
    let filters = if read.filtered > 0 { " that passes the filters" } else { "" };
    bail!("{} has {games}, and no such game{filters}", path.display())
}

fn sound_game(record: Record) -> Result<Game> {
    let error = record.findings.iter().find(|finding| finding.severity == Severity::Error);
    let cause = error.map(|finding| finding.message.clone()).unwrap_or_default();
    record.into_game().ok_or_else(|| anyhow!("{cause}; `damier validate` shows where"))
}
