//! Looking up positions in the finished tables that a material leads to.

use damier_rules::{Material, Side};

use super::{Cell, Shelf, Table};
use crate::index::{Layout, Placement};

/// The tables of the materials that one move can reach, by material.
pub struct Successors<'a, C> {
    /// Of the material that leads to them.
    pub layout: Layout,
    pub shelf: &'a Shelf<C>,
    /// One more than the most white kings, black men and black kings.
    limits: [usize; 3],
    /// A table, and whether it is of the mirror image.
    entries: Vec<Option<(&'a Table<C>, bool)>>,
    won: C,
}

impl<'a, C: Cell> Successors<'a, C> {
    /// The shelf must have every table that will be asked for.
    pub fn new(layout: &Layout, shelf: &'a Shelf<C>) -> Self {
        let Material { white_men, white_kings, black_men, black_kings } = layout.material;
        let most = Material {
            white_kings: white_kings + 1,
            black_kings: black_kings + 1,
            ..layout.material
        };
        let limits =
            [most.white_kings, black_men, most.black_kings].map(|most| usize::from(most) + 1);
        let entries = vec![None; (usize::from(white_men) + 1) * limits.iter().product::<usize>()];
        let mut successors = Successors { layout: *layout, shelf, limits, entries, won: C::WON };
        for table in shelf.tables.values() {
            let stored = table.shape.layout.material;
            for (material, is_mirrored) in [(stored.swapped(), true), (stored, false)] {
                let fits = |side| {
                    material.men(side) <= most.men(side) && material.kings(side) <= most.kings(side)
                };
                if Side::BOTH.into_iter().all(fits) {
                    let key = successors.key(material);
                    successors.entries[key] = Some((table, is_mirrored));
                }
            }
        }
        successors
    }

    /// Whether any of the tables holds [`Cell::LIMIT`].
    pub fn reach_limit(&self) -> bool {
        self.entries.iter().flatten().any(|(table, _)| table.reaches_limit())
    }

    #[inline(always)]
    fn key(&self, material: Material) -> usize {
        let white =
            usize::from(material.white_men) * self.limits[0] + usize::from(material.white_kings);
        (white * self.limits[1] + usize::from(material.black_men)) * self.limits[2]
            + usize::from(material.black_kings)
    }

    /// The table of a material, and whether the board must be turned to read it. There is none where
    /// a side has no pieces.
    #[inline(always)]
    pub fn table(&self, material: Material, turn: Side) -> Option<(&'a Table<C>, bool)> {
        let (table, is_mirrored) = self.entries[self.key(material)]?;
        Some((table, is_mirrored || !table.shape.layout.stored_turns().contains(&turn)))
    }

    /// Stands for the table of a material in which the side to move has no pieces.
    pub fn won(&self) -> &[C] {
        std::slice::from_ref(&self.won)
    }

    #[inline(always)]
    pub fn cell(&self, placement: &Placement, turn: Side) -> C {
        match self.table(placement.material(), turn) {
            None => C::WON,
            Some((table, false)) => table.cell(self.shelf, turn, placement),
            Some((table, true)) => {
                table.cell(self.shelf, !turn, &placement.flipped(self.layout.geometry))
            }
        }
    }
}
