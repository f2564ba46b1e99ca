//! `engine learn` and `engine bench`.

use std::fs;

use crate::support::{Sandbox, damier};

const LEARN: &str = "engine learn --variant russian --games 300 --nodes 30 --epochs 2";

#[test]
fn training_resumes_to_the_same_weights_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let read = |name: &str| fs::read(sandbox.path(name)).unwrap();
    sandbox.run(&format!("{LEARN} --rounds 2 --dir whole -o whole.weights --threads 2")).succeeds();

    sandbox.run(&format!("{LEARN} --rounds 2 --dir cut --threads 1")).succeeds();
    for lost in ["cut/round-002.weights", "cut/round-002-00000.games"] {
        fs::remove_file(sandbox.path(lost)).unwrap();
    }
    let resumed = sandbox.run(&format!("{LEARN} --rounds 2 --dir cut -o cut.weights")).succeeds();
    assert!(resumed.stderr.contains("Round 2") && !resumed.stderr.contains("Round 1"));
    assert!(read("whole.weights") == read("cut.weights"));

    sandbox.run(&format!("{LEARN} --rounds 1 --dir other --seed 2")).succeeds();
    assert!(read("other/round-001.weights") != read("whole/round-001.weights"));
    sandbox.run("engine learn --variant pool --dir whole").fails_with("a training of russian");
}

#[test]
fn a_fit_lowers_the_error_on_held_out_games_and_its_weights_are_used() {
    let sandbox = Sandbox::new();
    let learn = "engine learn --variant english --games 600 --nodes 30 --rounds 1 --dir d -o w";
    let report = sandbox.run(learn).succeeds().stderr;
    let (before, after) = report.split_once(" -> ").unwrap();
    let before: f64 = before.rsplit(' ').next().unwrap().parse().unwrap();
    let after: f64 = after.split(',').next().unwrap().parse().unwrap();
    assert!(after < before, "{report}");

    let nodes = |flags: &str| {
        let bench = format!("engine bench --variant english --depth 5 --format csv {flags}");
        sandbox.run(&bench).succeeds().rows()[0]["nodes"].clone()
    };
    assert_eq!(nodes(""), nodes(""));
    assert_ne!(nodes("--weights w"), nodes(""));
    sandbox.run("engine bench --variant pool --weights w").fails_with("for english draughts");
}

#[test]
fn bad_weights_are_named_with_their_fault() {
    let sandbox = Sandbox::new();
    let good = fs::read(crate::support::repository("crates/engine/weights/pool.weights")).unwrap();
    let changed = |index: usize| {
        let mut bytes = good.clone();
        bytes[index] += 1;
        bytes
    };
    for (bytes, fault) in [
        (b"1. 32-28".to_vec(), "another kind of file"),
        (good[..good.len() / 2].to_vec(), "damaged or cut short"),
        (changed(12), "damaged or cut short"),
        (changed(8), "format version 2"),
    ] {
        sandbox.write("bad.weights", bytes);
        let run = sandbox.run("engine bench --weights bad.weights").exits(2);
        assert!(run.stderr.contains("bad.weights") && run.stderr.contains(fault), "{}", run.stderr);
    }
}

#[test]
fn weights_for_the_other_board_cannot_start_a_training() {
    damier("engine learn --variant frisian --from english --dir d").fails_with("another board");
}
