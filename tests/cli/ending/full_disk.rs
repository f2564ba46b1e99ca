//! A full disk, for which `/dev/full` and a limit on the size of files stand in.

use std::{
    fs::{self, File},
    process::Command,
};

use super::{answered, files_in, printers};
use crate::{
    every::{BUILDERS, GAMES, WRITERS, furnished},
    support::Run,
};

fn full() -> File {
    File::options().write(true).open("/dev/full").unwrap()
}

#[track_caller]
fn assert_one_error(command: &mut Command, words: [&str; 2]) {
    let Run { status, stderr, .. } = command.arg("--quiet").output().unwrap().into();
    let is_clear =
        stderr.lines().count() == 1 && words.iter().all(|word| stderr.matches(word).count() == 1);
    assert!(status == Some(2) && is_clear, "{command:?}: {status:?}\n{stderr}");
}

#[test]
fn a_full_standard_output_is_one_error() {
    let sandbox = furnished();
    for line in printers() {
        let mut command = answered(&sandbox, sandbox.command(line));
        assert_one_error(command.stdout(full()), ["cannot write standard output", "No space left"]);
    }
    let mut both = sandbox.command("stats games games.pdn");
    assert_eq!(both.stdout(full()).stderr(full()).status().unwrap().code(), Some(2));
}

#[test]
fn a_file_that_cannot_be_written_is_one_error_and_leaves_nothing() {
    let sandbox = furnished();
    let before = sandbox.files();
    for (line, endings) in WRITERS {
        for name in endings.split_whitespace().map(|ending| format!("out.{ending}")) {
            let mut command = sandbox.command_after("ulimit -f 0", &format!("{line} -o {name}"));
            assert_one_error(&mut command, ["error: cannot ", "File too large"]);
            assert_eq!(sandbox.files(), before, "{line}");
        }
    }
}

#[test]
fn a_disk_that_fills_midway_keeps_the_earlier_file() {
    let sandbox = furnished();
    sandbox.write("many.pdn", GAMES.repeat(500));
    for (line, name) in
        [("stats games", "out.csv"), ("stats games", "out.xlsx"), ("convert", "out.pdn")]
    {
        let before = sandbox.write(name, "earlier").files();
        let mut command =
            sandbox.command_after("ulimit -f 16", &format!("{line} many.pdn -o {name}"));
        assert_one_error(&mut command, [&format!("cannot write {name}"), "File too large"]);
        assert_eq!((sandbox.files(), &*sandbox.read(name)), (before, "earlier"));
    }
}

#[test]
fn a_folder_that_cannot_be_filled_is_one_error_and_the_next_run_fills_it() {
    for line in BUILDERS {
        let sandbox = furnished();
        assert_one_error(
            &mut sandbox.command_after("ulimit -f 0", line),
            ["error: ", "File too large"],
        );
        // Empty files may stay as the lock and the journal of a table.
        for file in files_in(&sandbox.path("made")) {
            assert!(
                fs::read(&file).unwrap().is_empty()
                    && file
                        .extension()
                        .is_some_and(|ending| ending == "part" || ending == "slices"),
                "{file:?}"
            );
        }
        sandbox.run(line).succeeds();
    }
}

#[test]
fn a_history_that_cannot_be_written_is_one_error() {
    let sandbox = furnished();
    for folder in ["data", "new"] {
        let command = sandbox.command_after("ulimit -f 0", &format!("train --data-dir {folder}"));
        assert_one_error(&mut answered(&sandbox, command), ["error: cannot ", "training.sqlite"]);
        sandbox.run_with_input(&format!("train --data-dir {folder}"), "s\n").succeeds();
    }
}
