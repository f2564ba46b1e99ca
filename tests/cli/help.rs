//! The help, and what makes flags the same from one command to the next.

use std::collections::BTreeMap;

use crate::{
    every::commands,
    support::{Sandbox, damier},
};

#[test]
fn every_help_has_an_example_and_a_flag_is_spelled_alike_in_all() {
    let mut spellings = BTreeMap::new();
    for (command, _) in commands() {
        let help = damier(&format!("{command} --help")).succeeds().stdout;
        let (flags, examples) = help.split_once("\nExample").unwrap_or_else(|| panic!("{command}"));
        assert!(examples.contains(&format!("\n  damier {command}")), "{command}");
        assert!(!examples.contains(" '"), "{command}: cmd.exe knows no single quotes");
        for line in
            flags.lines().filter(|line| line.starts_with("  -") || line.starts_with("      --"))
        {
            let spelling = line.trim().split("  ").next().unwrap().replace(['[', ']'], "");
            let name = spelling.split(' ').find(|word| word.starts_with("--")).unwrap().to_owned();
            let first = spellings.entry(name).or_insert_with(|| spelling.clone());
            assert_eq!(*first, spelling, "{command}");
        }
    }
    assert_eq!(spellings["--count"], "-n, --count <N>");
}

#[test]
fn every_command_reads_nodes_alike() {
    for command in [
        "analyze -",
        "engine match",
        "engine learn --dir d",
        "puzzles generate -",
        "puzzles check -",
    ] {
        damier(&format!("{command} --nodes 50.000")).fails_with("such as 50000, 50k or 2m");
    }
}

#[test]
fn every_command_has_a_man_page() {
    let sandbox = Sandbox::new();
    sandbox.run("man .").succeeds();
    let page =
        |(command, _): (String, _)| format!("damier {command}").trim().replace(' ', "-") + ".1";
    let mut pages: Vec<_> = commands().into_iter().map(page).collect();
    pages.sort();
    assert_eq!(sandbox.files(), pages);
    assert!(pages.iter().all(|page| sandbox.read(page).contains("Example")));
}

#[test]
fn completions_know_the_flags() {
    assert!(damier("completions bash").succeeds().stdout.contains("--adjudicate-draw"));
}
