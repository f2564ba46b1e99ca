//! Writing games as strict PDN 3.0: cleaned, merged or split.

mod duplicates;
mod log;
mod master;
mod split;

use std::{fmt, io::Write};

use damier_output::{Sink, count, printable};
use damier_pdn::{Game, Kind, Record, Severity, WriteOptions};

pub use crate::dedupe::Likeness;
use crate::{
    Aliases, Found, GameReader, Located, Origin, ReadSummary, dedupe::Fingerprint, error::Result,
    spool::Spool,
};
pub use duplicates::Duplicate;
use duplicates::Merger;
pub use log::{Log, LogEntry};
pub use split::{Parts, Split, SplitBy};

/// What to do to the games on their way.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ConvertOptions {
    /// Merges the copies of each game into one.
    pub dedupe: bool,
    /// Unifies the names of players.
    pub aliases: Aliases,
    /// The tag that gets the name of each game's file, unless the game has that tag.
    pub source_tag: Option<String>,
    /// The notation, and what to leave out.
    pub write: WriteOptions,
}

/// Where the sound games go.
pub enum Destination {
    /// Into one file or stream.
    File(Sink),
    /// Into the files of a folder.
    Folder(Split),
}

/// The counts of a finished conversion. It displays as a sentence.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Conversion {
    /// The files and games that were read. Those that were left out count as skipped.
    pub read: ReadSummary,
    /// The games that were written.
    pub written: u64,
    /// The files that they were split into.
    pub parts: Option<Parts>,
    /// The unsound games that were left out.
    pub rejected: u64,
    /// The games in which an illegal move was repaired.
    pub repaired: u64,
    /// The sound games with an error in a variation, which is kept as a comment.
    pub with_bad_variations: u64,
    /// The copies that were dropped.
    pub duplicates: u64,
    /// The files and games of the master archive.
    pub master: Option<ReadSummary>,
    /// The games that were dropped because the master has them.
    pub in_master: u64,
    /// Those of them that know more than the master's copy.
    pub knowing_more: u64,
    /// The games that were kept although they contradict another or could be a copy of several.
    pub conflicts: u64,
    /// The games that were kept although they differ from another in only a move or two.
    pub near_copies: u64,
}

/// A game as it leaves a thread.
struct Converted {
    /// Strict PDN, or the source of an unsound game.
    text: String,
    is_sound: bool,
    findings: Vec<Located>,
    fingerprint: Option<Fingerprint>,
    /// What its file is named after, when splitting.
    part: Option<String>,
}

/// Writes the sound games of a reader that the `master` archive lacks, and tells `log` what happens
/// to each.
///
/// # Errors
/// If `log` fails, nothing can be read, or the games cannot be written.
pub fn convert(
    reader: &GameReader,
    master: Option<&GameReader>,
    options: &ConvertOptions,
    destination: Destination,
    mut log: impl FnMut(LogEntry) -> Result<()>,
) -> Result<Conversion> {
    let split_by = match &destination {
        Destination::Folder(split) => Some(split.by),
        Destination::File(_) => None,
    };
    let compares = options.dedupe || master.is_some();
    let (mut writer, mut all) = (Writer::new(destination, compares)?, Conversion::default());
    all.master = master.map(|master| writer.add_master(master, options)).transpose()?;
    let mut read = reader.scan_all(
        |found| options.convert(found, split_by, compares),
        |origin, game| {
            all.add(&game);
            game.findings.iter().try_for_each(|found| log(LogEntry::Finding(origin, found)))?;
            if game.is_sound {
                writer.add(origin, game)
            } else {
                log(LogEntry::Rejected(&game.text))
            }
        },
    )?;
    let parts = writer.finish(options, |duplicate| {
        *match duplicate.likeness {
            Likeness::Copy => &mut all.duplicates,
            Likeness::Conflict | Likeness::Ambiguous => &mut all.conflicts,
            Likeness::NearCopy => &mut all.near_copies,
            Likeness::InMaster | Likeness::KnowsMore => &mut all.in_master,
        } += 1;
        all.knowing_more += u64::from(duplicate.likeness == Likeness::KnowsMore);
        log(LogEntry::Duplicate(duplicate))
    })?;
    all.written = read.games - all.rejected - all.duplicates - all.in_master;
    read.skipped += all.rejected;
    Ok(Conversion { read, parts, ..all })
}

impl ConvertOptions {
    fn convert(
        &self,
        mut found: Found<Record>,
        split_by: Option<SplitBy>,
        compares: bool,
    ) -> Converted {
        let findings = Located::take_from(&mut found);
        let source = &found.text[found.game.span.clone()];
        let is_variant_inferred = found.game.is_variant_inferred;
        let Some(mut game) = found.game.into_game() else {
            let text = source.to_owned();
            return Converted { text, is_sound: false, findings, fingerprint: None, part: None };
        };
        self.aliases.apply(&mut game.tags);
        if let Some(tag) = self.source_tag.as_ref().filter(|tag| game.tags.get(tag).is_none()) {
            game.tags.set(tag, &printable(found.file));
        }
        let mut text = String::with_capacity(source.len() + 128);
        game.write(&self.write, &mut text);
        let fingerprint = compares.then(|| Fingerprint::of(&game, is_variant_inferred));
        let part = split_by.and_then(|by| by.key(&game));
        Converted { text, is_sound: true, findings, fingerprint, part }
    }
}

impl Conversion {
    fn add(&mut self, game: &Converted) {
        let findings = || game.findings.iter().map(|located| &located.finding);
        let has_error = findings().any(|finding| finding.severity == Severity::Error);
        self.repaired += u64::from(findings().any(|finding| finding.kind == Kind::Repaired));
        self.with_bad_variations += u64::from(game.is_sound && has_error);
        self.rejected += u64::from(!game.is_sound);
    }
}

impl fmt::Display for Conversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wrote {}", count(self.written, "game"))?;
        if let Some(parts) = &self.parts {
            write!(f, " to {}", count(parts.written, "file"))?;
        }
        let parts = [
            ("repaired", self.repaired, "game"),
            ("dropped", self.duplicates, "duplicate"),
            ("found", self.conflicts, "conflict"),
            ("found", self.near_copies, "near duplicate"),
            ("left out", self.rejected, "unsound game"),
        ];
        for (verb, number, noun) in parts.into_iter().filter(|&(_, number, _)| number > 0) {
            write!(f, "; {verb} {}", count(number, noun))?;
        }
        if self.master.is_some() {
            write!(f, "; the master has {} already", count(self.in_master, "game"))?;
        }
        if self.knowing_more > 0 {
            write!(f, ", but knows less of {}", self.knowing_more)?;
        }
        write!(f, ".")
    }
}

/// Takes the sound games. They wait in a spool until all are known, if that matters.
enum Writer {
    Direct(Sink),
    Spooled { destination: Destination, games: Spool, merger: Option<Box<Merger>> },
}

impl Writer {
    fn new(destination: Destination, compares: bool) -> Result<Writer> {
        let folder = match destination {
            Destination::File(sink) if !compares => return Ok(Writer::Direct(sink)),
            Destination::File(ref sink) => sink.folder(),
            Destination::Folder(ref split) => split.nearest_folder(),
        };
        let merger = compares.then(|| Merger::within(folder).map(Box::new)).transpose()?;
        Ok(Writer::Spooled { games: Spool::within(folder)?, merger, destination })
    }

    /// Its games are compared with the others, and never written.
    fn add_master(&mut self, master: &GameReader, options: &ConvertOptions) -> Result<ReadSummary> {
        let sound = |found: Found<Record>| {
            Some(options.convert(found, None, true)).filter(|it| it.is_sound)
        };
        let read = master.scan_some(sound, |origin, game| self.add(origin, game))?;
        if let Writer::Spooled { games, merger: Some(merger), .. } = self {
            merger.master_games = games.len();
        }
        Ok(read)
    }

    fn add(&mut self, origin: Origin, game: Converted) -> Result<()> {
        match self {
            Writer::Direct(sink) => Ok(sink.write_all(game.text.as_bytes())?),
            Writer::Spooled { destination, games, merger } => {
                if let Some((merger, fingerprint)) = merger.as_mut().zip(game.fingerprint) {
                    merger.add(origin, fingerprint)?;
                }
                if let Destination::Folder(split) = destination {
                    split.set_key(games.len(), game.part);
                }
                games.push(game.text.as_bytes())
            }
        }
    }

    fn finish(
        self,
        options: &ConvertOptions,
        log: impl FnMut(Duplicate) -> Result<()>,
    ) -> Result<Option<Parts>> {
        let (mut destination, mut games, merger) = match self {
            Writer::Direct(sink) => return Ok(sink.finish().map(|()| None)?),
            Writer::Spooled { destination, games, merger } => (destination, games, merger),
        };
        // A game that gains an event or a date from a copy belongs in another file.
        let refile = |index, game: &Game| {
            if let Destination::Folder(split) = &mut destination {
                split.set_key(index, split.by.key(game));
            }
        };
        let first = merger.as_ref().map_or(0, |merger| merger.master_games);
        let dropped = merger.map(|merger| merger.merge(&mut games, options, refile, log));
        let dropped = dropped.transpose()?.unwrap_or_default();
        let kept = (first..games.len()).filter(|index| dropped.binary_search(index).is_err());
        match destination {
            Destination::Folder(split) => split.write(kept, &mut games).map(Some),
            Destination::File(mut sink) => {
                games.copy(kept, &mut sink)?;
                Ok(sink.finish().map(|()| None)?)
            }
        }
    }
}
