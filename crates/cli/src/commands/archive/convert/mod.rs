//! `damier convert`.

mod dedupe;
mod journal;
mod split;
mod spool;

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use damier_pdn::{Record, Repairs, WriteOptions};
use damier_rules::Notation;

use super::{aliases::Aliases, located::Located};
use crate::{
    console::{self, count},
    exit::Status,
    input::{Found, InputArgs, Origin},
    output::{Format, Formats, OutputArgs, Sink},
};
use dedupe::{Catalogue, Fingerprint};
use journal::Journal;
use split::{Split, SplitBy};
use spool::Spool;

/// Write games as strict PDN 3.0: cleaned, merged, filtered or split
///
/// Comments, variations and unknown tags are kept, and text that is not PDN becomes a comment.
/// Games whose main line is unsound are left out, and the exit status is then 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier convert downloads/ -o archive.pdn --dedupe --rejects rejects.pdn --log log.csv
  damier convert archive.pdn -o by-year/ --split-by year
  damier convert archive.pdn -o a.pdn --player \"player a\" --strip-comments")]
pub struct Args {
    /// Keep only the fullest copy of each game
    #[arg(long)]
    dedupe: bool,

    /// Mend an illegal move where exactly one small change makes the whole game legal
    #[arg(long)]
    repair: bool,

    /// Write the unsound games to this file, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,

    /// List each repair, rejection and duplicate in this CSV file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    /// A CSV file of alias,name that unifies the spellings of players
    #[arg(long, value_name = "FILE")]
    aliases: Option<PathBuf>,

    /// Make -o a folder with a file for each event, year or variant, or for each count=N games
    #[arg(long, value_name = "KEY", requires = "output")]
    split_by: Option<SplitBy>,

    /// Write every stop of a capture, and not only where its ends are ambiguous
    #[arg(long)]
    full_routes: bool,

    /// How to write the squares of 8×8 games [default: as the variant does]
    #[arg(long, ignore_case = true)]
    notation: Option<Squares>,

    /// Leave comments out
    #[arg(long)]
    strip_comments: bool,

    /// Leave variations out
    #[arg(long)]
    strip_variations: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs<Pdn>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Squares {
    /// 11-15
    #[value(alias = "numbers")]
    Numeric,
    /// c3-d4
    #[value(aliases = ["letters", "algebraic"])]
    Lettered,
}

#[derive(Clone, Debug)]
struct Pdn;

impl Formats for Pdn {
    const ALL: &[Format] = &[Format::Pdn];
}

/// A game as it leaves a worker.
struct Converted {
    /// Strict PDN, or the source of an unsound game.
    text: String,
    is_sound: bool,
    findings: Vec<Located>,
    fingerprint: Option<Fingerprint>,
    /// What its file is named after, when splitting.
    part: Option<String>,
}

/// Where the sound games go. They wait in a spool until all are known, if that matters.
struct Destination {
    target: Target,
    spool: Option<Spool>,
    catalogue: Catalogue,
}

enum Target {
    File(Sink),
    Folder(Split),
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let aliases = Aliases::load(self.aliases.as_deref())?;
        let mut road = self.input.road()?;
        road.options.repairs = if self.repair { Repairs::Apply } else { Repairs::Off };
        road.options.check_endings = self.log.is_some();
        let inputs: Vec<_> = self.input.paths.iter().chain(&self.aliases).cloned().collect();
        let side_files = [self.rejects.as_deref(), self.log.as_deref()];
        let mut journal = Journal::create(side_files, self.output.path(), &inputs)?;
        let mut destination = self.destination(&inputs)?;

        let convert = |found: Found<Record>| self.convert(found, &aliases);
        let mut tally = road.scan_all("Converting", convert, |origin, game| {
            journal.add(origin, &game.findings, (!game.is_sound).then_some(&game.text))?;
            if game.is_sound { destination.add(origin, game) } else { Ok(()) }
        })?;
        let duplicates = destination.catalogue.duplicates();
        duplicates.iter().try_for_each(|duplicate| journal.add_duplicate(duplicate))?;
        let dropped: Vec<usize> = duplicates.iter().map(|duplicate| duplicate.index).collect();
        let written = tally.games - journal.rejected - dropped.len() as u64;
        let taken: Vec<_> = inputs.iter().chain(&self.rejects).chain(&self.log).cloned().collect();
        let files = destination.finish(&dropped, &taken)?;

        tally.skipped += journal.rejected;
        let remarks = journal.finish()?;
        let status = tally.report();
        let files = files.map(|files| format!(" to {}", count(files, "file"))).unwrap_or_default();
        console::note(format_args!("Wrote {}{files}{remarks}.", count(written, "game")));
        Ok(status)
    }

    fn destination(&self, inputs: &[PathBuf]) -> Result<Destination> {
        let target = match self.split_by {
            Some(by) => {
                let folder = self.output.path().context("--split-by needs a folder after -o")?;
                Target::Folder(Split::new(by, folder)?)
            }
            None => Target::File(self.output.open(inputs)?),
        };
        let waits = self.dedupe || self.split_by.is_some();
        let folder = match &target {
            Target::File(sink) => sink.folder(),
            Target::Folder(split) => split.nearest_folder(),
        };
        let spool = waits.then(|| Spool::within(folder)).transpose()?;
        Ok(Destination { target, spool, catalogue: Catalogue::default() })
    }

    fn convert(&self, mut found: Found<Record>, aliases: &Aliases) -> Converted {
        let findings = Located::take_from(&mut found);
        let source = &found.text[found.game.span.clone()];
        let Some(mut game) = found.game.into_game() else {
            let text = source.to_owned();
            return Converted { text, is_sound: false, findings, fingerprint: None, part: None };
        };
        aliases.apply(&mut game.tags);
        let mut text = String::with_capacity(source.len() + 128);
        game.write(&self.write_options(), &mut text);
        let fingerprint = self.dedupe.then(|| Fingerprint::of(&game));
        let part = self.split_by.and_then(|by| by.key(&game));
        Converted { text, is_sound: true, findings, fingerprint, part }
    }

    fn write_options(&self) -> WriteOptions {
        let mut options = WriteOptions::default();
        options.notation = self.notation.map(|squares| match squares {
            Squares::Numeric => Notation::Numeric,
            Squares::Lettered => Notation::Lettered,
        });
        options.full_routes = self.full_routes;
        options.strip_comments = self.strip_comments;
        options.strip_variations = self.strip_variations;
        options
    }
}

impl Destination {
    fn add(&mut self, origin: Origin, game: Converted) -> Result<()> {
        if let Some(fingerprint) = game.fingerprint {
            self.catalogue.add(origin, fingerprint);
        }
        match (&mut self.target, &self.spool) {
            (Target::File(sink), None) => sink.write_all(game.text.as_bytes())?,
            (Target::Folder(split), _) => split.add(game.part),
            (Target::File(_), Some(_)) => {}
        }
        self.spool.as_mut().map_or(Ok(()), |spool| spool.push(&game.text))
    }

    /// Writes all but the dropped games, which ascend, and gives the number of files if it split.
    fn finish(self, dropped: &[usize], taken: &[PathBuf]) -> Result<Option<usize>> {
        let spooled = self.spool.as_ref().map_or(0, Spool::len);
        let kept = (0..spooled).filter(|index| dropped.binary_search(index).is_err());
        match (self.target, self.spool) {
            (Target::Folder(split), Some(mut spool)) => {
                split.write(kept, &mut spool, taken).map(Some)
            }
            (Target::File(mut sink), spool) => {
                spool.map_or(Ok(()), |mut spool| spool.copy(kept, &mut sink))?;
                sink.finish().map(|()| None)
            }
            (Target::Folder(_), None) => Ok(Some(0)),
        }
    }
}
