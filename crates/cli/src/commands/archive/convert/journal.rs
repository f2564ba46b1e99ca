//! The account of a conversion: rejected games, the log, and the closing summary.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use damier_pdn::{Kind, Severity};

use super::dedupe::Duplicate;
use crate::{
    commands::archive::located::{self, Located},
    console::{self, count},
    input::Origin,
    output::{Cell, Format, Formats, RowFormats, RowWriter, Sink, ensure_apart, row},
};

/// The duplicates that are named on standard error when there is no log.
const DUPLICATES_SHOWN: u64 = 30;

#[derive(Default)]
pub struct Journal {
    rejects: Option<Sink>,
    log: Option<RowWriter>,
    pub rejected: u64,
    repaired: u64,
    /// The sound games with a variation that could not be played.
    flawed: u64,
    duplicates: u64,
}

impl Journal {
    pub fn create(
        [rejects, log]: [Option<&Path>; 2],
        output: Option<&Path>,
        inputs: &[PathBuf],
    ) -> Result<Journal> {
        ensure_apart(&[("-o", output), ("--rejects", rejects), ("--log", log)])?;
        let open_log = |path| {
            let format = Format::of_path(path).filter(|format| RowFormats::ALL.contains(format));
            let columns = [&located::COLUMNS[..], &["kept_file", "kept_game"]].concat();
            RowWriter::new(Sink::create(path, inputs)?, format.unwrap_or(Format::Csv), &columns)
        };
        let rejects = rejects.map(|path| Sink::create(path, inputs)).transpose()?;
        Ok(Journal { rejects, log: log.map(open_log).transpose()?, ..Journal::default() })
    }

    /// Notes a game's findings, and its source if it is rejected.
    pub fn add(
        &mut self,
        origin: Origin,
        findings: &[Located],
        source: Option<&String>,
    ) -> Result<()> {
        let mut kinds = findings.iter().map(|located| &located.finding);
        self.repaired += u64::from(kinds.clone().any(|found| found.kind == Kind::Repaired));
        self.flawed += u64::from(source.is_none() && kinds.any(|f| f.severity == Severity::Error));
        self.rejected += u64::from(source.is_some());
        if let (Some(rejects), Some(source)) = (&mut self.rejects, source) {
            write!(rejects, "{}\n\n", source.trim_end())?;
        }
        let Some(log) = &mut self.log else { return Ok(()) };
        let row =
            |located| [&Located::cells(located, origin)[..], &[Cell::Empty, Cell::Empty]].concat();
        findings.iter().try_for_each(|located| log.write(&row(located)))
    }

    pub fn add_duplicate(&mut self, duplicate: &Duplicate) -> Result<()> {
        self.duplicates += 1;
        let Duplicate { dropped: (file, game), kept: (kept_file, kept_game), .. } = *duplicate;
        let what = if duplicate.is_cut_short { "a shorter copy" } else { "a copy" };
        let message = || format!("{what} of {kept_file} game {kept_game}");
        if let Some(log) = &mut self.log {
            let (nothing, message) = (None::<usize>, format!("dropped as {}", message()));
            return log.write(&row![
                file,
                game,
                nothing,
                nothing,
                "warning",
                "duplicate",
                message,
                1,
                kept_file,
                kept_game
            ]);
        }
        if self.duplicates <= DUPLICATES_SHOWN {
            console::note(format_args!("Dropped {file} game {game}, {}.", message()));
        } else if self.duplicates == DUPLICATES_SHOWN + 1 {
            console::note("There are more duplicates; --log FILE lists them all.");
        }
        Ok(())
    }

    /// Closes the files, and gives the end of the summary's sentence.
    pub fn finish(self) -> Result<String> {
        self.rejects.map_or(Ok(()), Sink::finish)?;
        self.log.map_or(Ok(()), RowWriter::finish)?;
        if self.flawed > 0 {
            let games = count(self.flawed, "game");
            console::warn(format_args!(
                "kept what is unsound outside the main line of {games} as comments"
            ));
        }
        let parts = [
            ("repaired", self.repaired, "game"),
            ("dropped", self.duplicates, "duplicate"),
            ("left out", self.rejected, "unsound game"),
        ];
        let said = parts.into_iter().filter(|&(_, number, _)| number > 0);
        Ok(said.map(|(verb, number, noun)| format!("; {verb} {}", count(number, noun))).collect())
    }
}
