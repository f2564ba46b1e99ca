//! A bad file gives an error that names it, and never a wrong value.

use std::{fs, path::PathBuf};

use damier_rules::{Position, Variant};
use damier_tablebase::{Build, Condition, Error, Selection, Tablebases, Value, Verification};
use tempfile::TempDir;

use crate::support::{build, open, random_position};

const VARIANT: Variant = Variant::English;

/// Tables of two pieces, one of whose files is to be spoiled.
struct Subject {
    root: TempDir,
    path: PathBuf,
    bytes: Vec<u8>,
    values: Vec<(Position, Option<Value>)>,
}

impl Subject {
    fn new() -> Subject {
        let root = build(VARIANT, 2);
        let (tables, mut random) = (open(&root, VARIANT), fastrand::Rng::with_seed(1));
        let positions = (0..200).map(|_| random_position(&mut random, VARIANT, 2));
        let values =
            positions.map(|position| (position, tables.value(&position).unwrap())).collect();
        let path = root.path().join("english").join("1m-1k.dtb");
        Subject { bytes: fs::read(&path).unwrap(), root, path, values }
    }

    /// Probes a folder in which the file holds these bytes, and gives the first error.
    fn error_with(&self, bytes: &[u8]) -> String {
        fs::write(&self.path, bytes).unwrap();
        let probed = Tablebases::open(self.root.path(), VARIANT).and_then(|tables| {
            self.values.iter().try_for_each(|(position, value)| {
                assert_eq!(tables.result(position)?, value.map(Value::verdict));
                assert_eq!(tables.value(position)?, *value);
                Ok(())
            })
        });
        let message = probed.expect_err("the damage went unnoticed").to_string();
        assert!(message.contains(self.path.to_str().unwrap()), "{message}");
        let checked =
            Verification::new(self.root.path(), VARIANT).values(false).run(&|_| {}).unwrap();
        let faulty = checked.iter().filter(|table| matches!(table.condition, Condition::Faulty(_)));
        assert!(faulty.map(|table| &table.path).eq([&self.path]));
        message
    }
}

#[test]
fn every_changed_byte_is_noticed() {
    let subject = Subject::new();
    for offset in 0..subject.bytes.len() {
        let mut bytes = subject.bytes.clone();
        bytes[offset] ^= 1 << (offset % 8);
        subject.error_with(&bytes);
    }
}

#[test]
fn every_other_length_is_noticed() {
    let subject = Subject::new();
    for length in 0..subject.bytes.len() {
        assert!(subject.error_with(&subject.bytes[..length]).contains("is damaged"));
    }
    assert!(subject.error_with(&[&subject.bytes[..], b"\n"].concat()).contains("should have"));
}

#[test]
fn a_file_cut_short_while_in_use_is_noticed() {
    let subject = Subject::new();
    let tables = open(&subject.root, VARIANT);
    fs::write(&subject.path, &subject.bytes[..130]).unwrap();
    let error = tables.result(&Position::from_fen(VARIANT, "W:W21:BK1").unwrap()).unwrap_err();
    assert!(error.to_string().contains("1m-1k.dtb is damaged: it is cut short"), "{error}");
}

#[test]
fn a_table_under_another_name_is_refused() {
    let (subject, other) = (Subject::new(), build(Variant::Italian, 2));
    let italian = fs::read(other.path().join("italian/1m-1k.dtb")).unwrap();
    assert!(subject.error_with(&italian).ends_with("for italian 1m-1k, not for english 1m-1k"));
    let kings = fs::read(subject.path.with_file_name("1k-1k.dtb")).unwrap();
    assert!(subject.error_with(&kings).ends_with("for english 1k-1k, not for english 1m-1k"));
}

#[test]
fn a_later_version_is_refused_and_left_alone() {
    let subject = Subject::new();
    let later = b"DAMIERTB\x04\0\0\0whatever follows";
    assert!(subject.error_with(later).contains("has format version 4"));
    let built = Build::new(subject.root.path(), VARIANT, Selection::up_to(3)).run(&|_| {});
    assert!(matches!(built, Err(Error::UnknownVersion { version: 4, .. })));
    assert_eq!(fs::read(&subject.path).unwrap(), later);
}

#[test]
fn nothing_is_built_on_a_damaged_table() {
    let subject = Subject::new();
    let mut bytes = subject.bytes.clone();
    *bytes.last_mut().unwrap() ^= 1;
    subject.error_with(&bytes);
    let built = Build::new(subject.root.path(), VARIANT, Selection::up_to(3)).run(&|_| {});
    assert!(matches!(built, Err(Error::Damaged { path, .. }) if path == subject.path));
}
