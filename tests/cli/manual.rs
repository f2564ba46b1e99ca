//! The examples of the README and the manual, run in order in a folder for each page.
//!
//! In a `console` block a command runs as it is written, and what stands below it must be its output;
//! a line of `…` stands for any lines, and a `…` within a line for any text. In an `sh` block it runs
//! at a small effort. The exit status must be 0, unless a comment on the line says `exit status N`.

use std::{fs, path::PathBuf};

use rayon::prelude::*;

use crate::support::{DAMIER, Run, Sandbox, repository};

/// The largest values that the flags of an `sh` block are run with.
const SMALL: [(&str, &str); 5] = [
    ("--nodes", "1000"),
    ("--time", "0.002"),
    ("--games", "4"),
    ("--pieces", "3"),
    ("--self-play", "1"),
];

/// The flags that slow commands get if they lack them.
const ADDED: [(&str, &str, &str); 13] = [
    ("analyze", "--nodes", "1000"),
    ("puzzles generate", "--nodes", "1000"),
    ("puzzles check", "--nodes", "1000"),
    ("puzzles mistakes", "--nodes", "1000"),
    ("puzzles sheet", "--nodes", "1000"),
    ("report", "--nodes", "1000"),
    ("study", "--time", "0.002"),
    ("puzzles endgames", "--count", "2"),
    ("engine learn", "--rounds", "1"),
    ("engine learn", "--games", "20"),
    ("engine calibrate", "--games", "4"),
    ("engine calibrate", "--nodes", "1000"),
    ("engine match", "--games", "4"),
];

struct Example {
    command: String,
    /// Absent in an `sh` block.
    output: Option<Vec<String>>,
    status: i32,
}

fn stated_status(line: &str) -> i32 {
    let stated = line.split_once(" # ").and_then(|(_, comment)| comment.split_once("exit status "));
    stated.map_or(0, |(_, rest)| rest[..1].parse().unwrap())
}

fn examples(page: &str) -> Vec<Example> {
    let mut found: Vec<Example> = Vec::new();
    for block in page.replace("\\\n", "").split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        for line in body.lines() {
            let status = stated_status(line);
            match (language, line.strip_prefix("$ ").unwrap_or(line).strip_prefix("damier ")) {
                ("sh", Some(command)) => {
                    found.push(Example { command: small(command), output: None, status })
                }
                ("console", Some(command)) if line.starts_with('$') => {
                    found.push(Example {
                        command: command.to_owned(),
                        output: Some(Vec::new()),
                        status,
                    });
                }
                ("console", _) => {
                    found.last_mut().unwrap().output.as_mut().unwrap().push(line.to_owned());
                }
                _ => {}
            }
        }
    }
    found
}

/// The command at a small effort, with damier in the place of any other engine.
fn small(command: &str) -> String {
    let mut words = shlex::split(command).unwrap();
    words.truncate(words.iter().position(|word| word == ">").unwrap_or(words.len()));
    if let Some(place) = words.iter().position(|word| word == "--effort") {
        words[place] = "--nodes".to_owned();
    }
    for (name, flag, value) in ADDED {
        if command.starts_with(name) && !words.iter().any(|word| word == flag) {
            words.extend([flag, value].map(String::from));
        }
    }
    for index in 1..words.len() {
        if let Some((_, value)) = SMALL.iter().find(|(flag, _)| *flag == words[index - 1]) {
            words[index] = (*value).to_owned();
        } else if words[index].ends_with("scan hub") {
            words[index] = format!("'{DAMIER}' hub");
        } else if words[index] == "book=false" {
            words[index] = "hash=1".to_owned();
        }
    }
    shlex::try_join(words.iter().map(String::as_str)).unwrap()
}

/// A folder with the files that the examples take for the reader's own.
fn readers_folder() -> Sandbox {
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    let (sample, sandbox) = (read("data/sample.pdn"), Sandbox::new());
    let games = sample.replace("damier, 300 nodes", "Player A");
    for name in
        ["games.pdn", "club.pdn", "openings.pdn", "archive/1.pdn", "downloads/1.pdn", "scan/readme"]
    {
        sandbox.write(name, &games);
    }
    for name in ["puzzles.csv", "club.csv"] {
        sandbox.write(name, read("tests/cli/fixtures/puzzles-1.csv"));
    }
    let weights = fs::read(repository("crates/engine/weights/international.weights")).unwrap();
    sandbox
        .write("data/sample.pdn", sample)
        .write("data/slip.pdn", read("data/slip.pdn"))
        .write("data/trap.pdn", read("data/trap.pdn"))
        .write("problems.pdn", "[GameType \"25\"] [FEN \"W:Wc3:Bd4\"] 1. c3xe5 1-0")
        .write("names.csv", "alias,name\nPlayer A,\"Player, A.\"\n")
        .write("positions.fen", "W:W31-50:B1-20\nB:W28,31,33-50:B1-20\n")
        .write("results/1.txt", crate::every::HOMEWORK)
        .write("new.weights", weights);
    sandbox
}

fn fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    printed.strip_prefix(start).is_some_and(|after| {
        (0..=after.len()).filter_map(|skipped| after.get(skipped..)).any(|after| fits(rest, after))
    })
}

fn matches(shown: &[String], printed: &[&str]) -> bool {
    match (shown, printed) {
        ([gap, rest @ ..], _) if gap == "…" => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([line, rest @ ..], [first, others @ ..]) => fits(line, first) && matches(rest, others),
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let docs = fs::read_dir(repository("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<_> = docs.filter(|path| path.extension() == Some("md".as_ref())).collect();
    pages.extend(["README.md", "data/README.md"].map(repository));
    let run_page = |page: &PathBuf| {
        let (sandbox, examples) = (readers_folder(), examples(&fs::read_to_string(page).unwrap()));
        let faults = examples.iter().map(|example| fault(&sandbox, example));
        faults
            .map(|fault| fault.map(|fault| format!("{}: {fault}", page.display())))
            .collect::<Vec<_>>()
    };
    let faults: Vec<Option<String>> = pages.par_iter().flat_map(run_page).collect();
    assert!(faults.len() >= 40);
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// What an example gives, unless that is what its page says.
fn fault(sandbox: &Sandbox, Example { command, output, status }: &Example) -> Option<String> {
    let Run { status: given, stdout, stderr } = sandbox.run(command);
    let printed: Vec<_> = stdout.trim_end().lines().map(str::trim_end).collect();
    let is_as_shown = output.as_ref().is_none_or(|shown| matches(shown, &printed));
    (given != Some(*status) || !is_as_shown).then(|| {
        format!("damier {command}\nexit status {given:?}, should be {status}\n{stdout}{stderr}")
    })
}

#[test]
fn shown_output_must_match_except_in_a_gap() {
    let shown = ["a", "…", "d"].map(String::from);
    assert!(matches(&shown, &["a", "b", "c", "d"]) && matches(&shown, &["a", "d"]));
    assert!(!matches(&shown, &["a", "d", "e"]) && !matches(&shown, &["b", "d"]));
    assert!(fits("a … d", "a b c d") && !fits("a … d", "a b c") && !fits("a … d", "b c d"));
}

#[test]
fn an_example_must_succeed_unless_it_says_otherwise() {
    let page = "```sh\ndamier validate a.pdn\ndamier validate b.pdn # exit status 1: an error\n```";
    assert_eq!(examples(page).iter().map(|example| example.status).collect::<Vec<_>>(), [0, 1]);
}
