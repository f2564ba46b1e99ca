//! What every command shares: files and formats.

use std::{fs, io::Read};

use crate::support::{Run, Sandbox, damier, repository};

const MATCH: &str = "engine match --variant english --games 2 --depth 1";

#[test]
fn the_ending_chooses_the_format() {
    let sandbox = Sandbox::new();
    for (file, start) in
        [("a.CSV", "engine,"), ("a.json", "{\"engine\":"), ("a.txt", "engine  "), ("a.xlsx", "PK")]
    {
        sandbox.run(&format!("{MATCH} -o {file}")).succeeds();
        assert!(fs::read(sandbox.path(file)).unwrap().starts_with(start.as_bytes()), "{file}");
    }
}

#[test]
fn a_compressed_ending_compresses() {
    let sandbox = Sandbox::new();
    sandbox.run("show -o start.fen.gz").succeeds();
    let mut fen = String::new();
    let file = fs::File::open(sandbox.path("start.fen.gz")).unwrap();
    flate2::read::GzDecoder::new(file).read_to_string(&mut fen).unwrap();
    assert_eq!(fen, damier("show --format fen").succeeds().stdout);
}

#[test]
fn a_destination_that_cannot_work_is_refused() {
    damier("show -o board.pdf").fails_with("does not write pdf");
    damier("show -o nowhere/board.svg").fails_with("there is no folder");
    damier("show -o .").fails_with("cannot write .");
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("a.fen", "W:W46:B1\n");
    sandbox.run("show a.fen -o ./a.fen").fails_with("is an input");
    let mut redirected = sandbox.command("show - -o a.fen");
    redirected.stdin(fs::File::open(sandbox.path("a.fen")).unwrap());
    Run::from(redirected.output().unwrap()).fails_with("is an input");
    let mut appending = sandbox.command("convert a.fen");
    appending
        .stdout(fs::File::options().read(true).append(true).open(sandbox.path("a.fen")).unwrap());
    Run::from(appending.output().unwrap()).fails_with("standard output goes to it");
    assert_eq!(sandbox.read("a.fen"), "W:W46:B1\n");

    fs::copy(repository("crates/engine/weights/pool.weights"), sandbox.path("w")).unwrap();
    for line in ["analyze a.fen", "engine bench", "puzzles check a.fen", "puzzles generate a.fen"] {
        sandbox.run(&format!("{line} --weights w -o w")).fails_with("is an input");
    }
}

#[test]
fn two_outputs_cannot_share_a_file_but_may_share_a_device() {
    damier(&format!("{MATCH} -o a.txt --pdn ./a.txt")).fails_with("-o and --pdn cannot share");
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let line = format!("convert - --dedupe -o {null} --rejects {null}");
    Sandbox::new().run_with_input(&line, "1. 32-28 *").succeeds();
}

#[test]
fn a_failed_run_leaves_the_old_file_and_no_other() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "old");
    sandbox
        .run(&format!("{MATCH} --second ./missing -o a.csv --pdn a.pdn"))
        .fails_with("cannot be started");
    assert_eq!(sandbox.files(), ["a.csv"]);
    assert_eq!(sandbox.read("a.csv"), "old");
}
