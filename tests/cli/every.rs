//! A quick run of every command, for the tests that must hold of them all.

use crate::support::Sandbox;

/// An English game with a shot in it, and a game of one move.
pub const GAMES: &str = r#"[Event "Club cup"] [White "Player A"] [Black "Player B"] [GameType "21"]
[Date "1990.05.01"] [FEN "W:W32,28,23,19:B20,11,9,5"] [Result "0-1"]
1. 28-24 20x27 2. 19-15 11x18 3. 23x14 9x18 4. 32x14 *

[Event "Club cup"] [White "Player B"] [Black "Player A"] [GameType "21"] [Result "1/2-1/2"]
1. 11-15 *
"#;

pub const PUZZLES: &str = "variant,fen,solution,white
english,\"W:W32,28,23,19:B20,11,9,5\",28-24 20x27 19-15 11x18 23x14 9x18 32x14,Player A
";

/// A result as the page saved it. Of its three puzzles, one each was failed, solved and hinted.
pub const HOMEWORK: &str = include_str!("fixtures/homework-1.txt");

/// Command lines that write to standard output, with the endings of the files that they can write.
pub const WRITERS: [(&str, &str); 36] = [
    ("validate games.pdn unsound.pdn", "txt csv"),
    ("stats games games.pdn", "txt csv json xlsx csv.gz csv.zst"),
    ("stats summary games.pdn", "csv html"),
    ("stats players games.pdn", "csv"),
    ("stats moves games.pdn", "csv"),
    ("stats names games.pdn", "csv"),
    ("stats ratings games.pdn", "csv"),
    ("stats openings games.pdn", "csv"),
    ("stats events games.pdn", "csv"),
    ("stats years games.pdn", "csv"),
    ("stats head-to-head games.pdn", "csv"),
    ("stats crosstable games.pdn", "txt csv"),
    ("stats endings games.pdn", "csv"),
    ("convert games.pdn", "pdn"),
    ("convert games.pdn --dedupe", "pdn"),
    ("search games.pdn", "csv html"),
    ("explore games.pdn", "csv"),
    ("show games.pdn", "txt svg json fen"),
    ("analyze games.pdn --nodes 100", "txt csv pdn html"),
    ("tablebase probe --variant english W:WK18,K23:BK2", "txt csv"),
    ("tablebase list --variant english --material 1k-1k", "csv fen"),
    ("tablebase stats --variant english", "csv"),
    ("tablebase verify --variant english", "csv"),
    ("tablebase plan --pieces 3", "csv"),
    ("puzzles generate games.pdn --nodes 20k --per-game 0", "txt csv json pdn"),
    ("puzzles endgames --variant english --count 1", "csv"),
    ("puzzles check puzzles.csv --nodes 1k", "csv"),
    ("puzzles mistakes games.pdn --player 'Player B' --nodes 1k", "csv"),
    ("puzzles sheet puzzles.csv --nodes 1k", "pdf html"),
    ("report games.pdn --player 'Player B' --nodes 100", "pdf html"),
    ("train import homework.txt", ""),
    ("train report", "csv"),
    ("engine match --variant english --games 2 --depth 1", "csv"),
    ("engine bench --variant english --depth 1", "csv"),
    ("perft --depth 2", ""),
    ("completions bash", ""),
];

/// Those that talk, given [`ANSWERS`].
pub const TALKERS: [&str; 5] = [
    "hub",
    "train puzzles.csv",
    "train endgame --variant english",
    "study games.pdn --time 0.001",
    "play",
];
pub const ANSWERS: &str = "ping\ns\n";

/// Those that fill the folder `made`.
pub const BUILDERS: [&str; 5] = [
    "convert games.pdn --split-by event -o made",
    "tablebase build --variant english --pieces 2 --dir made",
    "engine learn --variant english --games 10 --nodes 10 --rounds 1 --dir made",
    "engine calibrate --variant english --games 10 --nodes 10 --dir made",
    "man made",
];

/// A folder with all that these command lines read.
pub fn furnished() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("games.pdn", GAMES).write("unsound.pdn", "1. 32-28 19-23 2. 37-32 *");
    sandbox.write("puzzles.csv", PUZZLES).write("answers.txt", ANSWERS);
    sandbox.write("homework.txt", HOMEWORK);
    sandbox.run("tablebase build --variant english --pieces 3").succeeds();
    sandbox.run("train report").succeeds();
    sandbox
}

/// The words of each command, such as `engine match`, and whether it only leads to others.
pub fn commands() -> Vec<(String, bool)> {
    let (sandbox, mut found) = (Sandbox::new(), Vec::new());
    let mut waiting = vec![String::new()];
    while let Some(command) = waiting.pop() {
        let help = sandbox.run(&format!("{command} --help")).succeeds().stdout;
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = listed
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let names = names.filter(|&name| !name.is_empty() && name != "help");
        waiting.extend(names.map(|name| format!("{command} {name}").trim().to_owned()));
        found.push((command, help.contains("[OPTIONS] <COMMAND>")));
    }
    found
}

#[test]
fn no_command_is_missing_here() {
    let lines = || WRITERS.map(|(line, _)| line).into_iter().chain(TALKERS).chain(BUILDERS);
    let commands = commands();
    assert!(commands.len() > 30);
    for (command, _) in commands.iter().filter(|(_, is_group)| !is_group) {
        assert!(lines().any(|line| line.starts_with(command)), "{command}");
    }
}
