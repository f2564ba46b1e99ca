//! `--lang`. That every language has every message is tested in the crate `damier-language`.

use crate::{every::PUZZLES, support::Sandbox};

const ANALYZE: &str = "analyze --nodes 20k";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("trap.pdn", include_str!("../../data/trap.pdn")).write("p.csv", PUZZLES);
    sandbox
}

#[test]
fn only_the_explanation_changes_in_a_table() {
    let sandbox = sandbox();
    let rows = |code| {
        sandbox.run(&format!("{ANALYZE} trap.pdn --format csv --lang {code}")).succeeds().rows()
    };
    let english = rows("en");
    for (code, word) in
        [("fr", "combinaison"), ("nl", "combinatie"), ("de", "Kombination"), ("ru", "комбинацию")]
    {
        let mut translated = rows(code);
        assert!(translated[2]["explanation"].contains(word), "{:?}", translated[2]);
        for (row, original) in translated.iter_mut().zip(&english) {
            row.insert("explanation".into(), original["explanation"].clone());
        }
        assert_eq!(translated, english);
    }
}

#[test]
fn notes_in_one_language_are_replaced_by_those_in_another() {
    let sandbox = sandbox();
    let annotate =
        |flags: &str| sandbox.run(&format!("{ANALYZE} --format pdn {flags}")).succeeds().stdout;
    for code in ["fr", "nl", "de", "ru"] {
        sandbox.write("notes.pdn", annotate(&format!("trap.pdn --lang {code}")));
        assert_eq!(annotate("notes.pdn"), annotate("trap.pdn"), "{code}");
    }
}

#[test]
fn the_environment_sets_the_language_unless_the_flag_does() {
    let sandbox = sandbox();
    let shown = |line| {
        let output = sandbox.command(line).env("DAMIER_LANG", "nl").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert!(shown("train p.csv").contains("Wit "));
    assert!(shown("train p.csv --lang en").contains("White to move"));
    sandbox.run("train --lang xx").fails_with("en, fr, nl, de, ru");
}
