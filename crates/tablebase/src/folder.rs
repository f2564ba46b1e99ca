//! The tables of every variant in one folder.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use damier_rules::Variant;

use crate::{Error, Tablebases, format::Folder, version::Contents};

/// Opens each variant's tables when they are first asked for. The default has no tables.
#[derive(Debug, Default)]
pub struct TablebaseFolder {
    path: Option<PathBuf>,
    opened: Mutex<HashMap<Variant, Option<Arc<Tablebases>>>>,
}

impl TablebaseFolder {
    /// The tables in a folder, which need not exist. Nothing is read yet.
    pub fn new(path: impl Into<PathBuf>) -> TablebaseFolder {
        TablebaseFolder { path: Some(path.into()), opened: Mutex::default() }
    }

    /// The folder, unless this is the default.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The files of a variant's tables, sound or not.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn files(&self, variant: Variant) -> Result<Vec<PathBuf>, Error> {
        let Some(path) = &self.path else { return Ok(Vec::new()) };
        let folder = Folder::new(path, variant);
        let materials = folder.materials()?.into_keys();
        let files = materials
            .flat_map(|material| Contents::BOTH.map(|contents| folder.file(material, contents)));
        Ok(files.filter(|file| file.exists()).collect())
    }

    /// A variant's tables, or `None` if there are none.
    ///
    /// # Errors
    /// As [`Tablebases::open`].
    pub fn get(&self, variant: Variant) -> Result<Option<Arc<Tablebases>>, Error> {
        let Some(path) = &self.path else { return Ok(None) };
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = opened.get(&variant) {
            return Ok(tables.clone());
        }
        let tables = Tablebases::open(path, variant)?;
        let tables = (tables.max_pieces() > 0).then(|| Arc::new(tables));
        opened.insert(variant, tables.clone());
        Ok(tables)
    }
}
