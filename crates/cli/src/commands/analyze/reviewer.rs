//! Reviewing one game: with this engine or another, or from the journal of an earlier run.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use damier_engine::{
    Analysis, Engine, Limits,
    hub::Client,
    review::{Review, compare_children},
};
use damier_pdn::Line;
use damier_rules::{DrawRules, Game, Move, Variant};
use indicatif::ProgressBar;

use super::{
    effort::Effort,
    journal::{Journal, Search},
    outside::{self, Outside},
};
use crate::{
    commands::{engine::options::Engines, stretches::stretches, tablebase::folder::Shelf},
    console,
};

pub struct Reviewer {
    effort: Effort,
    engines: Engines,
    shelf: Shelf,
    outside: Option<Outside>,
    /// How many games are being searched now.
    busy: AtomicUsize,
    fingerprints: [OnceLock<u64>; Variant::ALL.len()],
}

impl Reviewer {
    pub fn new(
        effort: Effort,
        engines: Engines,
        shelf: Shelf,
        outside: Option<Outside>,
    ) -> Reviewer {
        let (busy, fingerprints) = Default::default();
        Reviewer { effort, engines, shelf, outside, busy, fingerprints }
    }

    pub fn lines(&self) -> usize {
        self.effort.lines
    }

    /// Who searched, and how hard: `damier 0.1.0 at 50,000 nodes a position`.
    pub fn method(&self) -> String {
        let with = self.outside.as_ref().map(|outside| format!(" with {}", outside.name));
        format!(
            "damier {}{} at {}",
            env!("CARGO_PKG_VERSION"),
            with.unwrap_or_default(),
            self.effort
        )
    }

    /// Says how to build tables for the first of these variants that has none.
    pub fn hint_at_tablebases(&self, variants: impl IntoIterator<Item = Variant>) {
        if let Some(hint) = variants.into_iter().find_map(|variant| self.shelf.hint(variant)) {
            console::note(hint);
        }
    }

    /// The review, and whether it was taken from the journal.
    pub fn review(
        &self,
        game: &damier_pdn::Game,
        journal: Option<&Journal>,
    ) -> Result<(Review, bool)> {
        let variant = game.variant();
        let parts = self.parts(&game.line);
        let engine =
            self.engines.engine(variant, self.shelf.get(variant)?, self.effort.hash_megabytes());
        let Some(journal) = journal else {
            return Ok((self.search(&parts, engine, |_, _| {})?, false));
        };
        let key = self.key(&game.line, &engine);
        if let Some(review) =
            journal.recall(key).and_then(|searches| self.replay(&parts, searches).ok())
        {
            return Ok((review, true));
        }
        let mut searches = Vec::new();
        let review = self.search(&parts, engine, |game, analysis| {
            searches.push(Search::of(game.position(), analysis));
        })?;
        journal.record(key, &searches)?;
        Ok((review, false))
    }

    /// The main line, cut wherever the file sets up a new position.
    fn parts(&self, line: &Line) -> Vec<Game> {
        let mut rules = DrawRules::official(line.start().variant());
        if let Some(moves) = self.effort.draw_moves {
            rules = rules.with_king_moves(moves);
        }
        stretches(line, usize::MAX, rules)
    }

    /// `keep` sees every search.
    fn search(
        &self,
        parts: &[Game],
        engine: Engine,
        mut keep: impl FnMut(&Game, &Analysis),
    ) -> Result<Review> {
        let variant = engine.variant();
        let mut own = OwnEngine::start(engine, self);
        let mut progress = GameProgress { started: Instant::now(), bar: None };
        let mut review = |mut client: Option<&mut Client>| {
            self.judge(parts, |game, played| {
                progress.reach(game);
                let analysis = match &mut client {
                    Some(client) if !own.is_solved(game)? => {
                        compare_children(game, played, self.lines(), |game| {
                            match own.is_solved(game)? {
                                true => own.search(game, None),
                                false => outside::ask(client, game, &self.effort.level),
                            }
                        })?
                    }
                    _ => own.search(game, played)?,
                };
                keep(game, &analysis);
                Ok(analysis)
            })
        };
        match &self.outside {
            Some(outside) => outside.with_client(variant, |client| review(Some(client))),
            None => review(None),
        }
    }

    fn replay(&self, parts: &[Game], searches: Vec<Search>) -> Result<Review> {
        let mut searches = searches.into_iter();
        self.judge(parts, |game, played| {
            let analysis = searches.next().and_then(|search| search.restore(game.position()));
            let has_played = |analysis: &Analysis| {
                played.is_none_or(|played| analysis.line_of(played).is_some())
            };
            analysis.filter(has_played).context("the journal is damaged")
        })
    }

    fn judge(
        &self,
        parts: &[Game],
        mut search: impl FnMut(&Game, Option<Move>) -> Result<Analysis>,
    ) -> Result<Review> {
        let review = |part: &Game| {
            Review::by(part, &self.engines.evaluation(part.position().variant()), &mut search)
        };
        let reviews: Vec<Review> = parts.iter().map(review).collect::<Result<_>>()?;
        reviews.into_iter().reduce(Review::followed_by).context("the game has no position")
    }

    /// Identifies the moves, and all that shapes their analysis and is not in the method.
    fn key(&self, line: &Line, engine: &Engine) -> u64 {
        let setup = self.fingerprints[engine.variant() as usize].get_or_init(|| {
            let launch = self.outside.as_ref().map(|outside| &outside.launch);
            let launch = launch.map(|launch| (&launch.command, &launch.folder, &launch.params));
            let pieces = engine.tablebases().map(|tables| tables.max_pieces());
            digest((engine.evaluation().to_bytes(), engine.hash_megabytes(), pieces, launch))
        });
        digest((setup, line.positions().collect::<Vec<_>>()))
    }
}

/// A bar of its own for a game that is slow, since the batch's moves only between games.
struct GameProgress {
    started: Instant,
    bar: Option<ProgressBar>,
}

impl GameProgress {
    fn reach(&mut self, game: &Game) {
        const SLOW: Duration = Duration::from_secs(3);
        if self.started.elapsed() > SLOW {
            let left = game.moves().len() as u64 + 1;
            let bar =
                self.bar.get_or_insert_with(|| console::progress("This game", Some(left), "plies"));
            bar.set_position(bar.length().unwrap_or(0).saturating_sub(left));
        }
    }
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The engine of one game. Under a time limit it takes its share of the threads that no other game
/// is using, which is all of them for a game that comes alone.
struct OwnEngine<'a> {
    engine: Engine,
    threads: usize,
    limits: Limits,
    busy: &'a AtomicUsize,
}

impl OwnEngine<'_> {
    fn start(engine: Engine, reviewer: &Reviewer) -> OwnEngine<'_> {
        reviewer.busy.fetch_add(1, Relaxed);
        OwnEngine { engine, threads: 1, limits: reviewer.effort.limits(), busy: &reviewer.busy }
    }

    fn search(&mut self, game: &Game, played: Option<Move>) -> Result<Analysis> {
        let share = (rayon::current_num_threads() / self.busy.load(Relaxed)).max(1);
        if std::mem::replace(&mut self.threads, share) != share {
            let spare = Engine::new(self.engine.variant());
            self.engine = std::mem::replace(&mut self.engine, spare).with_threads(share);
        }
        let limits = played.into_iter().fold(self.limits.clone(), Limits::comparing);
        Ok(self.engine.search(game, &limits)?)
    }

    /// Whether the tablebases hold the position, in which case no engine knows better.
    fn is_solved(&self, game: &Game) -> Result<bool> {
        let Some(tables) = self.engine.tablebases() else { return Ok(false) };
        Ok(tables.result(game.position())?.is_some())
    }
}

impl Drop for OwnEngine<'_> {
    fn drop(&mut self) {
        self.busy.fetch_sub(1, Relaxed);
    }
}
