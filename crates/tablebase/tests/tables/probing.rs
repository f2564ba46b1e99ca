//! What probes give.

use std::fs;

use damier_rules::{Position, Variant};
use damier_tablebase::{Tablebases, Value, Verdict};

use crate::support::{build, open, random_position};

fn english(fen: &str) -> Position {
    Position::from_fen(Variant::English, fen).unwrap()
}

#[test]
fn probes_agree_with_one_another_from_many_threads() {
    for (variant, pieces) in
        [(Variant::Italian, 4), (Variant::Spanish, 4), (Variant::International, 3)]
    {
        let root = build(variant, pieces as u32);
        let tables = open(&root, variant);
        let probe_some = |seed| {
            let mut random = fastrand::Rng::with_seed(seed);
            for _ in 0..500 {
                check_position(&tables, &random_position(&mut random, variant, pieces));
            }
        };
        std::thread::scope(|scope| {
            (0..4).for_each(|seed| drop(scope.spawn(move || probe_some(seed))))
        });
    }
}

fn check_position(tables: &Tablebases, position: &Position) {
    let value = tables.value(position).unwrap().unwrap();
    assert_eq!(tables.result(position).unwrap(), Some(value.verdict()), "{position}");
    assert_eq!(tables.value(&position.flipped()).unwrap(), Some(value), "{position}");
    let moves = tables.moves(position).unwrap().unwrap();
    assert_eq!(moves.len(), position.legal_moves().len());
    assert!(moves.is_sorted_by(|first, second| first.1 >= second.1));
    assert_eq!(moves.first().map_or(Value::Loss(0), |best| best.1), value, "{position}");
    if let Some(plies) = value.plies() {
        let line = tables.best_line(position).unwrap().unwrap();
        let end = line.iter().fold(*position, |position, &played| position.play(played));
        assert!(line.len() == usize::from(plies) && !end.can_move(), "{position}");
    }
}

#[test]
fn a_missing_table_gives_no_answer_unless_captures_lead_past_it() {
    let root = build(Variant::English, 3);
    fs::remove_file(root.path().join("english/2k-1k.dtb")).unwrap();
    let tables = open(&root, Variant::English);
    assert_eq!(tables.max_pieces(), 3);
    for fen in ["W:WK18,K23:BK2", "W:W21,22:B1,2"] {
        assert_eq!(tables.result(&english(fen)).unwrap(), None);
        assert_eq!(tables.best_line(&english(fen)).unwrap(), None);
    }
    assert_eq!(tables.value(&english("W:WK27,K32:B7,15,23")).unwrap(), Some(Value::Win(1)));
    assert_eq!(
        tables.result(&Position::from_fen(Variant::Russian, "W:WKa1:BKb8").unwrap()).unwrap(),
        None
    );
}

#[test]
fn a_finished_game_needs_no_table() {
    let tables = Tablebases::open("no such folder".as_ref(), Variant::English).unwrap();
    assert_eq!(tables.max_pieces(), 0);
    assert_eq!(tables.value(&english("W:W:B1")).unwrap(), Some(Value::Loss(0)));
    assert_eq!(tables.value(&english("W:W5:B1")).unwrap(), Some(Value::Loss(0)));
    assert_eq!(tables.result(&english("B:W:B1")).unwrap(), Some(Verdict::Win));
}

#[test]
fn the_mover_prefers_quick_wins_and_slow_losses() {
    assert!(
        [Value::Loss(0), Value::Loss(300), Value::Draw, Value::Win(301), Value::Win(1)].is_sorted()
    );
}
