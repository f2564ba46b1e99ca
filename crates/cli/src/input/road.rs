//! Carrying games from their files to a command's work.

use std::{
    cell::Cell,
    io::{self, Read},
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use anyhow::{Result, bail};
use damier_pdn::{Chunks, Conventions, Encoding, Game, Locator, ReadOptions, Record};
use indicatif::ProgressBar;

use super::{
    RoadArgs, Tally,
    batch::{Batch, End, Fate, File, Job, Origin, Part, Receiver},
    filter::{Filter, Verdict},
    order::in_order,
    source::Sources,
    unpack::each_file,
};
use crate::console;

/// The inputs of a command, found and ready to be read once.
pub struct Road {
    sources: Sources,
    encoding: Option<Encoding>,
    filter: Filter,
    /// How the games are read, for a command that wants more than the default.
    pub options: ReadOptions,
}

/// A sound game for [`Road::each_game`].
#[derive(Clone, Debug)]
pub struct Entry {
    pub file: Arc<str>,
    /// Its place among all the games of its file, from 1.
    pub number: usize,
    pub game: Game,
}

/// A game for [`Road::scan`] and [`Road::scan_all`].
pub struct Found<'a, 'text, G> {
    pub game: G,
    /// The plies before the first position that the filters asked for, if they asked for one.
    pub hit: Option<usize>,
    /// The text that the spans of the game refer to.
    pub text: &'text str,
    pub locator: &'a mut Locator<'text>,
}

impl Road {
    pub(super) fn new(paths: &[PathBuf], args: &RoadArgs) -> Result<Road> {
        let filter = args.filter.compile(args.variant)?;
        let mut sources = Sources::find(paths);
        if sources.found.is_empty()
            && let Some(last) = sources.failures.pop()
        {
            sources.failures.iter().for_each(console::error);
            bail!(last);
        }
        let mut options = ReadOptions::default();
        options.variant = args.variant;
        Ok(Road { sources, encoding: args.encoding, filter, options })
    }

    /// Whether a filter looks at moves or results.
    pub fn filters_play(&self) -> bool {
        self.filter.needs_play()
    }

    /// Does long work on each sound game, a game to a task. `emit` runs on this thread, as soon as
    /// a result and all before it are ready. `work` may use rayon itself.
    pub fn each_game<T: Send>(
        &self,
        label: &str,
        work: impl Fn(Entry) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<()>,
    ) -> Result<Tally> {
        let (bar, mut done, mut tally) = (self.bar(label), 0u64, Tally::default());
        let feed = |submit: &mut dyn FnMut((Entry, u64)) -> Result<()>| {
            let take = |found: Found<Record>| found.game.into_game();
            let forward = |Origin { file, number, progress }: Origin, game| {
                submit((Entry { file: file.clone(), number, game }, progress))
            };
            tally = self.run(1, &ProgressBar::hidden(), take, forward)?;
            Ok(())
        };
        // The window is wide so that one long game does not hold up the other threads.
        in_order(
            window(32),
            feed,
            |(entry, progress)| (work(entry), progress),
            |(result, at)| {
                done += 1;
                bar.set_position(at);
                bar.set_message(console::count(done, "game"));
                emit(result)
            },
        )?;
        Ok(tally)
    }

    /// Does quick work on each sound game, some hundreds to a task. `emit` runs on this thread.
    pub fn scan<T: Send>(
        &self,
        label: &str,
        work: impl Fn(Found<Game>) -> T + Sync,
        emit: impl FnMut(Origin, T) -> Result<()>,
    ) -> Result<Tally> {
        let sound = |Found { game, hit, text, locator }: Found<Record>| {
            Some(work(Found { game: game.into_game()?, hit, text, locator }))
        };
        self.run(window(3), &self.bar(label), sound, emit)
    }

    /// [`Road::scan`] for every game, sound or not.
    pub fn scan_all<T: Send>(
        &self,
        label: &str,
        work: impl Fn(Found<Record>) -> T + Sync,
        emit: impl FnMut(Origin, T) -> Result<()>,
    ) -> Result<Tally> {
        self.run(window(3), &self.bar(label), |found| Some(work(found)), emit)
    }

    fn bar(&self, label: &str) -> ProgressBar {
        console::byte_progress(label, self.sources.found.iter().map(|source| source.size).sum())
    }

    /// `work` gives nothing for an unsound game that it skips.
    fn run<T: Send>(
        &self,
        window: usize,
        bar: &ProgressBar,
        work: impl Fn(Found<Record>) -> Option<T> + Sync,
        mut emit: impl FnMut(Origin, T) -> Result<()>,
    ) -> Result<Tally> {
        let mut receiver = Receiver::new(self.filter.shard, &self.sources.failures);
        let work = |job| match job {
            Job::Part(part) => Job::Part(self.work_on(part, &work)),
            Job::End(end) => Job::End(end),
        };
        in_order(
            window,
            |submit| self.feed(submit),
            work,
            |done| match done {
                Job::Part(batch) => {
                    let end = batch.progress.end;
                    receiver.take(batch, &mut emit).map(|()| bar.set_position(end))
                }
                Job::End(end) => {
                    receiver.end_file(end);
                    Ok(())
                }
            },
        )?;
        receiver.finish()
    }

    fn feed(&self, submit: &mut dyn FnMut(Job<Part>) -> Result<()>) -> Result<()> {
        let read = Cell::new(0);
        self.sources.found.iter().try_for_each(|source| {
            each_file(source, &read, &mut |name, reader| {
                let end = self.feed_file(name.into(), reader, &read, submit)?;
                submit(Job::End(end))
            })
        })
    }

    fn feed_file(
        &self,
        name: Arc<str>,
        reader: io::Result<&mut dyn Read>,
        read: &Cell<u64>,
        submit: &mut dyn FnMut(Job<Part>) -> Result<()>,
    ) -> Result<End> {
        let mut end = End { name, failure: None, encoding: None, is_malformed: false };
        let mut chunks = match reader {
            Ok(reader) => Chunks::new(reader, self.encoding),
            Err(error) => return Ok(End { failure: Some(error.into()), ..end }),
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
            submit(Job::Part(Part { file: file.clone(), chunk, progress }))?;
        }
        Ok(End { encoding: chunks.guessed_encoding(), is_malformed: chunks.is_malformed(), ..end })
    }

    fn work_on<T>(&self, part: Part, work: &impl Fn(Found<Record>) -> Option<T>) -> Batch<T> {
        let Part { file, chunk, progress } = part;
        let infer = || Conventions::infer(&file.sample.text, &self.options);
        let mut games = Vec::new();
        if let Ok(conventions) = file.conventions.get_or_init(infer) {
            let (text, mut locator) = (&chunk.text, Locator::new(&chunk.text, chunk.start));
            games.extend(chunk.read(&self.options, *conventions).map(|game| {
                let inferred = game.variant().filter(|_| game.is_variant_inferred);
                let fate = match self.filter.judge(&game) {
                    Verdict::Out => Fate::Filtered,
                    Verdict::Unsound => Fate::Skipped,
                    Verdict::In(hit) => work(Found { game, hit, text, locator: &mut locator })
                        .map_or(Fate::Skipped, Fate::Worked),
                };
                (inferred, fate)
            }));
        }
        Batch { file, games, progress }
    }
}

fn window(per_thread: usize) -> usize {
    match rayon::current_num_threads() {
        1 => 1,
        threads => threads * per_thread,
    }
}
