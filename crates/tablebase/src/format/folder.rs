//! The names of table files.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use damier_rules::{Material, Side, Variant};

use super::TableFile;
use crate::{
    Error,
    index::{Geometry, Layout, MAX_PIECES, stored_material},
    version::Contents,
};

/// The folder of one variant's tables.
#[derive(Clone, Debug)]
pub struct Folder {
    pub path: PathBuf,
    pub variant: Variant,
}

impl Folder {
    pub fn new(root: &Path, variant: Variant) -> Folder {
        Folder { path: root.join(variant.name()), variant }
    }

    pub fn file_name(material: Material, contents: Contents) -> String {
        format!("{material}.{}", contents.ending())
    }

    pub fn file(&self, material: Material, contents: Contents) -> PathBuf {
        self.path.join(Folder::file_name(material, contents))
    }

    /// Whether a table is there, with at least these contents.
    pub fn has(&self, material: Material, least: Contents) -> bool {
        Contents::BOTH
            .iter()
            .any(|&contents| contents >= least && self.file(material, contents).exists())
    }

    pub fn layout(&self, material: Material) -> Layout {
        Layout::new(Geometry::of(self.variant), material)
    }

    /// Reads and checks the header of a table: the one with distances, if it is there.
    pub fn open(&self, material: Material) -> Result<TableFile, Error> {
        let contents = if self.has(material, Contents::Distances) {
            Contents::Distances
        } else {
            Contents::Results
        };
        TableFile::open(self.file(material, contents), self.layout(material), contents)
    }

    /// The materials that have a file, with the most that one holds. Other names are ignored.
    pub fn materials(&self) -> Result<BTreeMap<Material, Contents>, Error> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(BTreeMap::new()),
            entries => entries.map_err(Error::io(&self.path))?,
        };
        let mut tables = Vec::new();
        for entry in entries {
            let name = entry.map_err(Error::io(&self.path))?.file_name();
            tables.extend(name.to_str().and_then(table_named));
        }
        tables.sort();
        Ok(tables.into_iter().collect())
    }
}

fn table_named(name: &str) -> Option<(Material, Contents)> {
    let material: Material = name.split_once('.')?.0.parse().ok()?;
    let has_table =
        material.total() <= MAX_PIECES && Side::BOTH.iter().all(|&side| material.pieces(side) > 0);
    let is_named = |&contents: &Contents| {
        has_table && name == Folder::file_name(stored_material(material), contents)
    };
    Contents::BOTH.into_iter().find(is_named).map(|contents| (material, contents))
}
