//! A table is taken apart, changed, and put together with true checksums, so that the changes reach
//! the code behind them. It is then probed, verified and built upon.

#![no_main]

mod table_file;

use std::{fs, path::Path, sync::LazyLock};

use arbitrary::Arbitrary;
use damier_rules::{Material, Position, Variant};
use damier_tablebase::{Build, Selection, Tablebases, Verification};
use table_file::{ENTRY_BYTES, HEADER_BYTES, put_together};

/// The tables that are changed, with a position of each.
const TABLES: [(&str, &str); 3] =
    [("1k-1k", "W:WK14:BK27"), ("1m-1k", "B:W22:BK3"), ("1m-1m", "W:W22:B10")];

#[derive(Arbitrary, Debug)]
struct Input {
    variant: u8,
    table: u8,
    /// Applied to the header or to a decompressed block.
    inner: Vec<(u8, Edit)>,
    /// Applied to the finished file.
    outer: Option<Edit>,
}

#[derive(Arbitrary, Debug)]
enum Edit {
    Set(u16, u8),
    Resize(u16, u8),
}

impl Edit {
    fn apply(&self, bytes: &mut Vec<u8>) {
        match (self, bytes.len()) {
            (Edit::Set(..), 0) => {}
            (&Edit::Set(at, byte), length) => bytes[usize::from(at) % length] = byte,
            (&Edit::Resize(length, byte), _) => bytes.resize(length.into(), byte),
        }
    }
}

const VARIANTS: [Variant; 2] = [Variant::English, Variant::International];

type NameAndBytes = (String, Vec<u8>);

/// For each variant, every two-piece table.
static SOUND: LazyLock<[Vec<NameAndBytes>; 2]> = LazyLock::new(|| {
    VARIANTS.map(|variant| {
        let dir = tempfile::tempdir().unwrap();
        Build::new(dir.path(), variant, Selection::up_to(2)).run(&|_| {}).unwrap();
        let steps = damier_tablebase::plan(variant, Selection::up_to(2)).unwrap();
        let read = |file: &Path| fs::read(dir.path().join(file)).unwrap();
        steps.iter().map(|step| (step.file.display().to_string(), read(&step.file))).collect()
    })
});

libfuzzer_sys::fuzz_target!(|input: Input| {
    let (choice, changed) = (usize::from(input.variant % 2), usize::from(input.table % 3));
    let (variant, dir) = (VARIANTS[choice], tempfile::tempdir().unwrap());
    fs::create_dir(dir.path().join(variant.name())).unwrap();
    for (index, (name, sound)) in SOUND[choice].iter().enumerate() {
        let bytes = if index == changed { damaged(sound, &input) } else { sound.clone() };
        fs::write(dir.path().join(name), bytes).unwrap();
    }
    let Ok(tables) = Tablebases::open(dir.path(), variant) else { return };
    let longest = tables.statistics().into_iter().filter_map(|row| Some(row.longest_win?.1));
    let known = TABLES.map(|(_, fen)| Position::from_fen(variant, fen).unwrap());
    for position in longest.chain(known) {
        let _ = (tables.result(&position), tables.best_line(&position));
    }
    let _ = Verification::new(dir.path(), variant).run(&|_| {});
    if let Some((next, _)) = TABLES.get(changed + 1) {
        let material: Material = next.parse().unwrap();
        fs::remove_file(dir.path().join(&SOUND[choice][changed + 1].0)).unwrap();
        let _ = Build::new(dir.path(), variant, Selection::material(material)).run(&|_| {});
    }
});

fn damaged(sound: &[u8], input: &Input) -> Vec<u8> {
    let mut parts = take_apart(sound);
    for (part, edit) in &input.inner {
        let count = parts.len();
        edit.apply(&mut parts[usize::from(*part) % count]);
    }
    let blocks: Vec<_> =
        parts[1..].iter().map(|block| zstd::bulk::compress(block, 1).unwrap()).collect();
    let mut bytes = put_together(&parts[0], &blocks);
    input.outer.iter().for_each(|edit| edit.apply(&mut bytes));
    bytes
}

/// The header, then each block decompressed.
fn take_apart(file: &[u8]) -> Vec<Vec<u8>> {
    let number = |at: usize| u32::from_le_bytes(*file[at..].first_chunk().unwrap()) as usize;
    let entries = (HEADER_BYTES..number(HEADER_BYTES)).step_by(ENTRY_BYTES);
    let block = |entry| zstd::decode_all(&file[number(entry)..][..number(entry + 8)]).unwrap();
    [file[..HEADER_BYTES].to_vec()].into_iter().chain(entries.map(block)).collect()
}
