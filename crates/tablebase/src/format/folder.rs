//! The names of table files.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use damier_rules::{Material, Side, Variant};

use super::TableFile;
use crate::{
    Error,
    index::{Geometry, Layout, MAX_PIECES, stored_material},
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

    pub fn file_name(material: Material) -> String {
        format!("{material}.dtb")
    }

    pub fn file(&self, material: Material) -> PathBuf {
        self.path.join(Folder::file_name(material))
    }

    pub fn layout(&self, material: Material) -> Layout {
        Layout::new(Geometry::of(self.variant), material)
    }

    /// Reads and checks the header of a table.
    pub fn open(&self, material: Material) -> Result<TableFile, Error> {
        TableFile::open(self.file(material), self.layout(material))
    }

    /// The materials that have a file, in no order. Other names are ignored.
    pub fn materials(&self) -> Result<Vec<Material>, Error> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(Error::io(&self.path))?,
        };
        let mut materials = Vec::new();
        for entry in entries {
            let name = entry.map_err(Error::io(&self.path))?.file_name();
            materials.extend(name.to_str().and_then(material_named));
        }
        Ok(materials)
    }
}

fn material_named(name: &str) -> Option<Material> {
    let material: Material = name.strip_suffix(".dtb")?.parse().ok()?;
    let has_table =
        material.total() <= MAX_PIECES && Side::BOTH.iter().all(|&side| material.pieces(side) > 0);
    (has_table && name == Folder::file_name(stored_material(material))).then_some(material)
}
