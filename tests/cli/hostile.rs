//! A name that would be a formula, a tag or a terminal's command stays text in every output.

use std::{
    fs,
    io::{Cursor, read_to_string},
};

use crate::{
    every::{GAMES, PUZZLES},
    support::{Sandbox, zip},
};

/// A formula, the end of a script, the end of a PDN comment, and two ways to clear a terminal.
const NAME: &str = "=1+1</script><b>}Marker\x1b[2J\u{9b}2J\u{202e}";
const ROWS: &str = "txt csv json xlsx";

/// Each command line, with the formats in which the name must appear.
const SWEEP: [(&str, &str); 18] = [
    ("validate games.zip", ROWS),
    ("stats games games.zip", ROWS),
    ("stats players games.zip", ROWS),
    ("stats events games.zip", ROWS),
    ("stats head-to-head games.zip", ROWS),
    ("stats crosstable games.zip", ROWS),
    ("convert games.zip", "pdn"),
    ("search games.zip", ROWS),
    ("search games.zip --boards", "txt"),
    ("explore games.zip", ROWS),
    ("show games.zip", "txt"),
    ("analyze games.zip --nodes 100", "txt csv json xlsx pdn html"),
    ("analyze games.zip --nodes 100 --by game", ROWS),
    ("analyze games.zip --nodes 100 --by player", ROWS),
    ("puzzles generate games.zip --nodes 20k --per-game 0", "csv json pdn"),
    ("puzzles check games.zip --nodes 1k", ROWS),
    ("puzzles sheet puzzles.csv --title NAME", "html"),
    ("engine match --variant english --games 2 --depth 1 --first-name NAME", ROWS),
];

/// The name is that of a player, an event and a file in an archive, and stands in an unsound game.
fn sandbox() -> Sandbox {
    let games = GAMES.replace("Player A", NAME).replace("Club cup", NAME);
    let games = format!(
        "{games}\n[White \"{NAME}\"] [GameType \"{NAME}\"] 1. 11-15 *\n\n[White \"{NAME}\"] [GameType \"21\"] 1. 11-15 {NAME} 11-15 *\n"
    );
    let (file, other) = (format!("{NAME}.pdn"), format!("{NAME}\nerror: forged"));
    let sandbox = Sandbox::new();
    sandbox.write("games.zip", zip(&[(&file, games.as_bytes()), (&other, b"")]));
    sandbox.write("puzzles.csv", PUZZLES.replace("Player A", NAME) + NAME);
    sandbox
}

#[track_caller]
fn assert_inert(text: &str, place: &str) {
    let is_command = |c: char| c == '\u{202e}' || c.is_control() && c != '\n';
    assert!(!text.contains(is_command) && !text.contains("\nerror: forged"), "{place}:\n{text:?}");
}

/// Runs a command that may meet errors, and gives all that it printed.
#[track_caller]
fn run(sandbox: &Sandbox, line: &str, input: &str) -> String {
    let line = line.replace("NAME", &format!("'{NAME}'"));
    // Without this, escapes would be taken out of what does not go to a terminal.
    let mut command = assert_cmd::Command::from_std(sandbox.command(&line));
    let output = command.env("CLICOLOR_FORCE", "1").write_stdin(input).output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{line}");
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_inert(&without_colours(&printed), &line);
    printed
}

fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or("").to_owned();
    parts.fold(first, |text, part| {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => text + rest,
            None => text + "\x1b[" + part,
        }
    })
}

/// The text of a file, once it has passed the checks of its format.
#[track_caller]
fn checked(sandbox: &Sandbox, name: &str, line: &str) -> String {
    let bytes = fs::read(sandbox.path(name)).unwrap_or_else(|error| panic!("{line}: {error}"));
    let (format, place) = (name.rsplit('.').next().unwrap(), format!("{line} -o {name}"));
    let text = match format {
        "xlsx" => {
            let mut book = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
            read_to_string(book.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap()
        }
        _ => String::from_utf8(bytes).unwrap(),
    };
    // PDN has no escapes, and keeps a mark of direction as a part of the name.
    assert_inert(
        &if format == "pdn" { text.replace('\u{202e}', "") } else { text.clone() },
        &place,
    );
    let is_safe = match format {
        "csv" => csv::Reader::from_reader(text.as_bytes())
            .records()
            .all(|row| row.unwrap().iter().all(|cell| !cell.starts_with('='))),
        "json" => text.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()),
        "xlsx" => !text.contains("<f>") && !text.contains("<b>"),
        "html" | "svg" => !text.contains("</script><b>") && !text.contains("<b>}"),
        "pdn" => sandbox.run(&format!("validate --strict {name}")).status == Some(0),
        _ => true,
    };
    assert!(is_safe, "{place}:\n{text}");
    text
}

#[test]
fn a_name_stays_text_in_every_format() {
    let sandbox = sandbox();
    for (line, formats) in SWEEP {
        for name in formats.split(' ').map(|format| format!("out.{format}")) {
            let _ = fs::remove_file(sandbox.path(&name));
            run(&sandbox, &format!("{line} -o {name}"), "");
            assert!(checked(&sandbox, &name, line).contains("Marker"), "{line} -o {name}");
        }
    }
}

#[test]
fn a_name_stays_text_in_side_files_and_pictures() {
    let sandbox = sandbox();
    for (line, name) in [
        ("convert games.zip games.zip --dedupe -o out.pdn --log", "log.csv"),
        ("engine match --variant english --games 2 --depth 1 --first-name NAME --pdn", "match.pdn"),
        ("show games.zip -o", "board.svg"),
        ("stats summary games.zip -o", "summary.html"),
    ] {
        run(&sandbox, &format!("{line} {name}"), "");
        checked(&sandbox, name, line);
    }
    run(&sandbox, "puzzles sheet puzzles.csv --title NAME -o sheet.pdf", "");
    let pdf = String::from_utf8_lossy(&fs::read(sandbox.path("sheet.pdf")).unwrap()).into_owned();
    assert!(pdf.contains("=1+1&lt;/script&gt;") && !pdf.contains("Marker\x1b"));

    run(&sandbox, "convert games.zip --split-by event -o parts", "");
    let names: Vec<_> = fs::read_dir(sandbox.path("parts"))
        .unwrap()
        .map(|file| file.unwrap().file_name())
        .collect();
    assert_eq!(names, ["1-1-script-b-marker-2j2j.pdn"]);
}

#[test]
fn a_name_stays_text_in_messages_and_in_the_trainer() {
    let sandbox = sandbox();
    for (line, input) in [
        ("convert games.zip games.zip --dedupe -o out.pdn", ""),
        ("validate NAME", ""),
        ("validate games.zip --variant NAME", ""),
        ("show games.zip NAME", ""),
        ("show --fen W:WNAME", ""),
        ("show -o NAME/board.svg", ""),
        ("analyze games.zip --engine NAME", ""),
        ("stats players games.zip --aliases NAME", ""),
        ("train puzzles.csv", "s\n"),
        ("train --profile NAME", NAME),
        ("train report --profile NAME", ""),
    ] {
        assert!(run(&sandbox, line, input).contains("Marker"), "{line}");
    }
}

#[test]
#[cfg(unix)]
fn the_names_of_files_and_engines_stay_text() {
    let sandbox = sandbox();
    let file = NAME.replace('/', "");
    sandbox.write(&format!("{file}.pdn"), GAMES);
    run(&sandbox, &format!("stats summary '{file}.pdn' -o out.html"), "");
    assert!(checked(&sandbox, "out.html", "stats summary").contains("&lt;b&gt;}Marker"));

    sandbox.write(
        "engine.sh",
        format!(
            "while read -r word rest; do case $word in hub) echo 'id name=\"{NAME}\"'; echo wait;; \
             init) echo ready;; ping) echo pong;; go) echo '{NAME}' >&2; exit;; quit) exit;; esac; done"
        ),
    );
    let line = "engine match --games 2 --depth 1 --second 'sh engine.sh' --pdn out.pdn -o out.csv";
    assert!(run(&sandbox, line, "").contains("Marker"));
    assert!(
        ["out.pdn", "out.csv"].iter().all(|name| checked(&sandbox, name, line).contains("Marker"))
    );
    assert!(run(&sandbox, "analyze games.zip --engine 'sh engine.sh'", "").contains("Marker"));
}
