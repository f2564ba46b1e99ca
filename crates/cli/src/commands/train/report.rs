//! `damier train report`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use damier_puzzles::training::{Occasion, Outcome, Record};
use damier_rules::Variant;
use jiff::{Timestamp, tz::TimeZone};

use super::profile::ProfileArgs;
use crate::{
    console,
    exit::Status,
    output::{Cell, OutputArgs, row},
};

/// Show your success by theme and over time
///
/// Only first attempts count as solved, hinted or failed. Reviews and practice are counted apart, as
/// repeats.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  damier train report --profile \"Player A\" --by theme -o themes.csv"
)]
pub struct Args {
    /// What a row stands for; several may be given, separated by commas
    #[arg(
        long,
        value_name = "UNIT",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "total,theme,week"
    )]
    by: Vec<Grouping>,

    /// Report on one variant [default: each]
    #[arg(long)]
    variant: Option<Variant>,

    #[command(flatten)]
    profile: ProfileArgs,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
enum Grouping {
    Total,
    Theme,
    Day,
    Week,
    Month,
}

const COLUMNS: &[&str] = &[
    "variant",
    "by",
    "group",
    "attempts",
    "solved",
    "hinted",
    "failed",
    "solved_percent",
    "mean_seconds",
    "repeats",
    "repeats_solved",
    "rating",
];

impl Args {
    pub fn run(self) -> Result<Status> {
        let profile = self.profile.open()?;
        let mut records = profile.history.records().with_context(|| profile.failure())?;
        records.retain(|record| self.variant.is_none_or(|variant| variant == record.variant));
        let mut rows = self.output.rows(std::slice::from_ref(&profile.path), COLUMNS)?;
        for ((variant, by, group), tally) in self.tallies(&records)? {
            let per_attempt =
                |sum: f64, decimals| Cell::decimal(sum / f64::from(tally.attempts()), decimals);
            rows.write(&row![
                variant,
                by.name(),
                group,
                tally.attempts(),
                tally.solved,
                tally.hinted,
                tally.failed,
                per_attempt(100.0 * f64::from(tally.solved), 1),
                per_attempt(tally.seconds, 0),
                tally.repeats,
                tally.repeats_solved,
                tally
                    .rating
                    .filter(|_| by != Grouping::Theme)
                    .map(|rating| Cell::decimal(rating, 0)),
            ])?;
        }
        rows.finish()?;
        if records.is_empty() {
            let known = profile.history.profiles().with_context(|| profile.failure())?.join(", ");
            let known = if known.is_empty() {
                known
            } else {
                format!(" Profiles with a history: {known}.")
            };
            console::note(format_args!(
                "The profile \"{}\" has no such attempts yet.{known}",
                profile.name
            ));
        }
        Ok(Status::Success)
    }

    fn tallies(&self, records: &[Record]) -> Result<BTreeMap<(Variant, Grouping, String), Tally>> {
        let zone = TimeZone::system();
        let mut groupings = self.by.clone();
        groupings.sort();
        groupings.dedup();
        let mut tallies = BTreeMap::<_, Tally>::new();
        for record in records {
            let date = zone.to_datetime(Timestamp::try_from(record.time)?).date();
            for &by in &groupings {
                let groups = match by {
                    Grouping::Total => vec![String::new()],
                    Grouping::Theme => record.themes.clone(),
                    Grouping::Day => vec![date.to_string()],
                    Grouping::Week => vec![date.strftime("%G-W%V").to_string()],
                    Grouping::Month => vec![date.strftime("%Y-%m").to_string()],
                };
                for group in groups {
                    tallies.entry((record.variant, by, group)).or_default().add(record);
                }
            }
        }
        Ok(tallies)
    }
}

impl Grouping {
    fn name(self) -> &'static str {
        match self {
            Grouping::Total => "total",
            Grouping::Theme => "theme",
            Grouping::Day => "day",
            Grouping::Week => "week",
            Grouping::Month => "month",
        }
    }
}

#[derive(Default)]
struct Tally {
    solved: u32,
    hinted: u32,
    failed: u32,
    seconds: f64,
    repeats: u32,
    repeats_solved: u32,
    /// After the last puzzle.
    rating: Option<f64>,
}

impl Tally {
    fn attempts(&self) -> u32 {
        self.solved + self.hinted + self.failed
    }

    fn add(&mut self, record: &Record) {
        self.rating = record.rating.or(self.rating);
        if matches!(record.occasion, Occasion::Review | Occasion::Practice) {
            self.repeats += 1;
            self.repeats_solved += u32::from(record.outcome == Outcome::Solved);
            return;
        }
        self.seconds += record.seconds;
        *match record.outcome {
            Outcome::Solved => &mut self.solved,
            Outcome::Hinted => &mut self.hinted,
            Outcome::Failed => &mut self.failed,
        } += 1;
    }
}
