//! Which tables there are, what each depends on, and what it takes to build.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use damier_rules::{Material, Side, Variant};

use super::memory;
use crate::{
    Error, Scope, Selection,
    format::{Folder, Header},
    index::{Geometry, Layout, MAX_PIECES, stored_material},
    solve::{Cell, Outcome},
    version::{Contents, Version},
};

/// One table to build.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The material that names the table. It serves the mirror image too.
    pub material: Material,
    /// The file, within the folder of all tables.
    pub file: PathBuf,
    /// The positions, with White to move, of the material and of its mirror image.
    pub positions: u64,
    /// The tables that one move can lead to.
    pub depends_on: Vec<Material>,
    /// The tables that are read to build it: those that it depends on, and all that their captures
    /// lead to. Each comes after those that it needs.
    pub reads: Vec<Material>,
    /// The bytes of memory with which it is built quickly, on the present number of threads. With
    /// distances it is about twice as much if wins turn out to be longer than 253 plies.
    pub memory: u64,
    /// The fewest with which it can be built, at the cost of reading parts of tables again.
    pub least_memory: u64,
    /// A generous estimate of the bytes of the file.
    pub disk: u64,
}

/// The tables of a selection, each after those that it depends on.
///
/// # Errors
/// If the variant can have no tables, or the selection holds none.
pub fn plan(variant: Variant, selection: impl Into<Selection>) -> Result<Vec<Step>, Error> {
    let selection = selection.into();
    let step = if selection.contents == Contents::Results {
        Step::new::<Outcome>
    } else {
        Step::new::<u8>
    };
    Ok(materials(variant, selection)?.into_iter().map(|material| step(variant, material)).collect())
}

/// Refuses a variant in which a placement of the pieces has no single value.
///
/// # Errors
/// For Frisian draughts.
pub fn check_variant(variant: Variant) -> Result<(), Error> {
    match variant.rules().king_streak_limit {
        Some(_) => Err(Error::Unsupported(variant)),
        None => Ok(()),
    }
}

pub(crate) fn materials(variant: Variant, selection: Selection) -> Result<Vec<Material>, Error> {
    check_variant(variant)?;
    match selection.scope {
        Scope::Material(material) if has_bare_side(material) => Err(Error::BareSide(material)),
        Scope::Material(material) if material.total() > MAX_PIECES => {
            Err(Error::PieceCount(material.total()))
        }
        Scope::Material(material) => {
            Ok(in_order([material].into_iter().filter(|&it| selection.contains(it))))
        }
        Scope::Pieces(pieces @ 2..=MAX_PIECES) => {
            let most = pieces as u8 - 1;
            let sides = || up_to(most, most).filter(|(men, kings)| men + kings <= most);
            let all = sides().flat_map(|white| sides().map(move |black| material_of(white, black)));
            Ok(in_order(all.filter(|&material| selection.contains(material))))
        }
        Scope::Pieces(pieces) => Err(Error::PieceCount(pieces)),
    }
}

impl Step {
    /// Whether the folder of all tables has this one, or one that holds more.
    pub fn is_built(&self, dir: &Path) -> bool {
        let file = dir.join(&self.file);
        file.is_file() || file.with_extension(Contents::Distances.ending()).is_file()
    }

    pub(crate) fn new<C: Cell>(variant: Variant, material: Material) -> Step {
        let layout = Layout::new(Geometry::of(variant), material);
        let (depends_on, reads) = (after_a_move(material), tables_read(material));
        let positions = layout.positions() * layout.stored_turns().len() as u64;
        let disk = estimated_bytes(&layout, positions, C::CONTENTS);
        let [memory, least_memory] = memory::estimates::<C>(variant, material, &reads);
        Step {
            material,
            file: [variant.name(), &Folder::file_name(material, C::CONTENTS)].iter().collect(),
            positions,
            depends_on,
            reads,
            memory,
            least_memory,
            disk,
        }
    }
}

/// Short kings make long wins, which compress less well.
fn estimated_bytes(layout: &Layout, positions: u64, contents: Contents) -> u64 {
    let per_hundred = match Version::of(layout.material, contents) {
        Version::Distances => 20,
        Version::Results => 5,
        Version::Modelled => 2,
    };
    let per_hundred =
        if layout.geometry.rules.flying_kings { per_hundred } else { 2 * per_hundred };
    Header::data_start(layout, contents) + 1024 + positions / 100 * per_hundred
}

fn after_a_move(material: Material) -> Vec<Material> {
    in_order(after_captures(material).chain(after_crownings(material)))
}

/// The tables that one move leads to, and all those needed to work out their captures.
pub(crate) fn tables_read(material: Material) -> Vec<Material> {
    let mut unexplored = after_a_move(material);
    let mut found: BTreeSet<_> = unexplored.iter().copied().collect();
    while let Some(material) = unexplored.pop() {
        let tables =
            after_captures(material).filter(|&after| !has_bare_side(after)).map(stored_material);
        unexplored.extend(tables.filter(|&table| found.insert(table)));
    }
    in_order(found.into_iter())
}

/// The tables of some materials, each after those that it depends on. Those that divide the pieces
/// alike stay together, since only they read one another.
pub(crate) fn in_order(materials: impl Iterator<Item = Material>) -> Vec<Material> {
    let mut tables: Vec<_> =
        materials.filter(|&material| !has_bare_side(material)).map(stored_material).collect();
    tables.sort_by_key(|&material| {
        let weaker = material.pieces(Side::White).min(material.pieces(Side::Black));
        (material.total(), weaker, material.white_men + material.black_men, material)
    });
    tables.dedup();
    tables
}

/// What is left after either side takes something, with or without being crowned.
fn after_captures(material: Material) -> impl Iterator<Item = Material> {
    [material, material.swapped()].into_iter().flat_map(|before| {
        let left = up_to(before.black_men, before.black_kings);
        let taken =
            left.map(move |black| material_of((before.white_men, before.white_kings), black));
        taken
            .filter(move |&after| after != before)
            .flat_map(|after| [Some(after), crowned(after)])
            .flatten()
    })
}

fn after_crownings(material: Material) -> impl Iterator<Item = Material> {
    [material, material.swapped()].into_iter().filter_map(crowned)
}

/// With one of White's men crowned.
fn crowned(material: Material) -> Option<Material> {
    let white_men = material.white_men.checked_sub(1)?;
    Some(Material { white_men, white_kings: material.white_kings + 1, ..material })
}

fn has_bare_side(material: Material) -> bool {
    Side::BOTH.iter().any(|&side| material.pieces(side) == 0)
}

/// Every pair of at most so many men and kings.
fn up_to(men: u8, kings: u8) -> impl Iterator<Item = (u8, u8)> {
    (0..=men).flat_map(move |men| (0..=kings).map(move |kings| (men, kings)))
}

fn material_of((white_men, white_kings): (u8, u8), (black_men, black_kings): (u8, u8)) -> Material {
    Material { white_men, white_kings, black_men, black_kings }
}
