//! Engines with their tablebases, for whichever variant comes up.

use std::{
    collections::BTreeSet,
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use anyhow::Result;
use damier_engine::Engine;
use damier_rules::Variant;
use damier_tablebase::TablebaseFolder;

use super::{
    engine::options::{EngineArgs, Engines},
    tablebase::folder::TablebaseArgs,
};
use crate::console;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    #[command(flatten)]
    engine: EngineArgs,

    #[command(flatten)]
    tablebases: TablebaseArgs,
}

impl SearchArgs {
    /// The files that an output must not overwrite: the command's inputs, and the weights.
    pub fn files(&self, inputs: &[PathBuf]) -> Vec<PathBuf> {
        [inputs, self.engine.files()].concat()
    }

    /// Engines with hash tables of this size, unless `--hash` is given.
    pub fn engines(&self, hash_megabytes: usize) -> Result<EngineFactory<'_>> {
        let (engines, tables) = (self.engine.load()?, self.tablebases.open()?);
        Ok(EngineFactory { args: self, engines, tables, hash_megabytes, used: Mutex::default() })
    }

    /// Engines for proofs whose longest search has this many nodes.
    pub fn provers(&self, nodes: u64) -> Result<EngineFactory<'_>> {
        self.engines(damier_puzzles::hash_megabytes(nodes))
    }
}

pub struct EngineFactory<'a> {
    args: &'a SearchArgs,
    engines: Engines,
    tables: TablebaseFolder,
    hash_megabytes: usize,
    used: Mutex<BTreeSet<Variant>>,
}

impl EngineFactory<'_> {
    pub fn engine(&self, variant: Variant) -> Result<Engine> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner).insert(variant);
        Ok(self.engines.engine(variant, self.tables.get(variant)?, self.hash_megabytes))
    }

    /// Says how to build the tables that would have helped, for at most so many variants.
    pub fn suggest_tablebases(self, most: usize) {
        let used = self.used.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter();
        let hints = used.filter_map(|variant| self.args.tablebases.hint(&self.tables, variant));
        hints.take(most).for_each(console::note);
    }
}
