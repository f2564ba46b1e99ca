//! `damier train`: solving puzzles and playing endings in the terminal.

mod advice;
mod drill;
mod endgame;
mod plain;
mod profile;
mod report;
mod scene;
mod screen;
mod stage;
mod words;

use std::{path::PathBuf, time::SystemTime};

use anyhow::{Context, Result, bail, ensure};
use damier_puzzles::{
    Puzzle, STARTER_VARIANTS, starter_set,
    training::{Course, Order},
};
use damier_rules::Variant;

use super::{
    flags,
    puzzles::{choice::ChoiceArgs, load::LoadArgs},
    tablebase::folder::TablebaseArgs,
};
use crate::{console, exit::Status};
use profile::{Profile, ProfileArgs};

/// Solve puzzles in the terminal, by mouse or by typing moves
///
/// Puzzles that you miss come back as reviews, and new ones follow your rating. Without a file it
/// uses the built-in puzzles of --variant, or of the variant that you last trained.
#[derive(clap::Args)]
#[command(
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  damier train --variant russian
  damier train club.csv --profile \"Player A\" --count 10"
)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// A puzzle file from `damier puzzles`: CSV, JSON or PDN [default: the built-in puzzles]
    puzzles: Option<PathBuf>,

    #[command(flatten)]
    load: LoadArgs,

    #[command(flatten)]
    profile: ProfileArgs,

    #[command(flatten)]
    session: SessionArgs,

    /// Take new puzzles in the order of the file, not by your rating
    #[arg(long)]
    in_order: bool,

    /// Also set puzzles that you have done before, without changing your rating
    #[arg(long)]
    again: bool,

    #[command(flatten)]
    tablebases: TablebaseArgs,

    #[command(flatten)]
    choice: ChoiceArgs,
}

#[derive(clap::Subcommand)]
enum Command {
    Endgame(endgame::Args),
    Report(report::Args),
}

/// The flags of every kind of session.
#[derive(clap::Args)]
struct SessionArgs {
    /// Stop after this many exercises
    #[arg(short = 'n', long, value_name = "N", value_parser = flags::count())]
    count: Option<u32>,

    /// Print lines instead of filling the screen, as when there is no terminal
    #[arg(long)]
    plain: bool,

    /// Makes the choice of exercises repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Some(Command::Endgame(args)) => args.run(),
            Some(Command::Report(args)) => args.run(),
            None => self.solve(),
        }
    }

    fn solve(&self) -> Result<Status> {
        if let Some(name @ ("endgame" | "report")) =
            self.puzzles.as_ref().and_then(|path| path.to_str())
        {
            bail!("write `damier train {name}` before its flags");
        }
        let file = self.puzzles.as_ref().map(|path| self.load.load(path)).transpose()?;
        let mut profile = self.profile.open()?;
        let (mut puzzles, status) = match file {
            Some(file) => file,
            None => (self.built_in(&profile)?, Status::Success),
        };
        let filter = self.choice.filter();
        puzzles.retain(|puzzle| filter.accepts(puzzle));
        ensure!(!puzzles.is_empty(), "no puzzle has that theme and difficulty");
        let mut course = Course::new(puzzles)
            .with_order(if self.in_order { Order::AsGiven } else { Order::ByRating })
            .with_repeats(self.again)
            .with_seed(self.session.seed.unwrap_or_else(|| fastrand::u64(..)));
        let ending = drill::run(&mut course, &mut profile, &self.tablebases.open(), &self.session)?;
        ending.summary.into_iter().for_each(console::note);
        if ending.ran_out {
            console::note(
                "No puzzle here is new or due. --again repeats them; `damier puzzles generate` makes more.",
            );
        }
        if let Some(due) = course.next_due(&profile.history).with_context(|| profile.failure())? {
            console::note(format_args!(
                "The next review is due {}.",
                words::when(due, SystemTime::now())
            ));
        }
        Ok(status)
    }

    /// The starter set, and the puzzles from any file that are on the solver's schedule.
    fn built_in(&self, profile: &Profile) -> Result<Vec<Puzzle>> {
        let last = profile.history.last_variant().with_context(|| profile.failure())?;
        let last = last.filter(|variant| STARTER_VARIANTS.contains(variant));
        let variant = self.load.variant.or(last).unwrap_or(Variant::International);
        let mut puzzles = starter_set(variant);
        puzzles
            .extend(profile.history.scheduled_puzzles(variant).with_context(|| profile.failure())?);
        ensure!(
            !puzzles.is_empty(),
            "there are no built-in {variant} puzzles; make some with `damier puzzles generate \
             --variant {variant} --self-play 50 -o {variant}.csv`, then `damier train {variant}.csv`"
        );
        Ok(puzzles)
    }
}
