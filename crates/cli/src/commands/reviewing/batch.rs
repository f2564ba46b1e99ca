//! Reviewing games, with progress bars and advice on what goes wrong.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use damier_archive::{Aliases, OpeningNames};
use damier_engine::{
    hub::{ClientError, Fault},
    review::{Review, ReviewError, Reviewed, Reviewer},
};
use damier_pdn::Game;
use damier_report::review::{ReviewWriter, ReviewedGame, Totals};

use crate::{
    commands::{engines::EngineFactory, playable},
    console,
    exit::Status,
    input::{self, Entry, GameReader},
    interrupt::OnInterrupt,
};

/// A game that takes longer gets a bar of its own, since the batch's moves only between games.
const SLOW_GAME: Duration = Duration::from_secs(3);

pub struct Batch<'a> {
    pub reviewer: Reviewer,
    pub engines: EngineFactory<'a>,
    pub aliases: Aliases,
    pub opening_names: OpeningNames,
}

impl Batch<'_> {
    pub fn review(&self, game: &Game) -> Result<Reviewed> {
        let (started, mut bar) = (Instant::now(), None);
        let progress = |left: usize| {
            if started.elapsed() > SLOW_GAME {
                let new_bar = || console::progress("This game", Some(left as u64), "plies");
                let bar = bar.get_or_insert_with(new_bar);
                bar.set_position(bar.length().unwrap_or(0).saturating_sub(left as u64));
            }
        };
        let rules = self.reviewer.effort().draw_rules(game.variant());
        let (segments, engine) =
            (game.line.segments(usize::MAX, rules), self.engines.engine(game.variant())?);
        self.reviewer.review(&segments, engine, progress).map_err(|error| match error {
            ReviewError::NoScore { .. } => {
                anyhow!("{error} (if it has an opening book, turn that off with --engine-param)")
            }
            ReviewError::Client(ClientError { fault: Fault::Hung { .. }, .. }) => {
                anyhow!("{error}; --timeout sets how long it may take")
            }
            _ => error.into(),
        })
    }

    /// A game with its review, and what is known of its opening.
    pub fn reviewed(&self, file: &str, number: usize, game: Game, review: Review) -> ReviewedGame {
        let mut reviewed = ReviewedGame::new(file, number, game, review);
        reviewed.opening = self.opening_names.of(&reviewed.game.line).map(String::from);
        reviewed.has_book = !self.reviewer.book.is_empty();
        reviewed
    }

    /// Says what would have made the reviews better or quicker.
    pub fn finish(self) {
        self.reviewer.cache.iter().for_each(super::cache::warn_if_unwritable);
        self.engines.suggest_tablebases(1);
    }

    /// Reviews the games with the `chosen` numbers, or all if none are chosen.
    pub fn run(
        &self,
        reader: &GameReader,
        mut writer: Box<dyn ReviewWriter>,
        chosen: &[usize],
    ) -> Result<Status> {
        let (started, mut totals) = (Instant::now(), Totals::default());
        let _advice = self.reviewer.cache.as_ref().map(|_| {
            let advice = match self.reviewer.is_repeatable() {
                true => {
                    "Interrupted; the same command carries on after the games that are finished."
                }
                false => "Interrupted; add --resume to carry on.",
            };
            OnInterrupt::new(move || console::last_words(advice))
        });
        let work = |Entry { file, number, mut game, .. }| -> Result<_> {
            if !chosen.is_empty() && !chosen.contains(&number) {
                return Ok(None);
            }
            self.aliases.apply(&mut game.tags);
            let done = self.review(&game).with_context(|| format!("{file}, game {number}"))?;
            Ok(Some((self.reviewed(&file, number, game, done.review), done.is_cached)))
        };
        let mut missing = chosen.to_vec();
        let read = playable::each_game(reader, work, |done| {
            let Some((reviewed, is_cached)) = done? else { return Ok(()) };
            missing.retain(|&number| number != reviewed.number);
            totals.add(&reviewed, is_cached);
            Ok(writer.add(reviewed)?)
        })?;
        if let Some(number) = missing.first() {
            input::report(&read);
            bail!(
                "there is no game {number} that is sound and passes the filters; `damier stats games` lists the games"
            );
        }
        writer.finish()?;
        let status = input::report(&read);
        console::note(totals.sentence(started.elapsed()));
        Ok(status)
    }
}
