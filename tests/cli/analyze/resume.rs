//! Carrying on after an interruption.

use std::{fs, process::Stdio, thread, time::Duration};

use super::{GAMES, club};
use crate::support::Sandbox;

const COMMAND: &str = "analyze games.pdn --nodes 5k --threads 1 -o out.csv";
const JOURNAL: &str = "out.csv.resume";

/// Kills a run once it has finished the three games, while it is busy with further copies.
fn interrupted() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", format!("{GAMES}\n").repeat(1_000));
    let mut child = sandbox.command(COMMAND).stderr(Stdio::null()).spawn().unwrap();
    let lines =
        || fs::read_to_string(sandbox.path(JOURNAL)).unwrap_or_default().matches('\n').count();
    while lines() < 4 {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it was killed");
        thread::sleep(Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!sandbox.path("out.csv").exists());
    sandbox.write("games.pdn", GAMES);
    sandbox
}

fn uninterrupted() -> String {
    let sandbox = club();
    sandbox.run(COMMAND).succeeds();
    assert_eq!(sandbox.files(), ["games.pdn", "out.csv"]);
    sandbox.read("out.csv")
}

#[test]
fn a_killed_run_resumes_to_the_same_bytes() {
    let sandbox = interrupted();
    let stderr = sandbox.run(&format!("{COMMAND} --resume")).succeeds().stderr;
    assert!(stderr.contains("(3 resumed)"), "{stderr}");
    assert_eq!(sandbox.read("out.csv"), uninterrupted());
    assert!(!sandbox.path(JOURNAL).exists());
}

#[test]
fn games_whose_record_is_damaged_or_cut_short_are_analysed_again() {
    let sandbox = interrupted();
    let journal = sandbox.read(JOURNAL);
    let lines: Vec<&str> = journal.lines().collect();
    let damaged = lines[2].replace("37-32", "37-99");
    sandbox.write(JOURNAL, [lines[0], lines[1], &damaged, &lines[3][..50]].join("\n"));
    let stderr = sandbox.run(&format!("{COMMAND} --resume")).succeeds().stderr;
    assert!(stderr.contains("(1 resumed)"), "{stderr}");
    assert_eq!(sandbox.read("out.csv"), uninterrupted());
}

#[test]
fn other_settings_are_refused_and_the_record_is_kept() {
    let sandbox = interrupted();
    let journal = sandbox.read(JOURNAL);
    sandbox.run(&format!("{COMMAND} --resume --lines 2")).fails_with("at 5,000 nodes a position;");
    assert_eq!(sandbox.read(JOURNAL), journal);
    let stderr = sandbox.run(COMMAND).succeeds().stderr;
    assert!(stderr.contains("--resume would reuse the 3 games") && !stderr.contains("resumed)"));
}

#[test]
fn searches_with_another_hash_size_are_not_reused() {
    let stderr = interrupted().run(&format!("{COMMAND} --resume --hash 7")).succeeds().stderr;
    assert!(stderr.contains("3 games") && !stderr.contains("(3 resumed)"), "{stderr}");
}

#[test]
fn a_record_of_another_version_is_named() {
    let sandbox = club();
    sandbox.write(JOURNAL, "{\"damier_resume\":2,\"method\":\"\"}\n");
    sandbox.run(&format!("{COMMAND} --resume")).fails_with("version 2 of the format");
}

#[test]
fn resuming_needs_a_file_and_spares_one_that_is_not_a_record() {
    let sandbox = club();
    sandbox.run("analyze games.pdn --resume").fails_with("name it with -o");
    sandbox.write(JOURNAL, "my notes\n");
    sandbox.run(COMMAND).fails_with("in the way");
    assert_eq!(sandbox.read(JOURNAL), "my notes\n");
}
