//! The tables against figures from elsewhere: see `expected/README.md`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use damier_rules::{DrawRules, Game, Material, Position, Variant};
use damier_tablebase::{
    Build, Condition, Listing, Lookup, Selection, Statistics, Tablebases, Value, Verdict,
    Verification,
};

use crate::support::{build, build_selection, open, variants};

/// The lines of a file of figures, without its header.
fn expected(name: &str) -> Vec<String> {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/tables/expected/{name}.csv"));
    fs::read_to_string(path).unwrap().lines().skip(1).map(str::to_owned).collect()
}

fn as_line(statistics: &Statistics) -> String {
    let Material { white_men, white_kings, black_men, black_kings } = statistics.material;
    let Statistics { wins, draws, losses, .. } = statistics;
    let [win, loss] = [statistics.longest_win.map(|(plies, _)| plies), statistics.longest_loss]
        .map(|plies| plies.map_or(String::new(), |plies| plies.to_string()));
    let positions = statistics.positions();
    format!(
        "{white_men},{white_kings},{black_men},{black_kings},{positions},{wins},{draws},{losses},{win},{loss}"
    )
}

fn check_counts(tables: &Tablebases, pieces: u32) {
    let mut wanted = expected(tables.variant().name());
    wanted.retain(|line| {
        line.split(',').take(4).map(|count| count.parse::<u32>().unwrap()).sum::<u32>() <= pieces
    });
    let mut found: Vec<_> = tables.statistics().iter().map(as_line).collect();
    wanted.sort();
    found.sort();
    assert_eq!(found, wanted, "{}", tables.variant());
    for statistics in tables.statistics() {
        if let Some((plies, position)) = statistics.longest_win {
            assert_eq!(position.material(), statistics.material);
            assert_eq!(tables.value(&position).unwrap(), Some(Value::Win(plies)), "{position}");
        }
    }
}

/// Gives the number of positions checked.
fn check_kingsrow_positions(tables: &Tablebases, selection: Selection) -> usize {
    let mut checked = 0;
    for line in expected("kingsrow-positions") {
        let (variant, rest) = line.split_once(',').unwrap();
        let [result, _, fen] = rest.rsplitn(3, ',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let position = Position::from_fen(variant.parse().unwrap(), fen.trim_matches('"')).unwrap();
        if position.variant() == tables.variant() && selection.contains(position.material()) {
            assert_eq!(tables.result(&position).unwrap().unwrap().name(), result, "{line}");
            assert_eq!(
                tables.probe(&position).unwrap().unwrap().verdict().name(),
                result,
                "{line}"
            );
            if tables.has_distances(position.material()) {
                let value = tables.value(&position).unwrap().unwrap();
                assert_eq!(value.verdict().name(), result, "{line}");
            }
            checked += 1;
        }
    }
    checked
}

#[test]
fn four_pieces_match_in_every_variant() {
    for variant in variants() {
        let root = build(variant, 4);
        let tables = open(&root, variant);
        check_counts(&tables, 4);
        let is_published = matches!(variant, Variant::English | Variant::International);
        assert_eq!(
            check_kingsrow_positions(&tables, Selection::up_to(4)),
            if is_published { 46 } else { 0 }
        );
        if variant == Variant::International {
            let bytes: usize = crate::support::files(&root, variant).values().map(Vec::len).sum();
            assert!(bytes <= 4_000_000, "{bytes} bytes");
        }
    }
}

/// Three pieces have few captures of several, so one variant goes further.
#[test]
fn every_value_follows_from_its_moves() {
    for variant in variants() {
        let root = build(variant, if variant == Variant::Russian { 4 } else { 3 });
        let tables = Verification::new(root.path(), variant).run(&|_| {}).unwrap();
        assert!(tables.len() >= 9);
        assert!(
            tables.iter().all(|table| matches!(table.condition, Condition::Sound)),
            "{tables:?}"
        );
    }
}

#[test]
fn five_pieces_match() {
    for variant in [Variant::English, Variant::Russian] {
        check_counts(&open(&build(variant, 5), variant), 5);
    }
}

#[test]
fn results_under_a_limit_of_eight_king_moves_match() {
    let variant = Variant::English;
    let rules = DrawRules::official(variant).with_king_moves(8);
    for results_only in [false, true] {
        let root = build_selection(variant, Selection::up_to(4).results_only(results_only));
        let tables = open(&root, variant);
        for line in expected("king-move-limit") {
            let [limited, plain, fen] = line.rsplitn(3, ',').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let game = Game::with_rules(
                Position::from_fen(variant, fen.trim_matches('"')).unwrap(),
                rules,
            );
            let found = Lookup::with_rules(&tables, &game, false, 20_000_000).unwrap().unwrap();
            let verdict = found.result.verdict();
            let ruled = found.ruling.unwrap().on(verdict).map(Verdict::name);
            assert_eq!((verdict.name(), ruled), (plain, Some(limited)), "{fen}");
        }
    }
}

#[test]
fn zugzwangs_match() {
    let root = build(Variant::English, 4);
    let tables = open(&root, Variant::English);
    for line in expected("zugzwangs") {
        let numbers: Vec<usize> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
        let [white_men, white_kings, black_men, black_kings] =
            [0, 1, 2, 3].map(|at| numbers[at] as u8);
        let material = Material { white_men, white_kings, black_men, black_kings };
        let listing = Listing::of(material).zugzwang(true);
        let found: Vec<_> =
            listing.positions(&tables, &|_| true).unwrap().map(Result::unwrap).collect();
        assert_eq!(found.len(), numbers[4], "{material}");
        assert!(found.iter().all(|(position, _)| position.material() == material));
    }
}

/// It keeps the tables in `DAMIER_TABLEBASES` if that is set, and uses those that are there.
fn check_large_set(variant: Variant, selection: Selection, positions: usize) {
    let temporary = tempfile::tempdir().unwrap();
    let root = std::env::var_os("DAMIER_TABLEBASES").map_or(temporary.path().into(), PathBuf::from);
    Build::new(&root, variant, selection).run(&|_| {}).unwrap();
    let tables = Tablebases::open(&root, variant).unwrap();
    assert_eq!(check_kingsrow_positions(&tables, selection), positions);
}

#[test]
#[ignore = "takes an hour and a half of CPU and 4 GB of disk"]
fn eight_english_pieces_match_kingsrow() {
    check_large_set(
        Variant::English,
        Selection::up_to(8).max_side(Some(4)).results_only(true),
        194,
    );
}

#[test]
#[ignore = "takes a quarter of an hour of CPU"]
fn six_international_pieces_match_kingsrow() {
    check_large_set(Variant::International, Selection::up_to(6).results_only(true), 164);
}

#[test]
#[ignore = "takes 40 minutes of CPU and 10 GB of disk"]
fn seven_english_pieces_match_kingsrow() {
    check_large_set(Variant::English, Selection::up_to(7), 240);
}

#[test]
#[ignore = "takes a minute"]
fn five_international_pieces_match_kingsrow() {
    check_large_set(Variant::International, Selection::up_to(5), 90);
}
