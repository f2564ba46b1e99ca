//! `damier tablebase verify`.

use std::time::Instant;

use anyhow::Result;
use damier_tablebase::{Condition, Verification, Verified};

use super::{
    options::{Location, MemoryArgs, SelectionArgs},
    progress,
};
use crate::{
    console,
    exit::Status,
    output::{Cell, OutputArgs, row},
};

/// Check the checksums of the tables, then every value against its successors
///
/// It checks every table present, unless --pieces or --material says which should be. The exit
/// status is 1 if any is damaged or missing.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    damier tablebase verify --variant russian\n  \
    damier tablebase verify --variant english --pieces 6 --checksums-only")]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    selection: SelectionArgs,

    /// Stop after the checksums, which is enough to test a copy
    #[arg(long)]
    checksums_only: bool,

    /// Check the values of only N random positions of each table
    #[arg(long, value_name = "N", conflicts_with = "checksums_only", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,

    #[command(flatten)]
    limits: MemoryArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let verification = Verification::new(&self.location.folder()?, self.location.variant)
            .select(self.selection.chosen()?)
            .memory(self.limits.memory)
            .sample(self.sample)
            .values(!self.checksums_only);
        let mut rows = self
            .output
            .rows(&self.location.files()?, &["material", "positions", "status", "message"])?;
        let started = Instant::now();
        let tables = verification.run(&progress::bar("Verifying"))?;
        if tables.is_empty() {
            return self.location.no_tables();
        }
        let verdicts: Vec<_> = tables.iter().map(describe).collect();
        for (table, (status, message)) in tables.iter().zip(&verdicts) {
            rows.write(&row![
                Cell::display(table.material),
                table.positions,
                *status,
                message.as_ref()
            ])?;
        }
        rows.finish()?;

        let faults =
            tables.iter().filter(|table| !matches!(table.condition, Condition::Sound)).count();
        let checked = console::count(tables.len(), "table");
        if faults > 0 {
            for table in &tables {
                if let Condition::Faulty(error) = &table.condition {
                    console::error(error);
                }
            }
            console::error(format_args!("{faults} of {checked} did not pass"));
        } else {
            let what = match self.checksums_only {
                true => "every checksum holds".to_owned(),
                false => {
                    let positions = tables
                        .iter()
                        .map(|table| self.sample.unwrap_or(table.positions))
                        .sum::<u64>();
                    let which = if self.sample.is_some() { "random position" } else { "position" };
                    format!("all {} agree with their moves", console::count(positions, which))
                }
            };
            console::note(format_args!(
                "Verified {checked} in {:.1} s: {what}.",
                started.elapsed().as_secs_f64()
            ));
        }
        Ok(Status::data_errors_if(faults > 0))
    }
}

fn describe(table: &Verified) -> (&'static str, Option<String>) {
    match &table.condition {
        Condition::Sound => ("ok", None),
        Condition::Missing => ("missing", Some(format!("there is no {}", table.path.display()))),
        Condition::Faulty(error) => ("damaged", Some(error.to_string())),
        Condition::Unchecked(read) => {
            ("unchecked", Some(format!("its values depend on {read}, which is damaged or missing")))
        }
    }
}
