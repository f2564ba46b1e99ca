//! `damier train`: solving puzzles and playing endings in the terminal.

mod endgame;
mod import;
pub mod profile;
mod report;
mod session;

use std::{path::PathBuf, time::SystemTime};

use anyhow::{Result, bail, ensure};
use damier_language::{Language, say};
use damier_puzzles::{
    Puzzle, STARTER_VARIANTS, starter_set,
    training::{Course, Order, session::solve_puzzles},
};
use damier_report::training as words;
use damier_rules::Variant;

use self::{
    profile::{Profile, ProfileArgs},
    session::SessionArgs,
};
use super::{
    puzzles::{choice::ChoiceArgs, load::LoadArgs},
    tablebase::folder::TablebaseArgs,
};
use crate::{console, exit::Status};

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
    Import(import::Args),
    Report(report::Args),
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        match self.command {
            Some(Command::Endgame(args)) => args.run(language),
            Some(Command::Import(args)) => args.run(),
            Some(Command::Report(args)) => args.run(),
            None => self.solve(language),
        }
    }

    fn solve(&self, language: Language) -> Result<Status> {
        if let Some(name @ ("endgame" | "import" | "report")) =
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
            .with_seed(self.session.seed());
        let (tables, most) = (self.tablebases.open()?, self.session.count);
        let ended = solve_puzzles(
            &mut *self.session.terminal.view(language),
            &mut profile.history,
            &mut course,
            &tables,
            most,
        );
        let summary = profile.named(ended)?;
        if let Some((progress, standing)) =
            words::progress(summary.progress, language).zip(summary.standing)
        {
            console::note(format_args!("{progress}. {}.", words::status(&standing, language)));
        }
        if summary.ran_out {
            console::note(say!(language, "train-ran-out"));
        }
        if let Some(due) = profile.named(course.next_due(&profile.history))? {
            let when = words::when(due, SystemTime::now(), language);
            console::note(say!(language, "train-next-review", when = when));
        }
        Ok(status)
    }

    /// The starter set, and the puzzles from any file that are on the solver's schedule.
    fn built_in(&self, profile: &Profile) -> Result<Vec<Puzzle>> {
        let last = profile.named(profile.history.last_variant())?;
        let last = last.filter(|variant| STARTER_VARIANTS.contains(variant));
        let variant = self.load.variant.or(last).unwrap_or(Variant::International);
        let mut puzzles = starter_set(variant);
        puzzles.extend(profile.named(profile.history.scheduled_puzzles(variant))?);
        ensure!(
            !puzzles.is_empty(),
            "there are no built-in {variant} puzzles; make some with `damier puzzles generate \
             --variant {variant} --self-play 50 -o {variant}.csv`, then `damier train {variant}.csv`"
        );
        Ok(puzzles)
    }
}
