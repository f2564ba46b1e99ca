//! The one reader for games: open, decode, cut between games, then in parallel parse, replay,
//! filter and do the caller's work, and hand the results over in the order of the input.

mod batch;
mod order;
mod summary;

use std::{
    cell::Cell,
    io::{self, Read},
    path::Path,
    sync::{Arc, OnceLock},
};

use damier_input::{Member, Sources, unpack};
use damier_pdn::{Chunk, Chunks, Conventions, Encoding, Game, Locator, ReadOptions, Record};

use crate::{Error, Filter, OpeningNames, filter::Verdict};
pub use batch::Origin;
use batch::{Batch, Collector, File, FileEnd, Job, Outcome, Outcomes};
use order::in_order;
pub use summary::{Event, ReadSummary};

/// Files of games, found and ready to be read. Memory depends on the threads, not on the files.
///
/// The work runs on rayon's current pool. A file that cannot be read is an [`Event`], and stops no
/// other. Reading fails only if `emit` does, or if not one file can be read.
pub struct GameReader {
    sources: Sources,
    filter: Filter,
    on_event: Box<dyn Fn(Event) + Send + Sync>,
    /// The encoding of the files, if it is not to be detected.
    pub encoding: Option<Encoding>,
    /// How the games are read. At first every game type is, antidraughts and the like too.
    pub options: ReadOptions,
}

/// A sound game for [`GameReader::each_game`].
#[derive(Clone, Debug)]
pub struct Entry {
    /// The name of its file.
    pub file: Arc<str>,
    /// Its place among all the games of its file, from 1.
    pub number: usize,
    /// The game.
    pub game: Game,
}

/// A game for [`GameReader::scan`] and [`GameReader::scan_all`].
#[non_exhaustive]
pub struct Found<'a, 'text, G> {
    /// The game, which has passed the filter.
    pub game: G,
    /// The plies before the first position that the filter asked for, if it asked for one.
    pub hit: Option<usize>,
    /// The name of its file.
    pub file: &'text str,
    /// The text that the spans of the game refer to.
    pub text: &'text str,
    /// Finds lines and columns in that text.
    pub locator: &'a mut Locator<'text>,
}

type Submit<'a, E> = dyn FnMut(Job<Batch<Arc<Chunk>>>) -> Result<(), E> + 'a;

impl GameReader {
    /// Looks up files and searches folders. `-` is standard input.
    ///
    /// # Errors
    /// If there are paths, and none leads to a file.
    pub fn open(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<GameReader, Error> {
        let sources = Sources::find(paths);
        if sources.found.is_empty() && !sources.failures.is_empty() {
            return Err(Error::NoInput(sources.failures));
        }
        let (filter, encoding, mut options): (_, _, ReadOptions) = Default::default();
        options.all_game_types = true;
        Ok(GameReader { sources, filter, on_event: Box::new(|_| ()), encoding, options })
    }

    /// Keeps only the games that pass a filter.
    #[must_use]
    pub fn filter(self, filter: Filter) -> GameReader {
        GameReader { filter, ..self }
    }

    /// Reports progress and trouble, on the thread that reads.
    #[must_use]
    pub fn on_event(self, listener: impl Fn(Event) + Send + Sync + 'static) -> GameReader {
        GameReader { on_event: Box::new(listener), ..self }
    }

    /// Whether the filter looks at moves or results.
    pub fn filters_play(&self) -> bool {
        self.filter.needs_play()
    }

    /// The names of openings that the filter goes by.
    pub fn opening_names(&self) -> &OpeningNames {
        self.filter.opening_names()
    }

    /// Does long work on each sound game, a game to a task. `emit` runs on this thread, as soon as
    /// a result and all before it are ready. `work` may use rayon itself.
    pub fn each_game<T: Send, E: From<Error>>(
        &self,
        work: impl Fn(Entry) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<ReadSummary, E> {
        let (mut done, mut summary) = (0, ReadSummary::default());
        let feed = |submit: &mut dyn FnMut((Entry, u64)) -> Result<(), E>| {
            let take = |found: Found<Record>| found.game.into_game();
            let forward = |Origin { file, number, progress }: Origin, game| {
                submit((Entry { file: file.clone(), number, game }, progress))
            };
            summary = self.run(1, take, forward, |_| ())?;
            Ok(())
        };
        let emit = |(result, bytes)| {
            done += 1;
            (self.on_event)(Event::Progress { bytes, games: Some(done) });
            emit(result)
        };
        // The window is wide so that one long game does not hold up the other threads.
        self.announced(|| in_order(window(32), feed, |(entry, at)| (work(entry), at), emit))?;
        Ok(summary)
    }

    /// Does quick work on each sound game, some hundreds to a task. `emit` runs on this thread.
    pub fn scan<T: Send, E: From<Error>>(
        &self,
        work: impl Fn(Found<Game>) -> T + Sync,
        emit: impl FnMut(Origin, T) -> Result<(), E>,
    ) -> Result<ReadSummary, E> {
        let sound = |Found { game, hit, file, text, locator }: Found<Record>| {
            Some(work(Found { game: game.into_game()?, hit, file, text, locator }))
        };
        self.scan_some(sound, emit)
    }

    /// [`GameReader::scan`] for every game, sound or not.
    pub fn scan_all<T: Send, E: From<Error>>(
        &self,
        work: impl Fn(Found<Record>) -> T + Sync,
        emit: impl FnMut(Origin, T) -> Result<(), E>,
    ) -> Result<ReadSummary, E> {
        self.scan_some(|found| Some(work(found)), emit)
    }

    /// `work` gives nothing for an unsound game that it skips.
    pub(crate) fn scan_some<T: Send, E: From<Error>>(
        &self,
        work: impl Fn(Found<Record>) -> Option<T> + Sync,
        emit: impl FnMut(Origin, T) -> Result<(), E>,
    ) -> Result<ReadSummary, E> {
        let progress = |bytes| (self.on_event)(Event::Progress { bytes, games: None });
        self.announced(|| self.run(window(3), work, emit, progress))
    }

    fn announced<T>(&self, read: impl FnOnce() -> T) -> T {
        self.sources.passed_over.iter().for_each(|names| (self.on_event)(Event::PassedOver(names)));
        let bytes = self.sources.found.iter().map(|source| source.size).sum();
        (self.on_event)(Event::Started { bytes });
        let result = read();
        (self.on_event)(Event::Finished);
        result
    }

    fn run<T: Send, E: From<Error>>(
        &self,
        window: usize,
        work: impl Fn(Found<Record>) -> Option<T> + Sync,
        mut emit: impl FnMut(Origin, T) -> Result<(), E>,
        progress: impl Fn(u64),
    ) -> Result<ReadSummary, E> {
        let failures = &self.sources.failures;
        let mut collector = Collector::new(self.filter.shard(), failures, &self.on_event);
        let work = |job| match job {
            Job::Batch(batch) => Job::Batch(self.work_on(batch, &work)),
            Job::End(end) => Job::End(end),
        };
        let collect = |done: Job<Batch<Outcomes<T>>>| match done {
            Job::Batch(batch) => {
                let end = batch.progress.end;
                collector.take(batch, &mut emit).map(|()| progress(end))
            }
            Job::End(end) => {
                collector.end_file(end);
                Ok(())
            }
        };
        in_order(window, |submit| self.feed(submit), work, collect)?;
        Ok(collector.finish()?)
    }

    fn feed<E>(&self, submit: &mut Submit<E>) -> Result<(), E> {
        let read = Cell::new(0);
        self.sources.found.iter().try_for_each(|source| {
            unpack(source, &read, &mut |member| match member {
                Member::File(name, reader) => {
                    let end = self.feed_file(name.into(), reader, &read, submit)?;
                    submit(Job::End(end))
                }
                Member::PassedOver(names) => {
                    (self.on_event)(Event::PassedOver(names));
                    Ok(())
                }
            })
        })
    }

    fn feed_file<E>(
        &self,
        name: Arc<str>,
        reader: io::Result<&mut dyn Read>,
        read: &Cell<u64>,
        submit: &mut Submit<E>,
    ) -> Result<FileEnd, E> {
        let mut end = FileEnd { name, failure: None, encoding: None, is_malformed: false };
        let mut chunks = match reader {
            Ok(reader) => Chunks::new(reader, self.encoding),
            Err(error) => return Ok(FileEnd { failure: Some(error.into()), ..end }),
        };
        let (mut file, mut before) = (None::<Arc<File>>, read.get());
        for chunk in chunks.by_ref() {
            let Ok(chunk) = chunk.map(Arc::new).map_err(|error| end.failure = Some(error)) else {
                break;
            };
            let file = file.get_or_insert_with(|| {
                let (name, sample) = (end.name.clone(), chunk.clone());
                Arc::new(File { name, sample, conventions: OnceLock::new() })
            });
            if let Some(Err(_)) = file.conventions.get() {
                break;
            }
            let progress = std::mem::replace(&mut before, read.get())..read.get();
            submit(Job::Batch(Batch { file: file.clone(), games: chunk, progress }))?;
        }
        let (encoding, is_malformed) = (chunks.guessed_encoding(), chunks.is_malformed());
        Ok(FileEnd { encoding, is_malformed, ..end })
    }

    fn work_on<T>(
        &self,
        Batch { file, games: chunk, progress }: Batch<Arc<Chunk>>,
        work: &impl Fn(Found<Record>) -> Option<T>,
    ) -> Batch<Outcomes<T>> {
        let infer = || Conventions::infer(&file.sample.text, &self.options);
        let mut games = Vec::new();
        if let Ok(conventions) = file.conventions.get_or_init(infer) {
            let (text, mut locator) = (&chunk.text, Locator::new(&chunk.text, chunk.start));
            games.extend(chunk.read(&self.options, *conventions).map(|game| {
                let inferred = game.game_type().filter(|_| game.is_variant_inferred);
                let outcome = match self.filter.judge(&game) {
                    Verdict::Out => Outcome::Filtered,
                    Verdict::Unsound => Outcome::Skipped,
                    Verdict::In(hit) => {
                        work(Found { game, hit, file: &file.name, text, locator: &mut locator })
                            .map_or(Outcome::Skipped, Outcome::Done)
                    }
                };
                (inferred, outcome)
            }));
        }
        Batch { file, games, progress }
    }
}

/// How many jobs may be under way.
fn window(per_thread: usize) -> usize {
    match rayon::current_num_threads() {
        1 => 1,
        threads => threads * per_thread,
    }
}
