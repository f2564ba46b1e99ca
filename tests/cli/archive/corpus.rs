//! Real files by other people, in the folder that `DAMIER_CORPUS` names.

use std::{fs, io::Read};

use damier_pdn::{Game, Kind, ReadOptions, Repairs, read};

use super::{columns, csv, quoted};
use crate::support::{Row, Sandbox, corpus, csv_rows, damier};

/// Each file with its expected figures.
fn files() -> Vec<(String, Row)> {
    let rows = csv_rows(include_str!("corpus.csv")).into_iter();
    rows.map(|row| (quoted(&corpus(&row["file"])), row)).collect()
}

fn status(expected: &Row) -> i32 {
    i32::from(!expected["illegal_games"].is_empty())
}

fn games(file: &str, expected: &Row) -> Vec<Row> {
    damier(&format!("stats games {file} --format csv")).exits(status(expected)).rows()
}

#[test]
#[ignore = "needs DAMIER_CORPUS"]
fn every_file_has_its_variant_games_and_plies() {
    for (file, expected) in files() {
        let games = games(&file, &expected);
        assert_eq!(games.len().to_string(), expected["games"], "{file}");
        assert!(games.iter().all(|game| game["variant"] == expected["variant"]), "{file}");
        let (sound, unsound): (Vec<_>, Vec<_>) =
            games.into_iter().partition(|g| g["legal"] == "true");
        assert_eq!(columns(&unsound, "game").join(" "), expected["illegal_games"], "{file}");
        let plies: usize = sound.iter().map(|game| game["plies"].parse::<usize>().unwrap()).sum();
        assert_eq!(plies.to_string(), expected["plies_of_legal_games"], "{file}");
    }
}

#[test]
#[ignore = "needs DAMIER_CORPUS"]
fn the_test_files_of_the_standard_pass_or_fail_as_they_should() {
    for (folder, count, status) in [("standard/succeed", 33, 0), ("standard/fail", 8, 1)] {
        let files: Vec<_> = fs::read_dir(corpus(folder)).unwrap().collect();
        assert_eq!(files.len(), count);
        for file in files {
            let file = quoted(&file.unwrap().path());
            damier(&format!("validate --strict --syntax-only {file}")).exits(status);
        }
    }
}

#[test]
#[ignore = "needs DAMIER_CORPUS"]
fn every_file_converts_to_strict_pdn_with_the_same_games_and_then_to_itself() {
    const SAME: &str = "variant event date white black result winner plies final_fen";
    for (file, expected) in files() {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("convert {file} -o once.pdn")).exits(status(&expected));
        sandbox.run("validate --strict --syntax-only once.pdn").succeeds();
        let mut sound = games(&file, &expected);
        sound.retain(|game| game["legal"] == "true");
        assert_eq!(csv(&sandbox, "stats games once.pdn", SAME), columns(&sound, SAME), "{file}");
        sandbox.run("convert once.pdn -o twice.pdn").succeeds();
        assert!(sandbox.read("once.pdn") == sandbox.read("twice.pdn"), "{file}");
    }
}

#[test]
#[ignore = "needs DAMIER_CORPUS"]
fn two_copies_of_a_championship_merge_into_one() {
    let [whole, part] =
        ["international/world-championship-2003.pdn", "standard/succeed/wk2003.pdn"]
            .map(|file| quoted(&corpus(file)));
    let sandbox = Sandbox::new();
    sandbox.run(&format!("convert {part} {whole} --dedupe -o merged.pdn")).succeeds();
    assert_eq!(csv(&sandbox, "stats summary merged.pdn", "games"), ["190"]);
}

/// The moves of a game with one digit changed so that it is illegal, and the move that was there.
fn with_wrong_digit(game: &Game, rng: &mut fastrand::Rng) -> (String, String) {
    let moves = game.line.start().line_name(game.line.moves());
    loop {
        let (at, digit) = (rng.usize(..moves.len()), rng.digit(10));
        let text = format!("[GameType \"20\"] {}{digit}{} *", &moves[..at], &moves[at + 1..]);
        let is_illegal =
            || read(&text, &ReadOptions::default()).any(|found| found.game().is_none());
        if moves.as_bytes()[at].is_ascii_digit() && is_illegal() {
            let ply = moves[..at].matches(' ').count();
            return (text, moves.split(' ').nth(ply).unwrap().to_owned());
        }
    }
}

#[test]
#[ignore = "needs DAMIER_CORPUS"]
fn a_wrong_digit_in_a_master_game_is_found_and_hardly_ever_mended_wrongly() {
    let file = fs::File::open(corpus("international/master-games.pdn.gz")).unwrap();
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    let games: Vec<Game> =
        read(&text, &ReadOptions::default()).filter_map(|r| r.into_game()).collect();
    for seed in 1..=3 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (mut hinted, mut mended, mut wrongly) = (0, 0, 0);
        let whole = games.iter().filter(|game| !game.has_setup() && !game.line.moves().is_empty());
        for game in rng.choose_multiple(whole, 1000) {
            let (text, original) = with_wrong_digit(game, &mut rng);
            let with = |repairs| {
                let mut options = ReadOptions::default();
                options.repairs = repairs;
                read(&text, &options).next()
            };
            let findings = with(Repairs::Suggest).unwrap().findings;
            let hint = findings.iter().find_map(|finding| finding.hints.first());
            let is_right =
                hint.is_some_and(|hint| hint.ends_with(&format!("should be {original}")));
            hinted += usize::from(is_right);
            let record = with(Repairs::Apply).unwrap();
            if record.findings.iter().any(|finding| finding.kind == Kind::Repaired) {
                mended += 1;
                wrongly += usize::from(record.game().unwrap().line.moves() != game.line.moves());
            }
        }
        println!(
            "seed {seed}: first hint right {hinted}, mended {mended}, wrongly {wrongly} of 1000"
        );
        assert!(hinted >= 970 && wrongly < 5);
    }
}
