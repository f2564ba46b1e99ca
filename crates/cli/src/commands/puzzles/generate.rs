//! `puzzles generate`: mining games.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Result, ensure};
use damier_puzzles::{Kind, Mining, Puzzle};
use damier_rules::{Side, Variant};
use rayon::prelude::*;

use super::{
    choice::ChoiceArgs,
    collection::{Collection, PuzzleFormats, name_source},
};
use crate::{
    commands::{
        engines::{EngineFactory, SearchArgs},
        flags,
        keyword::one_of,
        playable,
    },
    console,
    exit::Status,
    input::{self, Entry, INPUT_HELP, Name, ReaderArgs},
    output::OutputArgs,
};

const MINED_KINDS: [Kind; 4] = [Kind::Played, Kind::Missed, Kind::Possible, Kind::Save];

/// Find and prove tactics puzzles in games
///
/// It takes the shots that were played, those that were missed, those that a plausible other move
/// would have allowed, and drawing saves. The column `kind` says which.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier puzzles generate club.pdn -o puzzles.csv
  damier puzzles generate club.pdn --mistakes-of \"Player A\" -o mine.pdn
  damier puzzles generate --self-play 50 --variant russian --theme king-shot --count 12")]
pub struct Args {
    #[arg(help = INPUT_HELP, value_name = "INPUT", required_unless_present = "self_play")]
    paths: Vec<PathBuf>,

    /// Mine N games that the engine plays against itself, in --variant or else international
    #[arg(long, value_name = "N", conflicts_with_all = ["paths", "mistakes_of"])]
    self_play: Option<u32>,

    /// Chooses the self-play games
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "paths")]
    seed: u32,

    /// The nodes spent on showing that every other first move fails
    #[arg(long, value_name = "N", default_value_t = Mining::default().nodes)]
    #[arg(value_parser = flags::nodes_within(1_000..=u64::MAX))]
    nodes: u64,

    #[command(flatten)]
    choice: ChoiceArgs,

    /// Keep puzzles of any of these kinds, separated by commas
    #[arg(long, value_delimiter = ',', help_heading = "Puzzles")]
    #[arg(value_parser = one_of(&MINED_KINDS, Kind::name), ignore_case = true)]
    kind: Vec<Kind>,

    /// Keep only the shots and saves that this player missed, or allowed the opponent
    #[arg(long, value_name = "NAME", help_heading = "Puzzles")]
    mistakes_of: Option<Name>,

    /// Stop after this many puzzles
    #[arg(short = 'n', long, value_name = "N", help_heading = "Puzzles")]
    #[arg(value_parser = flags::count())]
    count: Option<u32>,

    /// The most puzzles in a game from moves that were not played
    #[arg(long, value_name = "N", default_value_t = Mining::default().possible_per_game)]
    #[arg(help_heading = "Puzzles")]
    per_game: usize,

    #[command(flatten)]
    reading: ReaderArgs,

    #[command(flatten)]
    output: OutputArgs<PuzzleFormats>,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let engines = self.search.provers(self.nodes)?;
        let mut mining = Mining::default();
        (mining.nodes, mining.possible_per_game) = (self.nodes, self.per_game);
        mining.filter = self.choice.filter();
        mining.filter.kinds = self.kind.clone();
        let status = match self.self_play {
            Some(games) => self.mine_self_play(games, &mining, &engines)?,
            None => self.mine_archive(&mining, &engines)?,
        };
        engines.suggest_tablebases(usize::MAX);
        Ok(status)
    }

    fn mine_archive(&self, mining: &Mining, engines: &EngineFactory) -> Result<Status> {
        let reader = self.reading.reader("Mining", &self.paths)?;
        let mut collection =
            Collection::open(&self.output, &self.search.files(&self.paths), self.count)?;
        let (is_full, mut games) = (AtomicBool::new(false), 0u64);
        let work = |entry: Entry| match is_full.load(Relaxed) {
            true => Ok(None),
            false => self.mine_game(&entry, mining, engines),
        };
        let read = playable::each_game(&reader, work, |found| {
            if !collection.is_full()
                && let Some(puzzles) = found?
            {
                games += 1;
                puzzles.iter().try_for_each(|puzzle| collection.add(puzzle))?;
                is_full.store(collection.is_full(), Relaxed);
            }
            Ok(())
        })?;
        ensure!(
            games > 0 || self.mistakes_of.is_none(),
            "--mistakes-of: no game has a player of that name; `damier stats players` lists them"
        );
        collection.finish(&console::count(games, "game"))?;
        Ok(input::report(&read))
    }

    /// The puzzles of a game, or `None` if the player of `--mistakes-of` is not in it.
    fn mine_game(
        &self,
        entry: &Entry,
        mining: &Mining,
        engines: &EngineFactory,
    ) -> Result<Option<Vec<Puzzle>>> {
        let Entry { file, number, game, .. } = entry;
        let is_named =
            |side: &Side| self.mistakes_of.iter().any(|name| name.matches(game.tags.player(*side)));
        let sides: Vec<_> = Side::BOTH.into_iter().filter(is_named).collect();
        if self.mistakes_of.is_some() && sides.is_empty() {
            return Ok(None);
        }
        let mut puzzles =
            mining.recorded_game(&mut engines.engine(game.variant())?, game, &sides)?;
        puzzles.iter_mut().for_each(|puzzle| name_source(puzzle, file, *number));
        Ok(Some(puzzles))
    }

    fn mine_self_play(
        &self,
        games: u32,
        mining: &Mining,
        engines: &EngineFactory,
    ) -> Result<Status> {
        let variant = playable::variant(self.reading.variant)?.unwrap_or(Variant::International);
        let mine =
            |number| Ok(mining.self_play_game(&mut engines.engine(variant)?, self.seed, number)?);
        let mut collection = Collection::open(&self.output, &self.search.files(&[]), self.count)?;
        let bar = console::progress("Playing and mining", Some(games.into()), "games");
        let (batch, mut mined) = (8 * rayon::current_num_threads() as u32, 0);
        while mined < games && !collection.is_full() {
            let numbers = mined + 1..=mined.saturating_add(batch).min(games);
            let found = numbers.into_par_iter().map(mine).inspect(|_| bar.inc(1));
            for puzzles in found.collect::<Result<Vec<_>>>()? {
                mined += u32::from(!collection.is_full());
                puzzles.iter().try_for_each(|puzzle| collection.add(puzzle))?;
            }
        }
        drop(bar);
        collection.finish(&console::count(mined, "self-play game"))?;
        Ok(Status::Success)
    }
}
