//! The time and memory of commands on absurd input, with at most 1 GB of address space.
//!
//! Each file ends in a sound game, which must still be found. It needs `sh`, for `ulimit`.

mod support;

use std::{
    fs,
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use support::{damier, measure};

const SOUND: &str = "\n\n[White \"Last\"]\n1. 32-28 19-23 *\n";
const COMMANDS: [&str; 4] =
    ["validate", "stats games --format csv", "convert", "analyze --nodes 1k --format csv"];

fn main() -> Result<()> {
    let game = |body: String| format!("[White \"A\"]\n1. 32-28 {body}{SOUND}").into_bytes();
    let mut random = fastrand::Rng::with_seed(1);
    let inputs: [(&str, &mut dyn FnMut() -> Vec<u8>); 6] = [
        ("a million open parentheses", &mut || game("(".repeat(1_000_000))),
        ("a comment of 200 MB", &mut || game(format!("{{{}}}", "c".repeat(200_000_000)))),
        ("200,000 unclosed comments in one game", &mut || game("{open ".repeat(200_000))),
        ("200,000 games with an unclosed comment", &mut || {
            game("{open\n[White \"A\"]\n1. 32-28 ".repeat(200_000))
        }),
        ("ten games of 4 MiB of empty comments", &mut || game("{}".repeat(2_000_000)).repeat(10)),
        ("200 MB of random bytes", &mut || (0..200_000_000).map(|_| random.u8(..)).collect()),
    ];
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let path = folder.path().join("absurd.pdn");
    for (name, bytes) in inputs {
        fs::write(&path, bytes())?;
        println!("{name}");
        for line in COMMANDS {
            let mut capped = Command::new("sh");
            capped.args(["-c", "ulimit -v 976562; exec \"$@\"", "sh"]).arg(damier().get_program());
            let run = measure(capped.args(line.split(' ')).arg(&path).stderr(Stdio::null()))?;
            ensure!(matches!(run.status.code(), Some(0..=2)), "{line}: {}", run.status);
            let is_binary = name.contains("random");
            ensure!(is_binary || line == "validate" || run.stdout.contains("Last"), "{line}");
            println!("  {line:<32} {:6.2} s {:5.0} MB", run.wall_seconds, run.peak_megabytes);
        }
    }
    Ok(())
}
