//! `puzzles mistakes`: exercises from one player's errors.

use std::collections::HashSet;

use anyhow::Result;
use damier_engine::review::Judgement;
use damier_puzzles::{Exercises, Mistakes, Puzzle, hash_megabytes};
use damier_report::review::ReviewedGame;
use damier_rules::Side;
use rayon::prelude::*;

use super::{
    choice::ChoiceArgs,
    collection::{Collection, PuzzleFormats, name_source},
};
use crate::{
    commands::{flags, reviewing::pupil::PupilArgs},
    console::{self, count},
    exit::Status,
    output::OutputArgs,
};

/// After a very short review, an exercise's check is at most so many times as long.
const CHECK_FACTOR: u64 = 10;

/// Turn a player's mistakes and blunders into exercises
///
/// Each is the position that arose, from the player's side. Any move that a review would leave
/// unmarked solves it, and the game's move comes with its reason and its refutation.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier puzzles mistakes club.pdn --player \"Player A\" -o mistakes.csv
  damier puzzles sheet mistakes.csv -o homework.html")]
pub struct Args {
    /// Take inaccuracies too
    #[arg(long, help_heading = "Puzzles")]
    inaccuracies: bool,

    /// Add the shot that an error allowed, from the opponent's side
    #[arg(long, help_heading = "Puzzles")]
    punishments: bool,

    /// Stop after this many exercises
    #[arg(short = 'n', long, value_name = "N", value_parser = flags::count(), help_heading = "Puzzles")]
    count: Option<u32>,

    #[command(flatten)]
    choice: ChoiceArgs,

    #[command(flatten)]
    output: OutputArgs<PuzzleFormats>,

    #[command(flatten)]
    pupil: PupilArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (batch, mut mistakes) = (self.pupil.batch()?, Mistakes::default());
        mistakes.punishments = self.punishments;
        if let Some(nodes) = batch.reviewer.effort().level.nodes {
            mistakes.nodes = mistakes.nodes.min(nodes.saturating_mul(CHECK_FACTOR));
        }
        if self.inaccuracies {
            mistakes.least = Judgement::Inaccuracy;
        }
        let found = self.pupil.find(&batch)?;
        let mut collection = Collection::open(&self.output, &self.pupil.files(), self.count)?;
        let pupil = found.review(&batch)?;
        let bar = console::progress("Making exercises", Some(pupil.games.len() as u64), "games");
        let make = |(ReviewedGame { file, number, game, review, .. }, side): &(_, Side)| {
            let engine = batch.engines.engine(game.variant())?;
            let engine = &mut engine.with_hash(hash_megabytes(mistakes.nodes));
            let mut made = mistakes.exercises(&batch.reviewer, engine, (game, review), *side)?;
            made.puzzles.iter_mut().for_each(|puzzle| name_source(puzzle, file, *number));
            bar.inc(1);
            Ok(made)
        };
        let made: Vec<_> =
            pupil.games.par_iter().with_max_len(1).map(make).collect::<Result<_>>()?;
        drop(bar);
        let filter = self.choice.filter();
        let mut wanted = made.iter().flat_map(|it| &it.puzzles).filter(|it| filter.accepts(it));
        wanted.try_for_each(|puzzle| collection.add(puzzle))?;
        let total = |part: fn(&Exercises) -> usize| made.iter().map(part).sum::<usize>();
        let (errors, games) = (count(total(|it| it.errors), "error"), count(made.len(), "game"));
        collection.finish(&format!("{errors} of {} in {games}", pupil.name))?;
        let ids: Vec<_> = made.iter().flat_map(|it| &it.puzzles).map(Puzzle::id).collect();
        for (left_out, why) in [
            (
                ids.len() - HashSet::<_>::from_iter(&ids).len(),
                "in a position that is an exercise already",
            ),
            (total(|it| it.lost), "in a position that was lost already"),
            (total(|it| it.withdrawn), "that a second search did not confirm"),
        ] {
            if left_out > 0 {
                console::note(format_args!("Left out {} {why}.", count(left_out, "error")));
            }
        }
        batch.finish();
        Ok(pupil.status)
    }
}
