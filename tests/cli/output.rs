//! What every command shares: files, formats, help, and the ways a run ends.

use std::{fs, io::Read, process::Stdio};

use crate::support::{Sandbox, csv_rows, damier};

const MATCH: &str = "engine match --variant english --games 2 --depth 1";

#[test]
fn the_ending_chooses_the_format_and_names_stay_text() {
    let sandbox = Sandbox::new();
    for file in ["a.csv", "a.json", "a.txt", "a.xlsx"] {
        sandbox
            .run(&format!("{MATCH} --first-name =1+1 --second-name \x1b[2J -o {file}"))
            .succeeds();
    }
    assert_eq!(csv_rows(&sandbox.read("a.csv"))[0]["engine"], "'=1+1");
    assert!(sandbox.read("a.json").starts_with("{\"engine\":\"=1+1\",\"wins\":"));
    assert!(sandbox.read("a.txt").starts_with("engine  "));
    assert!(["a.csv", "a.json", "a.txt"].iter().all(|file| !sandbox.read(file).contains('\x1b')));

    let mut book = zip::ZipArchive::new(fs::File::open(sandbox.path("a.xlsx")).unwrap()).unwrap();
    let mut part = |name| std::io::read_to_string(book.by_name(name).unwrap()).unwrap();
    assert!(part("xl/sharedStrings.xml").contains("<t>=1+1</t>"));
    assert!(!part("xl/worksheets/sheet1.xml").contains("<f>"));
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
    assert_eq!(sandbox.read("a.fen"), "W:W46:B1\n");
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

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let run =
        sandbox.command("perft --depth 2").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((run.status.code(), &run.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_one_clear_error() {
    damier("show -o /dev/full").fails_with("cannot write /dev/full: No space left");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_file() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("engine match --threads 1 --time 5 -o a.csv").spawn().unwrap();
    while sandbox.files().is_empty() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let signal = format!("kill -INT {}", child.id());
    std::process::Command::new("sh").args(["-c", &signal]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.files(), [""; 0]);
}

#[test]
#[cfg(unix)]
fn a_job_under_nohup_outlives_a_hang_up() {
    use std::{io::Write, process::Command};

    let mut command = Command::new("nohup");
    command.args([crate::support::DAMIER, "hub"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    let mut pong = [0; 5];
    for _ in 0..3 {
        child.stdin.as_mut().unwrap().write_all(b"ping\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut pong).unwrap();
        Command::new("sh").args(["-c", &format!("kill -HUP {}", child.id())]).status().unwrap();
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_command_has_a_man_page_with_an_example() {
    let sandbox = Sandbox::new();
    sandbox.run("man .").succeeds();
    let pages = sandbox.files();
    assert!(pages.contains(&"damier-engine-match.1".to_owned()));
    let bare: Vec<_> =
        pages.iter().filter(|page| !sandbox.read(page).contains("Example")).collect();
    assert!(bare.is_empty(), "{bare:?}");
}

#[test]
fn completions_know_the_flags() {
    assert!(damier("completions bash").succeeds().stdout.contains("--adjudicate-draw"));
}
