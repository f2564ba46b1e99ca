//! `damier tablebase build`.

use std::{num::NonZeroU32, time::Instant};

use anyhow::{Result, anyhow};
use damier_tablebase::{Build, Error};

use super::{
    options::{Location, MemoryArgs, SelectionArgs, size},
    progress,
};
use crate::{console, exit::Status};

/// Build the tables that are missing
///
/// Finished tables are skipped, so a build that was stopped goes on where it was, and a larger
/// --pieces extends a smaller set. Several processes may build in one folder.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    damier tablebase build --variant russian --pieces 5\n  \
    damier tablebase build --variant english --pieces 8 --max-side 4 --results-only\n  \
    damier tablebase build --variant english --material 3k-3k --dir tables --memory 2GB")]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    limits: MemoryArgs,

    /// Stop after the Kth of N shares of the slices of --material; the next stage goes on from there
    #[arg(long, value_name = "K/N", value_parser = stage, default_value = "1/1", requires = "material")]
    #[arg(hide_default_value = true)]
    stage: [NonZeroU32; 2],
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (folder, variant) = (self.location.folder()?, self.location.variant);
        let [stage, stages] = self.stage;
        let build = Build::new(&folder, variant, self.selection.required()?)
            .memory(self.limits.memory)
            .stage(stage, stages);
        let started = Instant::now();
        let built = build.run(&progress::bar("Building")).map_err(with_advice)?;
        let folder = folder.join(variant.name());
        let finished = console::count(built.skipped, "finished table");
        if built.resumed > 0 {
            console::note(format_args!(
                "Went on after {} that were saved.",
                console::count(built.resumed, "position")
            ));
        }
        if built.unfinished > 0 {
            console::note(format_args!(
                "Stage {stage} of {stages} is saved in {}.",
                folder.display()
            ));
            return Ok(Status::Success);
        }
        if built.tables == 0 {
            console::note(format_args!("Nothing to build: {finished} in {}.", folder.display()));
            return Ok(Status::Success);
        }
        console::note(format_args!(
            "Built {} in {}: {}, {}, {:.1} s{}.",
            console::count(built.tables, "table"),
            folder.display(),
            console::count(built.positions, "position"),
            size(built.bytes),
            started.elapsed().as_secs_f64(),
            if built.skipped > 0 { format!("; skipped {finished}") } else { String::new() },
        ));
        Ok(Status::Success)
    }
}

fn stage(text: &str) -> Result<[NonZeroU32; 2], &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(stage, stages)| Some([stage.parse().ok()?, stages.parse().ok()?]));
    numbers
        .filter(|[stage, stages]| stage <= stages)
        .ok_or("write K/N with K from 1 to N, as in 2/8")
}

fn with_advice(error: Error) -> anyhow::Error {
    match error {
        Error::NotEnoughMemory { .. } => {
            anyhow!(
                "{error}; allow more with --memory, lower the need with --results-only, or see what fits with `damier tablebase plan`"
            )
        }
        Error::MissingTables { material, .. } => {
            anyhow!("{error}; build those first, or use --pieces {} alone", material.total())
        }
        _ => error.into(),
    }
}
