//! Files that a release stored open, whole, in every later one. Training history is tested with `train`.

use std::{fs, path::PathBuf};

use damier_engine::Evaluation;
use damier_puzzles::{Format, PuzzleFile, PuzzleWriter};
use damier_rules::{Position, Variant};

use crate::support::{Sandbox, csv_rows, repository};

fn fixture(name: &str) -> PathBuf {
    repository("tests/cli/fixtures").join(name)
}

#[test]
fn tables_of_format_1_are_probed_verified_and_extended() {
    for (variant, pieces, count, fen, plies) in
        [("english", 3, 9, "W:WK18,K23:BK2", "19"), ("international", 2, 3, "W:WK28:B1", "5")]
    {
        let sandbox = Sandbox::new();
        for entry in fs::read_dir(fixture("tables-1").join(variant)).unwrap().map(Result::unwrap) {
            let name = format!("tables/{variant}/{}", entry.file_name().display());
            sandbox.write(&name, fs::read(entry.path()).unwrap());
        }
        let run =
            |line: &str| sandbox.run(&format!("tablebase {line} --variant {variant}")).succeeds();
        let probed = &run(&format!("probe {fen} --format csv")).rows()[0];
        assert_eq!((&*probed["result"], &*probed["plies"]), ("win", plies));
        assert_eq!(run(&format!("verify --pieces {pieces} --format csv")).rows().len(), count);
        let built = run(&format!("build --pieces {}", pieces + 1)).stderr;
        assert!(built.contains(&format!("skipped {count} finished tables")), "{built}");
    }
}

#[test]
fn tables_of_results_and_a_journal_are_probed_and_built_on() {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(fixture("tables-2/english")).unwrap().map(Result::unwrap) {
        let name = format!("tables/english/{}", entry.file_name().display());
        sandbox.write(&name, fs::read(entry.path()).unwrap());
    }
    let run = |line: &str| sandbox.run(&format!("tablebase {line} --variant english")).succeeds();
    assert_eq!(run("probe W:W18:BK2 --format csv").rows()[0]["result"], "loss");
    let built = run("build --pieces 4 --results-only").stderr;
    assert!(built.contains("Went on after") && built.contains("skipped 3 finished"), "{built}");
    run("verify --material 1k1m-1k1m");
}

#[test]
fn a_modelled_table_is_probed_and_verified() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tables/english/6k-1k.wdl",
        fs::read(fixture("tables-3/english/6k-1k.wdl")).unwrap(),
    );
    let run = |line: &str| sandbox.run(&format!("tablebase {line} --variant english")).succeeds();
    (1..=5).for_each(|kings| drop(run(&format!("build --material {kings}k-1k --results-only"))));
    assert_eq!(
        run("probe B:WK27,K28,K29,K30,K31,K32:BK2 --format csv").rows()[0]["result"],
        "loss"
    );
    run("verify --material 6k-1k --sample 5000");
}

#[test]
fn puzzle_files_of_format_1_keep_every_field() {
    let stored = csv_rows(&fs::read_to_string(fixture("puzzles-1.csv")).unwrap());
    for name in ["puzzles-1.csv", "puzzles-1.json", "puzzles-1.pdn"] {
        let text = fs::read_to_string(fixture(name)).unwrap();
        let mut writer = PuzzleWriter::new(Vec::new(), Format::Csv).unwrap();
        for puzzle in &PuzzleFile::parse(&text, None).unwrap().puzzles {
            writer.write(puzzle).unwrap();
        }
        let read = csv_rows(&String::from_utf8(writer.into_inner()).unwrap());
        assert_eq!(read.len(), 5, "{name}");
        for (read, stored) in read.iter().zip(&stored) {
            for column in stored.keys().filter(|&column| column != "version") {
                assert_eq!(read[column], stored[column], "{name}: {column}");
            }
        }
        let sandbox = Sandbox::new();
        let shown = sandbox.write(name, text).run(&format!("train {name}"));
        assert!(shown.succeeds().stdout.contains(" to move and "), "{name}");
    }
}

#[test]
fn puzzle_files_of_format_2_keep_every_field() {
    let stored = fs::read_to_string(fixture("puzzles-2.csv")).unwrap();
    assert!(stored.contains(",avoid,") && stored.contains(",allows-shot,"));
    for name in ["puzzles-2.csv", "puzzles-2.json", "puzzles-2.pdn"] {
        let text = fs::read_to_string(fixture(name)).unwrap();
        let mut writer = PuzzleWriter::new(Vec::new(), Format::Csv).unwrap();
        for puzzle in &PuzzleFile::parse(&text, None).unwrap().puzzles {
            writer.write(puzzle).unwrap();
        }
        assert_eq!(
            csv_rows(str::from_utf8(&writer.into_inner()).unwrap()),
            csv_rows(&stored),
            "{name}"
        );
    }
}

#[test]
fn weights_of_format_1_give_the_same_scores() {
    let evaluation = Evaluation::load(&fixture("english-1.weights")).unwrap();
    let scores = ["B:W21-32:B1-12", "W:W18,22,K10:B5,K27", "B:W14,19,24,30:B3,7,8"].map(|fen| {
        evaluation.score(&Position::from_fen(Variant::English, fen).unwrap()).hundredths()
    });
    assert_eq!(scores, [-7, 102, -101]);

    let sandbox = Sandbox::new();
    sandbox.write("own.weights", fs::read(fixture("english-1.weights")).unwrap());
    let line = "analyze --variant english --fen B:W21-32:B1-12 --nodes 2000 --format csv";
    let with = |flags| sandbox.run(&format!("{line} {flags}")).succeeds().stdout;
    assert_ne!(with("--weights own.weights"), with(""));
}

#[test]
fn weights_of_format_2_give_the_same_scores() {
    let evaluation = Evaluation::load(&fixture("english-2.weights")).unwrap();
    let scores = ["B:W21-32:B1-12", "W:W18,22,K10:B5,K27", "B:W14,19,24,30:B3,7,8"].map(|fen| {
        evaluation.score(&Position::from_fen(Variant::English, fen).unwrap()).hundredths()
    });
    assert_eq!(scores, [1, 87, -113]);
}

#[test]
fn a_learning_folder_of_format_1_goes_on_with_what_it_knew() {
    let sandbox = Sandbox::new();
    let weights = fs::read(fixture("english-1.weights")).unwrap();
    let games = fs::read(repository("crates/engine/tests/fixtures/version-1.games")).unwrap();
    fs::create_dir(sandbox.path("old")).unwrap();
    sandbox.write("old/round-001.weights", &weights);
    sandbox.write("old/round-001-00000.games", games);
    let learn = "engine learn --variant english --dir old --games 200 --nodes 30";

    sandbox.run(&format!("{learn} --rounds 1 -o kept.weights")).succeeds();
    assert!(fs::read(sandbox.path("kept.weights")).unwrap() == weights);

    sandbox.run(&format!("{learn} --rounds 2 -o next.weights")).succeeds();
    let next = Evaluation::load(&sandbox.path("next.weights")).unwrap();
    let score = |fen| next.score(&Position::from_fen(Variant::English, fen).unwrap()).hundredths();
    assert!(score("B:W21-32:B1-12").abs() < 40 && score("B:W21-29:B1-12") > 100);
}
