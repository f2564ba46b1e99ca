//! International perft 11 on one thread, beside Moby Dam's if `MOBYDAM_PERFT` names its binary.

mod support;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use support::{damier, measure, path_from};

const LEAVES: u64 = 1_665_861_398;

fn main() -> Result<()> {
    let own = measure(damier().args(["perft", "--quiet", "--depth", "11"]))?;
    ensure!(own.stdout.trim() == LEAVES.to_string(), "wrong count: {}", own.stdout);
    let own_rate = LEAVES as f64 / own.cpu_seconds / 1e6;
    println!("damier    {own_rate:6.1} million leaves per CPU second");

    if let Some(peer) = path_from("MOBYDAM_PERFT") {
        // It counts every depth up to the last, on lines like "perft(3) 658 nodes, …".
        let run = measure(Command::new(peer).args(["-b", "-c", "11"]))?;
        let counts = run.stdout.lines().filter(|line| line.starts_with("perft("));
        let leaves = counts.map(|line| line.split(' ').nth(1)?.parse::<u64>().ok());
        let leaves = leaves.sum::<Option<u64>>().context("Moby Dam's output")?;
        ensure!(leaves > LEAVES, "Moby Dam did not reach depth 11");
        let peer_rate = leaves as f64 / run.cpu_seconds / 1e6;
        println!("Moby Dam  {peer_rate:6.1}\nratio     {:6.2}", own_rate / peer_rate);
    }
    Ok(())
}
