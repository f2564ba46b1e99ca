//! Merging the copies among the spooled games, and accounting for them.

use std::{fmt, path::Path, sync::Arc};

use damier_pdn::{Game, ReadOptions};

use super::{ConvertOptions, master};
use crate::{
    Origin,
    dedupe::{self, CopyFinder, Fingerprint, Gains, Likeness, Pair},
    error::Result,
    spool::Spool,
};

/// A game that is a copy of another, or looks like one. It displays as what was done, and why.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Duplicate<'a> {
    /// The file and the number of the game. Its likeness says whether it is dropped.
    pub game: (&'a str, usize),
    /// The same of the other game, which is written or is in the master.
    pub kept: (&'a str, usize),
    /// How the first stands to the other.
    pub likeness: Likeness,
    is_shorter: bool,
    /// What the other gains, or how the two differ.
    details: &'a str,
}

impl fmt::Display for Duplicate<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (other, details) = (format!("{} game {}", self.kept.0, self.kept.1), self.details);
        match self.likeness {
            Likeness::Copy => {
                let copy = if self.is_shorter { "a shorter copy" } else { "a copy" };
                let gains = if details.is_empty() { "" } else { ", which gains its " };
                write!(f, "dropped as {copy} of {other}{gains}{details}")
            }
            Likeness::Conflict => write!(f, "kept, since it contradicts {other}: {details}"),
            Likeness::Ambiguous => {
                write!(f, "kept, since it could be a shorter copy of {other} or of another game")
            }
            Likeness::InMaster => write!(f, "left out, since the master has it as {other}"),
            Likeness::KnowsMore => {
                write!(f, "left out, but it knows more than the master's {other}: {details}")
            }
            Likeness::NearCopy => write!(f, "kept, but nearly a copy of {other}: {details}"),
        }
    }
}

/// Follows the games into a spool, in the same order.
pub struct Merger {
    finder: CopyFinder,
    origins: Origins,
    /// How many of the first games are the master's.
    pub master_games: u32,
}

/// The number of each game, and each file with the index of its first.
#[derive(Default)]
struct Origins {
    numbers: Vec<u32>,
    files: Vec<(u32, Arc<str>)>,
}

impl Origins {
    fn of(&self, game: u32) -> (&str, usize) {
        let file = self.files.partition_point(|&(first, _)| first <= game) - 1;
        (&self.files[file].1, self.numbers[game as usize] as usize)
    }
}

/// A pair, with what came of merging it.
struct Merged {
    pair: Pair,
    gains: Gains,
    is_shorter: bool,
    is_longer: bool,
}

impl Merger {
    pub fn within(folder: Option<&Path>) -> Result<Merger> {
        Ok(Merger {
            finder: CopyFinder::within(folder)?,
            origins: Origins::default(),
            master_games: 0,
        })
    }

    pub fn add(&mut self, origin: Origin, fingerprint: Fingerprint) -> Result<()> {
        let Origins { numbers, files } = &mut self.origins;
        if files.last().is_none_or(|(_, file)| file != origin.file) {
            files.push((numbers.len() as u32, origin.file.clone()));
        }
        numbers.push(origin.number as u32);
        self.finder.add(fingerprint)
    }

    /// Rewrites each game that gains from its copies, and tells `on_change` its index. Then it
    /// logs every pair, and gives the indices of the games to drop in ascending order.
    pub fn merge(
        self,
        games: &mut Spool,
        options: &ConvertOptions,
        mut on_change: impl FnMut(u32, &Game),
        mut log: impl FnMut(Duplicate) -> Result<()>,
    ) -> Result<Vec<u32>> {
        let unmerged =
            |pair| Merged { pair, gains: Gains::default(), is_shorter: false, is_longer: false };
        let pairs =
            master::pairs_of_new_games(self.finder.pairs()?, self.master_games, options.dedupe);
        let mut pairs: Vec<Merged> = pairs.into_iter().map(unmerged).collect();
        for merged in pairs.iter_mut().filter(|merged| merged.pair.likeness == Likeness::InMaster) {
            compare_with_master(merged, games, options.source_tag.as_deref())?;
        }
        pairs.sort_unstable_by_key(|Merged { pair, .. }| (pair.other, *pair));
        for copies in pairs.chunk_by_mut(|a, b| a.pair.other == b.pair.other) {
            let index = copies[0].pair.other;
            if let Some(game) = merge_into(index, copies, games)? {
                let mut text = String::new();
                game.write(&options.write, &mut text);
                games.replace(index, text.as_bytes())?;
                on_change(index, &game);
            }
        }
        pairs.sort_unstable_by_key(|merged| merged.pair);
        for merged @ &Merged { pair, is_shorter, .. } in &pairs {
            let (game, kept) = (self.origins.of(pair.game), self.origins.of(pair.other));
            let details = &details(merged, games)?;
            log(Duplicate { game, kept, likeness: pair.likeness, is_shorter, details })?;
        }
        let copies = pairs.iter().filter(|merged| merged.pair.likeness.is_dropped());
        Ok(copies.map(|merged| merged.pair.game).collect())
    }
}

fn compare_with_master(
    merged: &mut Merged,
    games: &mut Spool,
    source_tag: Option<&str>,
) -> Result<()> {
    let (master, new) = (games.get(merged.pair.other)?, games.get(merged.pair.game)?);
    if master == new {
        return Ok(());
    }
    let news = parse(&master)
        .zip(parse(&new))
        .and_then(|(master, new)| master::news(master, new, source_tag));
    (merged.gains, merged.is_longer) = news.unwrap_or_default();
    merged.pair.likeness = match news {
        None => Likeness::NearCopy,
        Some((gains, false)) if !gains.any() => Likeness::InMaster,
        Some(_) => Likeness::KnowsMore,
    };
    Ok(())
}

/// The game with all that its copies knew, if that is more than it had.
fn merge_into(index: u32, pairs: &mut [Merged], games: &mut Spool) -> Result<Option<Game>> {
    let (text, mut game, mut has_gained) = (games.get(index)?, None, false);
    for merged in pairs.iter_mut().filter(|merged| merged.pair.likeness == Likeness::Copy) {
        let copy = games.get(merged.pair.game)?;
        if copy == text {
            continue;
        }
        let both = game.get_or_insert_with(|| parse(&text)).as_mut().zip(parse(&copy));
        let outcome = both.and_then(|(game, copy)| {
            Some((dedupe::merge(game, &copy)?, copy.line.moves().len() < game.line.moves().len()))
        });
        match outcome {
            Some(outcome) => (merged.gains, merged.is_shorter) = outcome,
            // Their fingerprints were alike by chance.
            None => merged.pair.likeness = Likeness::NearCopy,
        }
        has_gained |= merged.gains.any();
    }
    Ok(game.flatten().filter(|_| has_gained))
}

fn details(&Merged { pair, gains, is_longer, .. }: &Merged, games: &mut Spool) -> Result<String> {
    let explain = match pair.likeness {
        Likeness::Conflict => dedupe::contradictions,
        Likeness::NearCopy => dedupe::changed_moves,
        Likeness::Copy | Likeness::Ambiguous | Likeness::InMaster | Likeness::KnowsMore => {
            let parts = [
                (is_longer, "moves"),
                (gains.tags, "tags"),
                (gains.result, "result"),
                (gains.notes, "notes"),
            ];
            let gained: Vec<_> = parts.iter().filter(|part| part.0).map(|part| part.1).collect();
            return Ok(match gained[..] {
                [ref others @ .., last] if !others.is_empty() => {
                    format!("{} and {last}", others.join(", "))
                }
                _ => gained.concat(),
            });
        }
    };
    let both = parse(&games.get(pair.game)?).zip(parse(&games.get(pair.other)?));
    Ok(both.map_or("one is too large to compare".into(), |(here, there)| explain(&here, &there)))
}

/// A game that was written here. It can fail only if writing took it past a limit of size.
fn parse(text: &[u8]) -> Option<Game> {
    let mut options = ReadOptions::default();
    options.all_game_types = true;
    damier_pdn::read(str::from_utf8(text).ok()?, &options).next()?.into_game()
}
