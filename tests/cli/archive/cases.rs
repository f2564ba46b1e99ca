//! Every row of `cases/expected.csv`.

use std::collections::BTreeSet;

use super::quoted;
use crate::support::{Row, csv_rows, damier, repository};

/// The side to move and each side's pieces, whose order carries no meaning.
fn pieces(fen: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let fields = fen.split(':').filter_map(|field| field.split_at_checked(1));
    fields.map(|(side, list)| (side, list.split(',').collect())).collect()
}

#[test]
fn every_case_reads_as_expected() {
    let folder = quoted(&repository("tests/cli/archive/cases"));
    let games = damier(&format!("stats games {folder} --format csv")).exits(1).rows();
    let findings = damier(&format!("validate {folder} --format csv")).exits(1).rows();
    let expected = csv_rows(include_str!("cases/expected.csv"));
    assert_eq!(games.len(), expected.len());
    for case in &expected {
        let is_case = |row: &&Row| {
            row["file"].rsplit(['/', '\\']).next() == Some(&case["file"])
                && row["game"] == case["game"]
        };
        let game = games.iter().find(is_case).unwrap();
        for column in ["variant", "legal", "plies", "winner", "white", "date"] {
            assert!(case[column].is_empty() || case[column] == game[column], "{case:?}\n{game:?}");
        }
        assert_eq!(pieces(&game["final_fen"]), pieces(&case["final_fen"]), "{case:?}");
        let errors = findings.iter().filter(is_case).filter(|row| row["severity"] == "error");
        assert_eq!(errors.map(|row| &*row["code"]).collect::<String>(), case["error"], "{case:?}");
    }
}
