//! `puzzles endgames`: mining tablebases.

use anyhow::{Result, ensure};
use clap::value_parser;
use damier_puzzles::{Goal, Studies};
use damier_rules::{Material, Side, Variant};
use damier_tablebase::Tablebases;
use rayon::prelude::*;

use super::{
    choice::{ChoiceArgs, one_of},
    collection::{Collection, PuzzleFormats},
};
use crate::{
    commands::{flags, tablebase::folder::TablebaseArgs},
    console,
    exit::Status,
    output::OutputArgs,
};

const BATCH: u64 = 2_000;
/// After this many positions in a row without a new study, the tables are taken to have no more.
const PATIENCE: u64 = 200_000;

/// Find endings in the tablebases that one move alone wins or saves
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier tablebase build --variant russian --pieces 4
  damier puzzles endgames --variant russian -o endings.csv
  damier puzzles endgames --variant russian --material 2m-2m --goal win --count 12")]
pub struct Args {
    /// The rules
    #[arg(long, default_value = "international")]
    variant: Variant,

    /// The most pieces on the board [default: as many as the tables have]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=12))]
    pieces: Option<u8>,

    /// Only this material, the solver's first: 1k1m-2m is a king and a man against two men
    #[arg(long, conflicts_with = "pieces")]
    material: Vec<Material>,

    /// Chooses the positions that are looked at
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,

    #[command(flatten)]
    tablebases: TablebaseArgs,

    #[command(flatten)]
    choice: ChoiceArgs,

    /// Only wins, or only saves
    #[arg(long, value_parser = one_of(&[Goal::Win, Goal::Draw], Goal::name), ignore_case = true)]
    #[arg(help_heading = "Puzzles")]
    goal: Option<Goal>,

    /// The fewest only-moves in a row
    #[arg(long, value_name = "N", default_value_t = 2, help_heading = "Puzzles")]
    #[arg(value_parser = value_parser!(u8).range(1..=8))]
    decisions: u8,

    /// How many puzzles to find
    #[arg(short = 'n', long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = flags::count(), help_heading = "Puzzles")]
    count: u32,

    #[command(flatten)]
    output: OutputArgs<PuzzleFormats>,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let tables = self.tablebases.open().require(self.variant)?;
        let studies = Studies {
            materials: self.materials(&tables)?,
            goal: self.goal,
            fewest_decisions: self.decisions.into(),
        };
        let mut collection = Collection::open(&self.output, &[], Some(self.count))?;
        self.collect(&studies, &tables, &mut collection)?;
        if !collection.is_full() {
            console::warn(
                "the tables gave no more; try more pieces, fewer --decisions or wider filters",
            );
        }
        collection.finish(&format!("the {} tables", self.variant))?;
        Ok(Status::Success)
    }

    fn materials(&self, tables: &Tablebases) -> Result<Vec<Material>> {
        let (variant, most) = (self.variant, tables.max_pieces());
        let wanted = self.material.iter().map(|material| material.total()).max();
        let wanted = wanted.or(self.pieces.map(u32::from)).unwrap_or(most.max(3));
        ensure!(
            wanted <= most,
            "the {variant} tables go up to {most} pieces; \
             `damier tablebase build --variant {variant} --pieces {wanted}` adds the rest"
        );
        for material in &self.material {
            let has_both = Side::BOTH.iter().all(|&side| material.pieces(side) > 0);
            ensure!(has_both, "--material {material}: each side needs a piece");
        }
        Ok(match self.material[..] {
            [] => Studies::materials_up_to(wanted as u8),
            _ => self.material.clone(),
        })
    }

    fn collect(
        &self,
        studies: &Studies,
        tables: &Tablebases,
        collection: &mut Collection,
    ) -> Result<()> {
        let bar = console::progress("Searching", Some(self.count.into()), "puzzles");
        let (filter, mut next) = (self.choice.filter(), u64::from(self.seed) << 32);
        let mut give_up_at = next + PATIENCE;
        while !collection.is_full() && next < give_up_at {
            let sampled =
                (next..next + BATCH).into_par_iter().map(|seed| studies.sample(tables, seed));
            let before = collection.len();
            for puzzle in sampled.filter_map(Result::transpose).collect::<Result<Vec<_>, _>>()? {
                if filter.accepts(&puzzle) {
                    collection.add(&puzzle)?;
                }
            }
            next += BATCH;
            if collection.len() > before {
                give_up_at = next + PATIENCE;
            }
            bar.set_position(collection.len() as u64);
        }
        Ok(())
    }
}
