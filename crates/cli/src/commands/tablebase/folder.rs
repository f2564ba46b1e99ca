//! Where tables are kept, and how other commands find them.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result, ensure};
use damier_rules::{Board, Variant};
use damier_tablebase::{Tablebases, check_variant};

use crate::commands::data_folder;

/// `DAMIER_TABLEBASES`, or else a folder within the user's data folder, if there is one.
pub fn default_folder() -> Option<PathBuf> {
    match std::env::var_os("DAMIER_TABLEBASES") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(data_folder()?.join("tablebases")),
    }
}

/// The flags of a command that uses tables if it finds them.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct TablebaseArgs {
    /// The folder of endgame tables [default: DAMIER_TABLEBASES, or your data folder]
    #[arg(long, value_name = "DIR")]
    tablebases: Option<PathBuf>,

    /// Use no endgame tables
    #[arg(long, conflicts_with = "tablebases")]
    no_tablebases: bool,
}

impl TablebaseArgs {
    /// Chooses the folder. Nothing in it is read yet.
    pub fn open(&self) -> Shelf {
        let folder = self.tablebases.clone().or_else(default_folder);
        Shelf {
            folder: folder.filter(|_| !self.no_tablebases),
            is_named: self.tablebases.is_some(),
            opened: Mutex::default(),
        }
    }
}

/// The tables of every variant, each set opened when first asked for.
#[derive(Debug)]
pub struct Shelf {
    folder: Option<PathBuf>,
    is_named: bool,
    opened: Mutex<HashMap<Variant, Option<Arc<Tablebases>>>>,
}

impl Shelf {
    /// A variant's tables, or `None` if there are none or they are turned off.
    pub fn get(&self, variant: Variant) -> Result<Option<Arc<Tablebases>>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = opened.get(&variant) {
            return Ok(tables.clone());
        }
        ensure!(
            !self.is_named || folder.is_dir(),
            "--tablebases {}: there is no such folder",
            folder.display()
        );
        let tables = Tablebases::open(folder, variant)?;
        let tables = (tables.max_pieces() > 0).then(|| Arc::new(tables));
        opened.insert(variant, tables.clone());
        Ok(tables)
    }

    /// A variant's tables, for a command that cannot do without.
    pub fn require(&self, variant: Variant) -> Result<Arc<Tablebases>> {
        check_variant(variant)?;
        let fallback = || format!("this command needs {variant} endgame tables");
        self.get(variant)?.with_context(|| self.hint(variant).unwrap_or_else(fallback))
    }

    /// One line on how to build a variant's tables, if they are wanted, possible and missing.
    pub fn hint(&self, variant: Variant) -> Option<String> {
        let folder = self.folder.as_ref()?;
        if check_variant(variant).is_err() || !matches!(self.get(variant), Ok(None)) {
            return None;
        }
        let command =
            build_command(variant, quick_pieces(variant), self.is_named.then_some(folder));
        Some(format!("no {variant} endgame tables found; to build some in seconds: {command}"))
    }
}

/// The most pieces whose tables take only seconds to build.
pub fn quick_pieces(variant: Variant) -> u32 {
    if variant.board() == Board::Ten { 4 } else { 5 }
}

/// The command line that builds tables, in the default folder or in `folder`.
pub fn build_command(variant: Variant, pieces: u32, folder: Option<&Path>) -> String {
    let command = format!("damier tablebase build --variant {variant} --pieces {pieces}");
    let Some(folder) = folder.map(|folder| folder.to_string_lossy()) else { return command };
    // The command prompt of Windows knows only double quotes.
    let quoted = if cfg!(windows) {
        format!("\"{folder}\"").into()
    } else {
        shlex::try_quote(&folder).unwrap_or_default()
    };
    format!("{command} --dir {quoted}")
}
