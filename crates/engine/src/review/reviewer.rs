//! Reviewing the games of a batch: with this engine or another, or from the cache.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError, atomic::AtomicUsize},
};

use damier_rules::{Game, Position, Variant};

use super::{
    Book, Cache, Choice, Effort, Preset, Review, ReviewError, Step,
    choices::Weighing,
    key::Key,
    query::{Query, Search},
    recording::Recorded,
    searcher::Searcher,
    walk::Walk,
};
use crate::{
    Engine, Evaluation, Limits, SearchError,
    hub::{Client, ClientPool, Level},
};

/// A review, and where it came from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reviewed {
    /// What the engine made of the game.
    pub review: Review,
    /// Whether it was taken from the cache, without a search.
    pub is_cached: bool,
}

/// Reviews games at one effort. Threads may share it, each with a game of its own.
pub struct Reviewer {
    /// The moves that are not judged.
    pub book: Book,
    /// Where searches are kept and looked up. There is none at first.
    pub cache: Option<Cache>,
    /// Whether the cache also answers for searches that might come out otherwise today: those
    /// limited by time, and those of another engine.
    pub resumes: bool,
    effort: Effort,
    external: Option<ClientPool>,
    /// How many games are being searched now.
    busy: AtomicUsize,
    /// For each variant, a digest of all that shapes a search besides the game.
    fingerprints: Mutex<HashMap<Variant, Key>>,
}

impl Reviewer {
    /// With `external`, that engine searches every position that the tablebases do not hold.
    pub fn new(effort: Effort, external: Option<ClientPool>) -> Reviewer {
        let (book, busy, fingerprints) = Default::default();
        Reviewer { book, cache: None, resumes: false, effort, external, busy, fingerprints }
    }

    /// How hard each position is searched.
    pub fn effort(&self) -> &Effort {
        &self.effort
    }

    /// The other engine, if there is one.
    pub fn external(&self) -> Option<&ClientPool> {
        self.external.as_ref()
    }

    /// Whether the same game always gets the same review.
    pub fn is_repeatable(&self) -> bool {
        self.external.is_none() && self.effort.level.move_time.is_none()
    }

    /// Reviews a game, which has a further segment wherever its record sets up a new position.
    ///
    /// `engine` must be new, and set up alike for all games of a variant. Now and then, `progress`
    /// is told how many positions are left in this pass over the segment.
    ///
    /// # Errors
    /// If an engine fails, or a tablebase is damaged.
    pub fn review(
        &self,
        segments: &[Game],
        engine: Engine,
        mut progress: impl FnMut(usize),
    ) -> Result<Reviewed, ReviewError> {
        let (variant, evaluation) = (engine.variant(), engine.evaluation().clone());
        let key = self.cache.as_ref().map(|_| self.key(segments, &engine)).transpose()?;
        if let Some(Ok(Some(review))) = self
            .replay(key)
            .map(|mut search| self.judge(segments, &evaluation, &mut search, &mut |_| {}))
        {
            return Ok(Reviewed { review, is_cached: true });
        }
        let cache = self.cache.as_ref().zip(key);
        let (mut searcher, mut searches) =
            (Searcher::start(engine, self.effort, &self.busy), Vec::new());
        let review = self.with_client(variant, |mut client| {
            let mut search = |game: &Game, query| {
                let analysis = searcher.search(game, query, client.as_deref_mut())?;
                searches.extend(cache.map(|_| Recorded::of(game.position(), query, &analysis)));
                Ok(analysis)
            };
            self.judge(segments, &evaluation, &mut search, &mut progress)
        })?;
        cache.inspect(|(cache, key)| cache.put(*key, &searches));
        Ok(Reviewed { review: review.ok_or(ReviewError::NoPosition)?, is_cached: false })
    }

    /// Every move that there was instead of a step's, with what a review would make of it. The best
    /// comes first. The move played gets a second look, by searches that know its refutation.
    ///
    /// `engine` must be set up as for [`Reviewer::review`], and is cleared. No other is asked.
    ///
    /// # Errors
    /// If a tablebase is damaged.
    pub fn choices(&self, step: &Step, engine: &mut Engine) -> Result<Vec<Choice>, SearchError> {
        let (game, evaluation) =
            (Game::new(step.position().without_history()), engine.evaluation().clone());
        let known = step.played_line().map_or(&[][..], |line| &line.moves);
        let nodes = step.analysis().nodes.max(self.effort.level.nodes.unwrap_or(0));
        let weighing = Weighing { game: &game, known, nodes, evaluation: &evaluation };
        let key = self.cache.as_ref().map(|_| self.key(std::slice::from_ref(&game), engine));
        let key = key.transpose()?.map(|key| Key::of((key, known, nodes)));
        if let Some(Ok(choices)) = self.replay(key).map(|mut search| weighing.run(&mut search)) {
            return Ok(choices);
        }
        engine.clear();
        let mut searches = Vec::new();
        let choices = weighing.run(&mut |game: &Game, query: Query| {
            let analysis = engine.search(game, &query.limits(&Limits::default()))?;
            searches.push(Recorded::of(game.position(), query, &analysis));
            Ok::<_, SearchError>(analysis)
        })?;
        self.cache.as_ref().zip(key).inspect(|(cache, key)| cache.put(*key, &searches));
        Ok(choices)
    }

    fn with_client<T>(
        &self,
        variant: Variant,
        work: impl FnOnce(Option<&mut Client>) -> Result<T, ReviewError>,
    ) -> Result<T, ReviewError> {
        let Some(pool) = &self.external else { return work(None) };
        let mut client = pool.take(variant)?;
        let done = work(Some(&mut client));
        match &done {
            Ok(_) => pool.give_back(variant, client),
            Err(ReviewError::Client(error)) => pool.note_failure(error),
            Err(_) => {}
        }
        done
    }

    /// The review of all segments as one game, unless there are none.
    fn judge<E>(
        &self,
        segments: &[Game],
        evaluation: &Evaluation,
        search: &mut impl Search<E>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Option<Review>, E> {
        let Effort { preset, draw_moves, .. } = self.effort;
        let has_moves = segments.iter().any(|game| !game.moves().is_empty());
        let first_nodes = preset.filter(|_| has_moves).map(Preset::first_nodes);
        let reviews = segments.iter().map(|game| {
            let walk =
                Walk { game, book: &self.book.plies(game), evaluation, first_nodes, draw_moves };
            Review::by_walk(&walk, search, progress)
        });
        Ok(reviews.collect::<Result<Vec<_>, E>>()?.into_iter().reduce(Review::followed_by))
    }

    /// Answers from the cache, for as long as the same searches are asked for in the same order.
    fn replay(&self, key: Option<Key>) -> Option<impl Search<()> + use<>> {
        let cache = self.cache.as_ref().filter(|_| self.resumes || self.is_repeatable())?;
        let mut searches = cache.get(key?)?.into_iter();
        Some(move |game: &Game, query: Query| {
            searches.next().and_then(|search| search.restore(game.position(), query)).ok_or(())
        })
    }

    fn key(&self, segments: &[Game], engine: &Engine) -> Result<Key, SearchError> {
        let mut fingerprints = self.fingerprints.lock().unwrap_or_else(PoisonError::into_inner);
        let fingerprint = match fingerprints.get(&engine.variant()) {
            Some(&known) => known,
            None => self.fingerprint(engine)?,
        };
        fingerprints.insert(engine.variant(), fingerprint);
        drop(fingerprints);
        let games = segments.iter().map(|game| (game.positions(), self.book.plies(game)));
        Ok(Key::of((fingerprint, games.collect::<Vec<_>>())))
    }

    fn fingerprint(&self, engine: &Engine) -> Result<Key, SearchError> {
        let Effort { level: Level { depth, nodes, move_time, .. }, preset, lines, draw_moves } =
            self.effort;
        let settings =
            (depth, nodes, move_time, preset, lines, draw_moves, engine.hash_megabytes());
        let launch = self.external.as_ref().map(ClientPool::launch);
        let launch = launch.map(|launch| (&launch.command, &launch.folder, &launch.params));
        let tables = engine.tablebases().into_iter().flat_map(|tables| tables.statistics());
        let tables: Vec<_> =
            tables.map(|table| (table.material, table.longest_loss, table.longest_win)).collect();
        let program = (env!("CARGO_PKG_VERSION"), signature(engine.evaluation())?);
        Ok(Key::of((program, settings, engine.evaluation().to_bytes(), tables, launch)))
    }
}

/// The nodes of a small search, which tell apart builds that search differently.
fn signature(evaluation: &Evaluation) -> Result<u64, SearchError> {
    let start = Game::new(Position::start(evaluation.variant()));
    let mut engine =
        Engine::new(evaluation.variant()).with_evaluation(evaluation.clone()).with_hash(1);
    Ok(engine.search(&start, &Limits::default().depth(10))?.nodes)
}
