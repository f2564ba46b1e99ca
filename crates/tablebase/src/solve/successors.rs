//! Looking up positions in the finished tables that a material leads to.

use damier_rules::{Material, Side};

use super::{Cell, Lanes, Line, Shelf, Table};
use crate::index::{Layout, Placement, Squares};

/// The tables of the materials that one move can reach, by material.
pub struct Successors<'a, C> {
    /// Of the material that leads to them.
    pub layout: Layout,
    pub shelf: &'a Shelf<C>,
    /// One more than the most white kings, black men and black kings.
    limits: [usize; 3],
    /// A table, and whether it is of the mirror image. There is none where a side has no pieces.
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

    #[inline(always)]
    pub fn cell(&self, placement: &Placement, turn: Side) -> C {
        let Some((table, is_mirrored)) = self.entries[self.key(placement.material())] else {
            return C::WON;
        };
        let (placement, turn) = match is_mirrored {
            true => (placement.flipped(self.layout.geometry), !turn),
            false => (*placement, turn),
        };
        table.cell(self.shelf, turn, &placement)
    }

    /// The positions made by adding a king of `owner` to `rest`.
    #[inline(always)]
    pub fn line(&self, rest: &Placement, owner: Side, turn: Side) -> Line<'_, C> {
        let added = if owner == Side::White { self.limits[1] * self.limits[2] } else { 1 };
        let Some((table, is_mirrored)) = self.entries[self.key(rest.material()) + added] else {
            return Line::constant(&self.won);
        };
        let geometry = self.layout.geometry;
        let (rest, owner, turn) = match is_mirrored {
            true => (rest.flipped(geometry), !owner, !turn),
            false => (*rest, owner, turn),
        };
        let line = table.line(self.shelf, turn, &rest, owner);
        if is_mirrored { line.turned(geometry.squares) } else { line }
    }

    /// The `wanted` lanes of the row that fixes these pieces. The others may hold anything.
    #[inline(always)]
    pub fn row<L: Lanes<Cell = C>>(
        &self,
        lanes: L,
        fixed: &Placement,
        turn: Side,
        wanted: Squares,
    ) -> L::Row {
        match L::WIDTH {
            1 => lanes.splat(self.cell(fixed, turn)),
            _ => self.line(fixed, Side::Black, turn).row(lanes, wanted),
        }
    }
}
