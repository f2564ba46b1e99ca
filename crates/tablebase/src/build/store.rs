//! The finished tables that are kept in memory.

use std::sync::Arc;

use damier_rules::Material;
use rustc_hash::FxHashMap;

use super::plan::{Step, with_captures};
use crate::{
    Error,
    format::Folder,
    solve::{Solvable, Successors, Table},
};

/// Loads tables when they are needed, and keeps them while memory allows.
pub struct Store<'a, C> {
    folder: &'a Folder,
    tables: FxHashMap<Material, Arc<Table<C>>>,
}

impl<'a, C: Solvable> Store<'a, C> {
    pub fn new(folder: &'a Folder) -> Store<'a, C> {
        Store { folder, tables: FxHashMap::default() }
    }

    /// Drops the tables that no step reads, and then those read last, until the ones that are kept
    /// only for the `later` steps take at most `spare` bytes.
    pub fn make_room(&mut self, step: &Step, later: &[Step], mut spare: u64) {
        let next_read =
            |material: &Material| later.iter().position(|step| step.reads.contains(material));
        let idle = self.tables.keys().filter(|material| !step.reads.contains(material));
        let mut idle: Vec<_> = idle.map(|&material| (next_read(&material), material)).collect();
        idle.sort();
        for (next_read, material) in idle {
            let bytes = Table::<C>::bytes(&self.folder.layout(material));
            match next_read.and(spare.checked_sub(bytes)) {
                Some(left) => spare = left,
                None => drop(self.tables.remove(&material)),
            }
        }
    }

    /// Brings tables into memory, with those needed to work out their captures.
    pub fn load(&mut self, materials: &[Material]) -> Result<(), Error> {
        let absent: Vec<_> =
            materials.iter().copied().filter(|&material| !self.holds(material)).collect();
        for material in with_captures(&absent) {
            if !self.holds(material) {
                let table = Table::load(&self.folder.open(material)?, &self.successors(material))?;
                self.insert(Arc::new(table));
            }
        }
        Ok(())
    }

    pub fn holds(&self, material: Material) -> bool {
        self.tables.contains_key(&material)
    }

    pub fn insert(&mut self, table: Arc<Table<C>>) {
        self.tables.insert(table.shape.layout.material, table);
    }

    /// A table that has been loaded.
    pub fn table(&self, material: Material) -> &Table<C> {
        &self.tables[&material]
    }

    pub fn successors(&self, material: Material) -> Successors<'_, C> {
        Successors::new(&self.folder.layout(material), self.tables.values().map(Arc::as_ref))
    }
}
