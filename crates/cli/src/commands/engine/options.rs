//! The flags of every command that searches.

use std::{path::PathBuf, sync::Arc};

use crate::commands::flags;
use anyhow::{Result, bail};
use damier_engine::{Engine, Evaluation};
use damier_rules::Variant;
use damier_tablebase::Tablebases;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct EngineArgs {
    /// Weights from `damier engine learn`, used for their variant; may be given once per variant
    #[arg(long, value_name = "FILE")]
    weights: Vec<PathBuf>,

    /// The size of each transposition table, in megabytes [default: suits the job]
    #[arg(long, value_name = "MB", value_parser = flags::megabytes())]
    hash: Option<usize>,
}

impl EngineArgs {
    pub fn files(&self) -> &[PathBuf] {
        &self.weights
    }

    /// Reads the weights, so that a bad file is reported before any work starts.
    pub fn load(&self) -> Result<Engines> {
        let mut evaluations: Vec<Evaluation> = Vec::new();
        for path in &self.weights {
            let evaluation = Evaluation::load(path)?;
            if evaluations.iter().any(|earlier| earlier.variant() == evaluation.variant()) {
                bail!("--weights is given twice for {} draughts", evaluation.variant());
            }
            evaluations.push(evaluation);
        }
        Ok(Engines { evaluations, hash_megabytes: self.hash })
    }
}

/// Makes engines as the flags describe them.
#[derive(Clone, Debug)]
pub struct Engines {
    evaluations: Vec<Evaluation>,
    hash_megabytes: Option<usize>,
}

impl Engines {
    /// The user's weights for the variant, or else the built-in ones.
    pub fn evaluation(&self, variant: Variant) -> Evaluation {
        let own = self.evaluations.iter().find(|evaluation| evaluation.variant() == variant);
        own.cloned().unwrap_or_else(|| Evaluation::built_in(variant))
    }

    /// Fails if weights were given and none are for the one variant that a command plays.
    pub fn require(&self, variant: Variant) -> Result<()> {
        match self.evaluations.first() {
            Some(other) if self.evaluations.iter().all(|own| own.variant() != variant) => {
                bail!("the weights are for {} draughts, not {variant}", other.variant())
            }
            _ => Ok(()),
        }
    }

    /// A one-thread engine. `usual_hash` is its table's size in megabytes unless `--hash` is given.
    pub fn engine(
        &self,
        variant: Variant,
        tablebases: Option<Arc<Tablebases>>,
        usual_hash: usize,
    ) -> Engine {
        Engine::new(variant)
            .with_evaluation(self.evaluation(variant))
            .with_tablebases(tablebases)
            .with_hash(self.hash_megabytes.unwrap_or(usual_hash))
    }
}
