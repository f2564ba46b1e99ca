//! `damier tablebase plan`.

use anyhow::Result;
use damier_rules::Material;
use damier_tablebase::{Step, plan};

use super::options::{Location, SelectionArgs, size};
use crate::{
    console,
    exit::Status,
    output::{Format, OutputArgs, row},
};

/// List the tables of a build, what each depends on, and the memory and disk that it needs
///
/// Each row is one job for `build --material`, and comes after those that it depends on. In CSV and
/// JSON, sizes are bytes, lists are separated by spaces, and `reads` names every table that the job
/// opens. Memory is for the number of threads that this command is given.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    damier tablebase plan --variant english --pieces 6\n  \
    damier tablebase plan --pieces 6 --threads 8 -o jobs.csv")]
pub struct Args {
    #[command(flatten)]
    location: Location,
    #[command(flatten)]
    selection: SelectionArgs,
    #[command(flatten)]
    output: OutputArgs,
}

const COLUMNS: [&str; 11] = [
    "variant",
    "material",
    "pieces",
    "positions",
    "memory",
    "disk",
    "built",
    "file",
    "depends_on",
    "reads",
    "least_memory",
];
const TABLE_COLUMNS: [&str; 6] = ["material", "positions", "memory", "disk", "built", "depends_on"];

impl Args {
    pub fn run(self) -> Result<Status> {
        let (folder, variant) = (self.location.folder()?, self.location.variant);
        let steps = plan(variant, self.selection.required()?)?;
        let is_built = |step: &Step| step.is_built(&folder);
        let is_table = self.output.format()? == Format::Table;
        let mut rows = self
            .output
            .rows(&self.location.files()?, if is_table { &TABLE_COLUMNS } else { &COLUMNS })?;
        for step in &steps {
            let material = step.material.to_string();
            if is_table {
                let [memory, disk] = [step.memory, step.disk].map(size);
                rows.write(&row![
                    material,
                    step.positions,
                    memory,
                    disk,
                    is_built(step),
                    brief_dependencies(step)
                ])?;
            } else {
                let (pieces, file) = (step.material.total(), step.file.display().to_string());
                rows.write(&row![
                    variant,
                    material,
                    pieces,
                    step.positions,
                    step.memory,
                    step.disk,
                    is_built(step),
                    file,
                    list(&step.depends_on),
                    list(&step.reads),
                    step.least_memory,
                ])?;
            }
        }
        rows.finish()?;
        console::note(summary(&steps.iter().filter(|step| !is_built(step)).collect::<Vec<_>>()));
        Ok(Status::Success)
    }
}

fn list(materials: &[Material]) -> String {
    materials.iter().map(Material::to_string).collect::<Vec<_>>().join(" ")
}

/// Names only the tables of as many pieces, since there are many smaller ones.
fn brief_dependencies(step: &Step) -> String {
    let (equal, smaller): (Vec<Material>, Vec<_>) =
        step.depends_on.iter().partition(|other| other.total() == step.material.total());
    match (equal.len(), smaller.len()) {
        (_, 0) => list(&equal),
        (0, smaller) => format!("{smaller} smaller"),
        (_, smaller) => format!("{} and {smaller} smaller", list(&equal)),
    }
}

fn summary(missing: &[&Step]) -> String {
    let Some(memory) = missing.iter().map(|step| step.memory).max() else {
        return "Nothing is left to build.".to_owned();
    };
    format!(
        "Left to build: {} of {}, which need about {} of disk. \
         The build is quickest with {} of memory, and needs at least {}.",
        console::count(missing.len(), "table"),
        console::count(missing.iter().map(|step| step.positions).sum::<u64>(), "position"),
        size(missing.iter().map(|step| step.disk).sum()),
        size(memory),
        size(missing.iter().map(|step| step.least_memory).max().unwrap_or(memory)),
    )
}
