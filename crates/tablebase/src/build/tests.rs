//! Cases that cannot be reached from outside the crate in a quick test.

use std::sync::Mutex;

use damier_rules::{Position, Side};

use super::*;
use crate::{
    Condition, Tablebases, Value, Verification,
    format::{BlockEncoder, Blocks, StoredRow},
    index::{Placement, Squares},
    solve::Cell,
};

/// A cell so narrow that three pieces overflow it, as eight probably do a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
struct Nibble(u8);

impl From<Nibble> for u32 {
    fn from(cell: Nibble) -> u32 {
        cell.0.into()
    }
}

impl Cell for Nibble {
    const NONE: Nibble = Nibble(0);
    const DRAW: Nibble = Nibble(8);
    const WON: Nibble = Nibble(15);
    const LIMIT: Nibble = Nibble(7);

    fn truncate(number: u32) -> Nibble {
        Nibble(number as u8 & 15)
    }
}

impl Solvable for Nibble {}

#[test]
fn wins_too_long_for_the_cells_are_solved_again_with_wider_ones() {
    for variant in [Variant::English, Variant::Russian, Variant::International] {
        let [usual, widened] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let expected = Build::new(usual.path(), variant, Selection::up_to(3)).run(&|_| {}).unwrap();
        let totals = Mutex::new(Vec::new());
        let note_totals = |progress| {
            if let Progress::Planned(total) = progress {
                totals.lock().unwrap().push(total);
            }
        };
        let build = Build::new(widened.path(), variant, Selection::up_to(3));
        let built = build.run_widening::<Nibble, u16>(&note_totals).unwrap();
        assert_eq!(Built { resumed: 0, ..built }, expected);
        assert!(matches!(totals.lock().unwrap()[..], [all, rest] if rest < all));
        for step in plan(variant, Selection::up_to(3)).unwrap() {
            let read = |root: &tempfile::TempDir| fs::read(root.path().join(&step.file)).unwrap();
            assert!(read(&usual) == read(&widened), "{variant} {}", step.material);
        }
    }
}

/// Seven English pieces are such a case for a byte, with a win in 253 plies and no loss in 254.
#[test]
fn the_longest_win_that_fits_needs_no_wider_cells() {
    let (root, variant) = (tempfile::tempdir().unwrap(), Variant::English);
    let build = Build::new(root.path(), variant, Selection::up_to(2));
    assert_eq!(build.run_widening::<Nibble, Nibble>(&|_| {}).unwrap().tables, 3);
    let statistics = Tablebases::open(root.path(), variant).unwrap().statistics();
    let longest = statistics.iter().filter_map(|row| Some(row.longest_win?.0)).max();
    assert_eq!(longest.map(Value::Win), Some(Nibble::LIMIT.position_value()));
}

#[test]
fn verification_finds_a_wrong_value_under_sound_checksums() {
    let (root, variant) = (tempfile::tempdir().unwrap(), Variant::English);
    let (folder, material) = (Folder::new(root.path(), variant), "1k-1k".parse().unwrap());
    let selection = Selection::material(material).results_only(true);
    Build::new(root.path(), variant, selection).run(&|_| {}).unwrap();
    let (file, layout) = (folder.open(material).unwrap(), folder.layout(material));
    let drawn = Position::from_fen(variant, "W:WK1:BK32").unwrap();
    let (wrong_row, lane) = layout.locate(&Placement::of(&drawn, layout.geometry));
    let forged = Side::BOTH.map(|_| {
        let (results, mut encoder) =
            (file.results(Side::White, 0).unwrap(), BlockEncoder::new(&layout, file.version()));
        for row in 0..layout.rows() {
            let [wins, losses] = results.row(row as usize);
            let wrong = Squares::single(lane).when(row == wrong_row);
            encoder.push_results(StoredRow {
                runner: 0,
                stored: layout.geometry.board,
                results: [wins, losses | wrong],
            });
        }
        vec![encoder.finish(file.header.summaries[0]).unwrap()]
    });
    fs::remove_file(&file.path).unwrap();
    let acquired = BuildLock::acquire(&folder, material, Contents::Results, || {});
    let (lock, mut journal) = acquired.unwrap().unwrap();
    journal.append(&forged).unwrap();
    lock.publish(&journal).unwrap();

    let verify =
        |verification: Verification| verification.run(&|_| {}).unwrap().remove(0).condition;
    let verification = Verification::new(root.path(), variant);
    assert!(matches!(verify(verification.clone().values(false)), Condition::Sound));
    for verification in [verification.clone(), verification.sample(Some(10_000))] {
        let Condition::Faulty(error) = verify(verification) else { panic!("it passed") };
        let message =
            "1k-1k.wdl is damaged: it calls W:WK1:BK32 a loss, but the moves make it a draw";
        assert!(error.to_string().contains(message), "{error}");
    }
}
