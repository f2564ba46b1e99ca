//! Worksheets. The page's behaviour is tested in a browser, from `tests/web`.

use crate::support::Sandbox;

const HEADER: &str = "variant,fen,solution,white,black\n";
const PUZZLE: &str =
    "english,\"W:W32,28,23,19:B20,11,9,5\",28-24 20x27 19-15 11x18 23x14 9x18 32x14,Игрок А,<b>\n";

fn sandbox(puzzles: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles.csv", HEADER.to_owned() + &PUZZLE.repeat(puzzles));
    sandbox
}

/// The PDF without its spaces. Its dictionaries are plain text.
fn pdf(puzzles: usize, flags: &str) -> String {
    let sandbox = sandbox(puzzles);
    sandbox.run(&format!("puzzles sheet puzzles.csv -o sheet.pdf {flags}")).succeeds();
    let bytes = std::fs::read(sandbox.path("sheet.pdf")).unwrap();
    assert!(bytes.starts_with(b"%PDF-"));
    String::from_utf8_lossy(&bytes).replace(' ', "")
}

#[test]
fn answers_have_pages_of_their_own() {
    let pages = |flags| pdf(7, flags).matches("/MediaBox").count();
    assert_eq!(pages(""), 3);
    assert_eq!(pages("--per-page 12"), 2);
    assert_eq!(pages("--count 4 --per-page 4 --no-answers"), 1);
}

#[test]
fn the_paper_is_a4_or_letter() {
    assert!(pdf(1, "").contains("/MediaBox[00595.28841.89]"));
    assert!(pdf(1, "--paper Letter").contains("/MediaBox[00612792]"));
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_on_the_page() {
    let sandbox = sandbox(0);
    sandbox.write("puzzles.csv", [HEADER, &PUZZLE.replace("28-24", "28-99"), PUZZLE].concat());
    let stderr = sandbox.run("puzzles sheet puzzles.csv -o sheet.html").exits(1).stderr;
    assert!(stderr.contains("puzzles.csv:2") && stderr.contains("Wrote 1 puzzle"), "{stderr}");
    let page = sandbox.read("sheet.html");
    assert!(page.contains("Игрок А") && !page.contains("<b>"));
}

#[test]
fn no_sheet_is_made_of_nothing_or_in_another_format() {
    let sandbox = sandbox(0);
    sandbox.run("puzzles sheet puzzles.csv -o sheet.pdf").fails_with("no puzzles");
    sandbox.run("puzzles sheet puzzles.csv -o sheet.csv").fails_with("it writes pdf, html");
    assert_eq!(sandbox.files(), ["puzzles.csv"]);
}

#[test]
fn several_files_are_joined_filtered_and_varied() {
    let sandbox = sandbox(1);
    let starter = include_str!("../../crates/puzzles/data/starter.csv");
    sandbox.write("starter.csv", starter);
    let written = |flags: &str| {
        let line =
            format!("puzzles sheet puzzles.csv starter.csv puzzles.csv -o sheet.pdf {flags}");
        let said = sandbox.run(&line).succeeds().stderr;
        said.split(' ').nth(1).unwrap().parse::<usize>().unwrap()
    };
    let rows = crate::support::csv_rows(starter);
    let is_wanted = |row: &&crate::support::Row| {
        row["themes"].contains("king-trap") && row["difficulty"].parse::<u32>().unwrap() >= 1450
    };
    assert_eq!(
        written("--theme king-trap --difficulty hard"),
        rows.iter().filter(is_wanted).count()
    );
    assert_eq!(written("--count 7 --varied"), 7);
    sandbox.run("puzzles sheet puzzles.csv --varied -o sheet.pdf").fails_with("--count");
}
