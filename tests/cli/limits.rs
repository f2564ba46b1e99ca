//! Archives that would take too much, and runs with little to spare.

use crate::{
    every::GAMES,
    support::{Sandbox, gzip, zip},
};

#[test]
fn an_archive_past_a_limit_is_refused_and_the_next_is_read() {
    let inner = zip(&[("a.pdn", GAMES.as_bytes())]);
    // An empty frame that asks for a window of 2 GiB.
    let wide = b"\x28\xb5\x2f\xfd\x00\xa8\x01\x00\x00".to_vec();
    for (bytes, cause) in [
        (zip(&[("a.zip", &inner)]), "inside another"),
        (gzip(&inner), "inside another"),
        (gzip(gzip(GAMES)), "inside another"),
        (wide, "zstd window of more than 128 MiB"),
        (inner[..inner.len() / 2].to_vec(), "damaged or cut short"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("bad", bytes).write("good.pdn", GAMES);
        let run = sandbox.run("stats games bad good.pdn --format csv").exits(2);
        assert!(run.rows().len() == 2 && run.stderr.contains(cause), "{cause}: {run:?}");
    }
}

#[test]
fn a_bomb_is_refused_past_its_limit_and_the_next_file_is_read() {
    let endless = zstd::encode_all(&vec![b'('; 1 << 20][..], 0).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("bomb.zst", endless.repeat(4_000)).write("good.pdn", GAMES);
    let run = sandbox.run("stats games bomb.zst good.pdn --format csv").exits(1);
    assert!(run.rows().len() == 3 && run.stderr.contains("more than 256 MiB"), "{run:?}");
}

#[test]
fn a_file_that_is_held_whole_has_a_limit() {
    let sandbox = Sandbox::new();
    sandbox.write("long.csv.gz", gzip("\n".repeat(2_000_001)));
    sandbox.run("puzzles sheet long.csv.gz -o out.pdf").fails_with("2 million lines");
}

#[test]
fn a_long_analysis_comes_as_several_tables_with_every_row() {
    let run = Sandbox::new()
        .run_with_input("analyze - --variant english --depth 1", "W:W32:B1\n".repeat(2_001));
    let text = run.succeeds().stdout;
    assert_eq!([text.matches("file").count(), text.matches("white").count()], [2, 2_001]);
}

#[test]
#[cfg(unix)]
fn the_small_stack_that_windows_gives_is_enough() {
    let sandbox = Sandbox::new();
    let nested = format!("1. 32-28 {}{} *", "(1. 31-27 ".repeat(127), ")".repeat(127));
    sandbox.write("nested.pdn", nested);
    for line in
        ["convert nested.pdn", "analyze nested.pdn --nodes 1k --format pdn", "completions bash"]
    {
        let output = sandbox.command_after("ulimit -s 256", line).output().unwrap();
        crate::support::Run::from(output).succeeds();
    }
}
