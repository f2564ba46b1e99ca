//! `damier train report`.

use std::collections::BTreeMap;

use anyhow::Result;
use damier_puzzles::training::{Group, Grouping, Statistics};
use damier_report::training::{write_class, write_profile};
use damier_rules::Variant;

use super::profile::{Profile, ProfileArgs};
use crate::{commands::keyword::one_of, console, exit::Status, output::OutputArgs};

/// Show your success by theme and over time
///
/// Only first attempts count as solved, hinted or failed. Reviews and practice are counted apart, as
/// repeats.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier train report --profile \"Player A\" --by theme -o themes.csv
  damier train report --all-profiles")]
pub struct Args {
    /// What a row stands for; several may be given, separated by commas [default:
    /// total,theme,week, or total for a class]
    #[arg(long, value_name = "UNIT", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(Grouping::ALL, Grouping::name))]
    by: Vec<Grouping>,

    /// Report on the whole class, and on the puzzles that most of it failed
    #[arg(long, conflicts_with = "profile")]
    all_profiles: bool,

    /// Report on one variant [default: each]
    #[arg(long)]
    variant: Option<Variant>,

    #[command(flatten)]
    profile: ProfileArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut profile = self.profile.open()?;
        let known = profile.named(profile.history.profiles())?;
        let (format, sink) =
            (self.output.format()?, self.output.open(std::slice::from_ref(&profile.path))?);
        if self.all_profiles {
            let mut class = Vec::new();
            for name in known {
                profile.history.switch_to(&name);
                class.push((name, self.groups(&profile, &[Grouping::Total])?));
            }
            let mut hard = profile.named(profile.history.hard_puzzles())?;
            hard.retain(|it| self.is_wanted(it.puzzle.variant()));
            write_class(sink, format, &class, &hard)?;
            if class.is_empty() {
                console::note(
                    "No profile has a history yet; `damier train import` takes homework in.",
                );
            }
            return Ok(Status::Success);
        }
        let groups = self.groups(&profile, &[Grouping::Total, Grouping::Theme, Grouping::Week])?;
        write_profile(sink, format, &groups)?;
        if groups.is_empty() {
            let others = match known.join(", ") {
                names if names.is_empty() => names,
                names => format!(" Profiles with a history: {names}."),
            };
            let name = profile.history.profile();
            console::note(format_args!("The profile \"{name}\" has no such attempts yet.{others}"));
        }
        Ok(Status::Success)
    }

    fn groups(&self, profile: &Profile, usual: &[Grouping]) -> Result<BTreeMap<Group, Statistics>> {
        let mut records = profile.named(profile.history.records())?;
        records.retain(|record| self.is_wanted(record.variant));
        Ok(Statistics::by_group(&records, if self.by.is_empty() { usual } else { &self.by }))
    }

    fn is_wanted(&self, variant: Variant) -> bool {
        self.variant.is_none_or(|wanted| wanted == variant)
    }
}
