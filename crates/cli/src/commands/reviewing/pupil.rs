//! One player's games, reviewed.

use std::{collections::BTreeMap, path::PathBuf, time::Instant};

use anyhow::{Context, Result, anyhow};
use damier_report::review::{ReviewedGame, Totals};
use damier_rules::Side;
use rayon::prelude::*;

use super::{Batch, ReviewArgs};
use crate::{
    commands::playable,
    console,
    exit::Status,
    input::{self, Entry, InputArgs, listed},
};

/// The flags of a command about the player of `--player`.
#[derive(clap::Args)]
#[command(mut_arg("lines", |flag| flag.hide(true)))]
#[command(mut_arg("player", |flag| {
    flag.required(true).help_heading(None).help("The player; repeat it for other spellings")
}))]
pub struct PupilArgs {
    #[command(flatten)]
    pub review: ReviewArgs,

    #[command(flatten)]
    input: InputArgs,
}

/// A player's games, each with the player's side.
pub struct Pupil<Game> {
    /// The commonest spelling.
    pub name: String,
    pub games: Vec<(Game, Side)>,
    /// What the input deserves.
    pub status: Status,
}

impl PupilArgs {
    pub fn batch(&self) -> Result<Batch<'_>> {
        self.review.batch(&self.input.reading, false, None)
    }

    /// The files that an output must not overwrite.
    pub fn files(&self) -> Vec<PathBuf> {
        self.review.files(&self.input.files())
    }

    pub fn find(&self, batch: &Batch) -> Result<Pupil<Entry>> {
        // Names are matched here, after the aliases.
        let mut input = self.input.clone();
        let names = std::mem::take(&mut input.reading.filter.player);
        let work = |mut entry: Entry| {
            batch.aliases.apply(&mut entry.game.tags);
            let is_named = |player: &&str| names.iter().any(|name| name.matches(player));
            players(&entry).iter().any(is_named).then_some(entry)
        };
        let mut entries = Vec::new();
        let read = playable::each_game(&input.reader("Reading")?, work, |entry| {
            entries.extend(entry);
            Ok(())
        })?;
        let (status, mut counts) = (input::report(&read), BTreeMap::<&str, usize>::new());
        entries.iter().flat_map(players).for_each(|player| *counts.entry(player).or_default() += 1);
        let (spellings, mut own) = (Vec::from_iter(counts.keys().copied()), Vec::new());
        for name in &names {
            own.extend(name.single_out(&spellings).map_err(|several| {
                anyhow!(
                    "--player fits {}; write more of the name, or repeat it for each spelling",
                    quoted(&several)
                )
            })?);
        }
        own.sort_by_key(|spelling| (std::cmp::Reverse(counts[spelling]), *spelling));
        own.dedup();
        if own.len() > 1 {
            console::note(format_args!("Took {} for one player.", quoted(&own)));
        }
        let own: Vec<_> = own.into_iter().map(str::to_owned).collect();
        let name = own.first().cloned().context(
            "--player: no game has a player of that name; `damier stats players` lists them",
        )?;
        let games = entries.into_iter().filter_map(|entry| {
            let is_own = |&side: &Side| own.iter().any(|it| it == entry.game.tags.player(side));
            Side::BOTH.into_iter().find(is_own).map(|side| (entry, side))
        });
        Ok(Pupil { name, games: games.collect(), status })
    }
}

impl Pupil<Entry> {
    pub fn review(self, batch: &Batch) -> Result<Pupil<ReviewedGame>> {
        let (started, mut totals) = (Instant::now(), Totals::default());
        let bar = console::progress("Analysing", Some(self.games.len() as u64), "games");
        let review = |(Entry { file, number, game, .. }, side)| {
            let done = batch.review(&game).with_context(|| format!("{file}, game {number}"))?;
            bar.inc(1);
            Ok(((batch.reviewed(&file, number, game, done.review), side), done.is_cached))
        };
        let done: Vec<_> =
            self.games.into_par_iter().with_max_len(1).map(review).collect::<Result<_>>()?;
        drop(bar);
        done.iter().for_each(|((reviewed, _), is_cached)| totals.add(reviewed, *is_cached));
        console::note(totals.sentence(started.elapsed()));
        let games = done.into_iter().map(|(game, _)| game).collect();
        Ok(Pupil { name: self.name, games, status: self.status })
    }
}

fn players(entry: &Entry) -> [&str; 2] {
    Side::BOTH.map(|side| entry.game.tags.player(side))
}

fn quoted(names: &[&str]) -> String {
    listed(&names.iter().map(|name| format!("\"{name}\"")).collect::<Vec<_>>())
}
