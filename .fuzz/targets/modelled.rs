//! A table of version 3 whose blocks are any bytes under true checksums. It is probed and verified.

#![no_main]

mod table_file;

use std::{fs, sync::LazyLock};

use damier_rules::{Position, Variant};
use damier_tablebase::{Build, Selection, Tablebases, Verification};

const VARIANTS: [Variant; 2] = [Variant::English, Variant::International];
/// The tables that are changed, with their number of blocks and a position of each.
const TABLES: [(&str, usize, &str); 3] =
    [("1k-1k", 1, "W:WK14:BK27"), ("1m-1k", 2, "B:W22:BK3"), ("1m-1m", 1, "W:W22:B10")];

static FOLDER: LazyLock<tempfile::TempDir> = LazyLock::new(|| {
    let dir = tempfile::tempdir().unwrap();
    for variant in VARIANTS {
        Build::new(dir.path(), variant, Selection::up_to(2).results_only(true))
            .run(&|_| {})
            .unwrap();
    }
    dir
});

libfuzzer_sys::fuzz_target!(|input: (u8, [Vec<u8>; 2])| {
    let (choice, blocks) = (usize::from(input.0), input.1);
    let (variant, (material, count, fen)) = (VARIANTS[choice % 2], TABLES[choice % 3]);
    let path = FOLDER.path().join(format!("{variant}/{material}.wdl"));
    let sound = fs::read(&path).unwrap();
    let header = [&sound[..8], &[3], &sound[9..table_file::HEADER_BYTES]].concat();
    fs::write(&path, table_file::put_together(&header, &blocks[..count])).unwrap();
    let tables = Tablebases::open(FOLDER.path(), variant).unwrap();
    let _ = tables.probe_moves(&Position::from_fen(variant, fen).unwrap());
    let _ = Verification::new(FOLDER.path(), variant).run(&|_| {});
    fs::write(path, sound).unwrap();
});
