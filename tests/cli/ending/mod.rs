//! A closed pipe, a full disk and Ctrl-C end every command cleanly.

#[cfg(target_os = "linux")]
mod full_disk;
#[cfg(unix)]
mod interrupt;

use std::{fs::File, io::PipeWriter, process::Command};

use crate::{
    every::{BUILDERS, TALKERS, WRITERS, furnished},
    support::{Run, Sandbox},
};

/// Every command line that writes to standard output.
fn printers() -> impl Iterator<Item = &'static str> {
    let more = ["--help", "--version", "stats games games.pdn --format xlsx"];
    WRITERS.map(|(line, _)| line).into_iter().chain(TALKERS).chain(more)
}

fn answered(sandbox: &Sandbox, mut command: Command) -> Command {
    command.stdin(File::open(sandbox.path("answers.txt")).unwrap());
    command
}

fn closed_pipe() -> PipeWriter {
    std::io::pipe().unwrap().1
}

/// Every file in a folder or below it.
#[cfg(unix)]
fn files_in(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = furnished();
    for line in printers() {
        let mut command = answered(&sandbox, sandbox.command(&format!("{line} --quiet")));
        let run = Run::from(command.stdout(closed_pipe()).output().unwrap());
        assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{line}");
    }
}

#[test]
fn a_closed_standard_error_changes_no_status() {
    let sandbox = furnished();
    for line in printers().chain(BUILDERS).chain(["show missing.pdn", "show --nonsense"]) {
        let expected = match line {
            "show missing.pdn" | "show --nonsense" => 2,
            _ => i32::from(line.contains("unsound.pdn")),
        };
        let output = answered(&sandbox, sandbox.command(line)).stderr(closed_pipe()).output();
        assert_eq!(output.unwrap().status.code(), Some(expected), "{line}");
    }
}
