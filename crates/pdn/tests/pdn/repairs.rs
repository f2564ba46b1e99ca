//! Hints, and repairs.

use damier_pdn::{Kind, ReadOptions, Record, Repairs, read};

use crate::{body, kinds};

const GAME: &str = "1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 5-10 5. 46-41 14-19 6. 32-28 23x32 7. 37x28";

fn with(repairs: Repairs, right: &str, wrong: &str) -> Record {
    assert!(GAME.contains(right));
    let text = format!("[GameType \"20\"] {} *", GAME.replacen(right, wrong, 1));
    read(&text, &crate::chosen::<ReadOptions>(|o| o.repairs = repairs)).next().unwrap()
}

fn first_hint(right: &str, wrong: &str) -> String {
    with(Repairs::Suggest, right, wrong).findings.remove(0).hints.remove(0)
}

#[test]
fn a_wrong_digit_is_found_even_if_its_move_is_legal() {
    assert_eq!(first_hint("41-37", "41-87"), "41-87 should be 41-37");
    assert_eq!(first_hint("37-32", "38-32"), "38-32 should be 37-32");
    assert_eq!(first_hint("5-10", "5-1"), "5-1 should be 5-10");
}

#[test]
fn swapped_moves_are_found() {
    let hint = first_hint("41-37 5-10", "5-10 41-37");
    assert_eq!(hint, "5-10 and 41-37 should change places");
}

#[test]
fn a_missing_pair_is_found() {
    assert_eq!(first_hint("2. 28x19 14x23 ", ""), "28x19 14x23 is missing before 37-32");
}

#[test]
fn the_only_repair_is_applied_and_recorded() {
    let record = with(Repairs::Apply, "10-14", "10-44!");
    assert_eq!(kinds(&record), [Kind::Repaired]);
    let repaired = GAME.replace("10-14", "10-14! {Repaired: 10-44 should be 10-14}");
    assert_eq!(body(record.game().unwrap()), repaired + " *");
}

#[test]
fn nothing_is_applied_if_there_is_a_choice() {
    let record = with(Repairs::Apply, "37x28", "37x28 20-26");
    assert!(record.game().is_none());
    assert_eq!(record.findings[0].hints.len(), 2);
}
