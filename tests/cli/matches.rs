//! `damier engine match`.

use crate::support::{Sandbox, damier};

const MATCH: &str = "engine match --variant english --format csv";

#[test]
fn the_same_engine_scores_half_and_the_games_are_sound() {
    let sandbox = Sandbox::new();
    let rows = sandbox.run(&format!("{MATCH} --games 4 --depth 2 --pdn a.pdn")).succeeds().rows();
    assert_eq!(
        ["games", "score", "percent", "elo"].map(|name| &rows[0][name]),
        ["4", "2.0", "50.0", "0.0"]
    );
    assert!(rows[0]["engine"].ends_with("(first)"));

    let text = sandbox.read("a.pdn");
    let records: Vec<_> = damier_pdn::read(&text, &Default::default()).collect();
    assert!(records.iter().all(|record| record.findings.is_empty()), "{text}");
    let games: Vec<_> = records.iter().map(|record| record.game().unwrap()).collect();
    assert_eq!(games.len(), 4);
    assert_eq!(games[0].tags.white(), games[1].tags.black());
    assert_eq!(games[0].line.moves(), games[1].line.moves());
    assert_ne!(games[0].line.moves()[..4], games[2].line.moves()[..4]);
}

#[test]
fn the_test_stops_a_one_sided_match_at_the_same_game_on_any_threads() {
    let [one, two] = [1, 2].map(|threads| {
        let flags = "--games 400 --nodes 1000 --odds 0.001 --sprt 0,50";
        damier(&format!("{MATCH} {flags} --threads {threads}")).succeeds()
    });
    let row = &one.rows()[0];
    assert_eq!(row["sprt"], "passed");
    assert!((4..50).contains(&row["wins"].parse::<u32>().unwrap()), "{row:?}");
    assert_eq!(one.stderr, two.stderr);
}

#[test]
fn openings_come_from_a_file_and_scores_can_end_a_game() {
    let sandbox = Sandbox::new();
    sandbox.write("lopsided.fen", "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3\n");
    let flags = "--games 2 --depth 2 --openings lopsided.fen --adjudicate-win 200,2 --pdn a.pdn";
    let rows = sandbox.run(&format!("{MATCH} {flags}")).succeeds().rows();
    assert_eq!((&*rows[0]["wins"], &*rows[0]["losses"]), ("1", "1"));
    assert_eq!(sandbox.read("a.pdn").matches("White wins by the engines' scores").count(), 2);
}

#[test]
fn a_match_that_cannot_start_says_why() {
    damier(&format!("{MATCH} --games 3")).fails_with("must be even");
    damier(&format!("{MATCH} --first-param book=true")).fails_with("has no parameter \"book\"");
    damier(&format!("{MATCH} --first-param weights=missing")).fails_with("missing");
    damier(&format!("{MATCH} --second ''")).fails_with("the command is empty");
    damier(&format!("{MATCH} --sprt 10,0")).fails_with("the smaller first");
}

#[test]
#[cfg(unix)]
fn an_engine_that_fails_loses_the_game_and_is_started_again() {
    for (on_go, limit, message) in [
        (
            "echo out of cheese >&2; exit 3",
            "--depth 1",
            "exit status: 3; it last said: out of cheese",
        ),
        (":", "--time 0.001 --timeout 1.5", "hung: it did not say \"done\" within 1.5 s"),
        ("echo done move=1-32", "--depth 1", "played the illegal move \"1-32\""),
    ] {
        let script = format!(
            "while read -r word rest; do case $word in hub) echo id name=Faulty; echo wait;; \
             init) echo ready;; go) {on_go};; quit) exit;; esac; done"
        );
        let sandbox = Sandbox::new();
        sandbox.write("faulty.sh", script);
        let run =
            sandbox.run(&format!("{MATCH} --games 2 {limit} --second 'sh faulty.sh'")).exits(1);
        assert_eq!(run.stderr.matches(message).count(), 2, "{}", run.stderr);
        let row = &run.rows()[1];
        assert_eq!([&row["engine"], &row["losses"], &row["forfeits"]], ["Faulty", "2", "2"]);
    }
}
