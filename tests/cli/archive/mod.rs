//! The commands that read archives.

mod cases;
mod convert;
mod corpus;
mod game_types;
mod input;
mod master;
mod merging;
mod names;
mod openings;
mod play;
mod ratings;
mod search;
mod stats;
mod validate;

use crate::support::{Row, Sandbox};

/// A small tournament in international draughts, and one English game.
const ARCHIVE: &str = r#"[Event "Club cup"] [Date "1990.05.01"] [Round "1"] [White "Pläyer A"] [Black "Player B"]
[WhiteElo "2000"] [BlackElo "1800"] [Result "2-0"] [GameType "20"]
1. 32-28 18-23 2. 38-32 12-18 3. 31-27 *

[Event "Club cup"] [Date "1990.05.02"] [Round "2"] [White "Player C"] [Black "Pläyer A"]
[WhiteElo "1900"] [BlackElo "2000"] [Result "1-1"] [GameType "20"]
1. 32-28 19-23 2. 28x19 14x23 *

[Event "Club cup"] [Date "1991.??.??"] [Round "3"] [White "Player B"] [Black "Player C"]
[Result "0-2"] [GameType "20"]
1. 33-28 18-23 2. 38-33 12-18 3. 31-27 7-12 *

[Event "Match"] [White "Player B"] [Black "Pläyer A"] [Result "1-0"] [GameType "21"]
[FEN "B:WK1,19:BK15,K28,K32"] 1. 15x24 1-6 *
"#;

/// A game whose second move for White ignores a capture.
const UNSOUND: &str = "[White \"Player D\"]\n[Black \"Player E\"]\n1. 32-28 19-23 2. 37-32 2-0\n";

fn with_archive() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdn", ARCHIVE);
    sandbox
}

/// The named columns of each row, joined by `|`.
fn columns(rows: &[Row], names: &str) -> Vec<String> {
    let cells = |row: &Row| names.split(' ').map(|name| &*row[name]).collect::<Vec<_>>().join("|");
    rows.iter().map(cells).collect()
}

/// The named columns of a command that succeeds.
#[track_caller]
fn csv(sandbox: &Sandbox, line: &str, names: &str) -> Vec<String> {
    columns(&sandbox.run(&format!("{line} --format csv")).succeeds().rows(), names)
}

fn quoted(path: &std::path::Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}
