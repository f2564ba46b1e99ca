//! Engines with their tablebases, for whichever variant comes up.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use damier_engine::Engine;
use damier_rules::Variant;

use crate::{
    commands::{
        engine::options::{EngineArgs, Engines},
        tablebase::folder::{Shelf, TablebaseArgs},
    },
    console,
};

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Search")]
pub struct WorkshopArgs {
    #[command(flatten)]
    tablebases: TablebaseArgs,

    #[command(flatten)]
    engine: EngineArgs,
}

impl WorkshopArgs {
    /// The files that an output must not overwrite: the command's inputs, and the weights.
    pub fn files(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        [inputs, self.engine.files()].concat()
    }

    /// `nodes` is the size of the longest search, which the transposition table is to suit.
    pub fn open(&self, nodes: u64) -> Result<Workshop> {
        Ok(Workshop {
            engines: self.engine.load()?,
            shelf: self.tablebases.open(),
            hash_megabytes: (nodes / 250_000).clamp(1, 256) as usize,
            variants: Mutex::default(),
        })
    }
}

pub struct Workshop {
    engines: Engines,
    shelf: Shelf,
    hash_megabytes: usize,
    variants: Mutex<BTreeSet<Variant>>,
}

impl Workshop {
    pub fn engine(&self, variant: Variant) -> Result<Engine> {
        self.variants.lock().unwrap_or_else(PoisonError::into_inner).insert(variant);
        Ok(self.engines.engine(variant, self.shelf.get(variant)?, self.hash_megabytes))
    }

    /// Says how to build the tables that would have helped.
    pub fn finish(self) {
        let variants = self.variants.into_inner().unwrap_or_else(PoisonError::into_inner);
        for hint in variants.into_iter().filter_map(|variant| self.shelf.hint(variant)) {
            console::note(hint);
        }
    }
}
