//! Folders of tables, and positions to look up in them.

use std::{collections::BTreeMap, fs, path::Path};

use damier_rules::{Position, Side, SquareSet, Variant};
use damier_tablebase::{Build, Built, Selection, Tablebases, check_variant};
use tempfile::TempDir;

/// The variants that have tables.
pub fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|&variant| check_variant(variant).is_ok())
}

pub fn build_in(root: &Path, variant: Variant, pieces: u32) -> Built {
    Build::new(root, variant, Selection::up_to(pieces)).run(&|_| {}).unwrap()
}

pub fn build(variant: Variant, pieces: u32) -> TempDir {
    build_selection(variant, Selection::up_to(pieces))
}

pub fn build_selection(variant: Variant, selection: Selection) -> TempDir {
    let root = TempDir::new().unwrap();
    Build::new(root.path(), variant, selection).run(&|_| {}).unwrap();
    root
}

pub fn open(root: &TempDir, variant: Variant) -> Tablebases {
    Tablebases::open(root.path(), variant).unwrap()
}

/// The contents of every file in a variant's folder, by name.
pub fn files(root: &TempDir, variant: Variant) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(root.path().join(variant.name())).unwrap().map(Result::unwrap);
    entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect()
}

/// A position in which each side has a piece.
pub fn random_position(random: &mut fastrand::Rng, variant: Variant, pieces: usize) -> Position {
    let mut squares: Vec<_> = variant.squares().collect();
    loop {
        random.shuffle(&mut squares);
        let (white, black) = squares[..pieces].split_at(random.usize(1..pieces));
        let kings: SquareSet =
            squares[..pieces].iter().copied().filter(|_| random.bool()).collect();
        let [white, black] = [white, black].map(|side| side.iter().copied().collect());
        if let Ok(position) =
            Position::new(variant, Side::BOTH[random.usize(..2)], white, black, kings)
        {
            return position;
        }
    }
}
