//! A build goes on from a journal that has been changed, and must still write the true table.

#![no_main]

use std::{fs, sync::LazyLock};

use damier_rules::Variant;
use damier_tablebase::{Build, Selection, Tablebases};

const JOURNAL: &[u8] =
    include_bytes!("../../tests/cli/fixtures/tables-2/english/1k1m-1k1m.wdl.slices");

/// Every table that the journal's needs, and the bytes of that one.
static SOUND: LazyLock<(tempfile::TempDir, Vec<u8>)> = LazyLock::new(|| {
    let dir = tempfile::tempdir().unwrap();
    Build::new(dir.path(), Variant::English, selection()).run(&|_| {}).unwrap();
    let table = fs::read(dir.path().join("english/1k1m-1k1m.wdl")).unwrap();
    (dir, table)
});

fn selection() -> Selection {
    Selection::up_to(4).results_only(true)
}

libfuzzer_sys::fuzz_target!(|input: (Vec<(u16, u8)>, u16, Vec<u8>)| {
    let ((edits, kept, tail), (dir, sound)) = (input, &*SOUND);
    let mut journal = JOURNAL.to_vec();
    edits.iter().for_each(|&(at, byte)| journal[usize::from(at) % JOURNAL.len()] = byte);
    journal.truncate(kept.into());
    journal.extend(tail);
    let table = dir.path().join("english/1k1m-1k1m.wdl");
    fs::remove_file(&table).unwrap();
    fs::write(table.with_added_extension("slices"), journal).unwrap();
    Build::new(dir.path(), Variant::English, selection()).run(&|_| {}).unwrap();
    Tablebases::open(dir.path(), Variant::English).unwrap();
    assert!(fs::read(table).unwrap() == *sound);
});
