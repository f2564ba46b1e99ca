//! Building and probing tablebases, beside mustitz/checkers.
//!
//! `cargo bench --bench tablebase` builds five Russian pieces on one thread and on two, builds four
//! international ones for their size, times probes, and sets two bytes a value against one.
//!
//! - `MUSTITZ_CHECKERS` names the peer's `rus-checkers`, which adds a minute or two.
//! - `LARGE_TABLES` names an empty folder, in which six English and five international pieces are
//!   then built and verified. That adds several minutes.
//! - `RELEASED` names the first release's `damier`. Its full builds of those two sets are then timed
//!   beside today's results-only builds.

mod support;

use std::{fs, hint::black_box, path::Path, process::Command, time::Instant};

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use damier_rules::{Position, Side, SquareSet, Variant};
use damier_tablebase::{Build, Selection, Step, Tablebases, plan};
use support::{Measured, damier, measure, median, path_from};
use tempfile::TempDir;

const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let russian = russian()?;
    if let Some(peer) = path_from("MUSTITZ_CHECKERS") {
        println!("damier is {:.1} times as fast in CPU time", mustitz(&peer)? / russian);
    }
    let folder = TempDir::new()?;
    build(folder.path(), Variant::International, 4, 1)?;
    probes(&Tablebases::open(folder.path(), Variant::International)?)?;
    two_bytes(Variant::English, 5)?;
    two_bytes(Variant::International, 4)?;
    if let Some(folder) = path_from("LARGE_TABLES") {
        let russian_rate = positions(Variant::Russian, 5)? / russian;
        large(&folder, Variant::English, 6, russian_rate)?;
        large(&folder, Variant::International, 5, russian_rate)?;
    }
    if let Some(released) = path_from("RELEASED") {
        results_against(&released, Variant::English, 6)?;
        results_against(&released, Variant::International, 5)?;
    }
    Ok(())
}

fn two_bytes(variant: Variant, pieces: u32) -> Result<()> {
    let seconds = |is_wide| -> Result<f64> {
        let (folder, started) = (TempDir::new()?, ProcessTime::now());
        Build::new(folder.path(), variant, Selection::up_to(pieces))
            .two_bytes(is_wide)
            .run(&|_| {})?;
        Ok(started.elapsed().as_secs_f64())
    };
    let ratios =
        (0..ROUNDS).map(|_| Ok(seconds(true)? / seconds(false)?)).collect::<Result<_>>()?;
    println!(
        "{variant}, {pieces} pieces: two bytes a value take {:.2} times the CPU time",
        median(ratios)
    );
    Ok(())
}

fn results_against(released: &Path, variant: Variant, pieces: u32) -> Result<()> {
    let (own, others) = (TempDir::new()?, TempDir::new()?);
    let flags = ["--pieces", &pieces.to_string(), "--threads", "1"];
    let results = run(tablebase("build", own.path(), variant).args(flags).arg("--results-only"))?;
    let same = tablebase("build", others.path(), variant);
    let full = run(Command::new(released).args(same.get_args()).args(flags))?;
    println!(
        "{variant}, {pieces} pieces, results: {}, {:.2} of the CPU time of the released full build",
        describe(&results),
        results.cpu_seconds / full.cpu_seconds
    );
    Ok(())
}

/// Gives the CPU seconds of one thread.
fn russian() -> Result<f64> {
    let (mut seconds, mut speed_ups) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let one = build(TempDir::new()?.path(), Variant::Russian, 5, 1)?;
        let two = build(TempDir::new()?.path(), Variant::Russian, 5, 2)?;
        seconds.push(one.cpu_seconds);
        speed_ups.push(one.wall_seconds / two.wall_seconds);
    }
    println!("two threads are {:.2} times as fast as one", median(speed_ups));
    Ok(median(seconds))
}

fn large(folder: &Path, variant: Variant, pieces: u32, russian_rate: f64) -> Result<()> {
    ensure!(!folder.join(variant.name()).exists(), "{} has tables already", folder.display());
    let rate = positions(variant, pieces)? / build(folder, variant, pieces, 1)?.cpu_seconds;
    println!("that is {:.2} times the Russian rate", rate / russian_rate);
    let verified = run(tablebase("verify", folder, variant).args(["--format", "csv"]))?;
    println!("verified: {}", describe(&verified));
    Ok(())
}

fn build(folder: &Path, variant: Variant, pieces: u32, threads: u32) -> Result<Measured> {
    let flags = ["--pieces", &pieces.to_string(), "--threads", &threads.to_string()];
    let built = run(tablebase("build", folder, variant).args(flags))?;
    println!(
        "{variant}, {pieces} pieces, --threads {threads}: {}, {:.2} MB on disk, {:.1} million positions per CPU second",
        describe(&built),
        megabytes_in(&folder.join(variant.name()))?,
        positions(variant, pieces)? / built.cpu_seconds / 1e6,
    );
    Ok(built)
}

/// Has the peer build the same tables, and gives its CPU seconds.
fn mustitz(binary: &Path) -> Result<f64> {
    let (folder, tables) = (TempDir::new()?, TempDir::new()?);
    let steps = plan(Variant::Russian, Selection::up_to(5))?;
    let command = |&Step { material, .. }: &Step| {
        let counts =
            [material.white_men, material.white_kings, material.black_men, material.black_kings];
        let letters = ["w", "W", "b", "B"].into_iter().zip(counts);
        format!(
            "etb gen {}\n",
            letters.map(|(letter, count)| letter.repeat(count.into())).collect::<String>()
        )
    };
    let script = folder.path().join("commands");
    fs::write(&script, steps.iter().map(command).collect::<String>() + "quit\n")?;
    let mut peer = Command::new(fs::canonicalize(binary)?);
    let built = run(peer.current_dir(tables.path()).stdin(fs::File::open(script)?))?;
    ensure!(built.stdout.matches("Finished!").count() == steps.len(), "the peer did not finish");
    println!(
        "mustitz/checkers: {}, {:.0} MB on disk",
        describe(&built),
        megabytes_in(tables.path())?
    );
    Ok(built.cpu_seconds)
}

/// Random positions are the worst case for the caches: a search probes close relatives.
fn probes(tables: &Tablebases) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let candidates = std::iter::repeat_with(|| random_position(&mut random, tables));
    let quiet: Vec<_> =
        candidates.flatten().filter(|position| !position.can_capture()).take(1_000_000).collect();
    let mut rounds = Vec::new();
    for _ in 0..=ROUNDS {
        let started = Instant::now();
        for position in &quiet {
            ensure!(black_box(tables.result(position)?).is_some(), "{position} has no table");
        }
        rounds.push(started.elapsed().as_secs_f64() * 1e9 / quiet.len() as f64);
    }
    // The first round fills the cache.
    println!("the cached result of a quiet position: {:.0} ns", median(rounds.split_off(1)));
    Ok(())
}

/// `None` if a man falls on its crowning row.
fn random_position(random: &mut fastrand::Rng, tables: &Tablebases) -> Option<Position> {
    let (variant, pieces) = (tables.variant(), tables.max_pieces() as usize);
    let mut squares = random.choose_multiple(variant.squares(), pieces);
    random.shuffle(&mut squares);
    let kings: SquareSet = squares.iter().copied().filter(|_| random.bool()).collect();
    let (white, black) = squares.split_at(random.usize(1..pieces));
    let [white, black] = [white, black].map(|side| side.iter().copied().collect());
    Position::new(variant, Side::BOTH[random.usize(..2)], white, black, kings).ok()
}

fn tablebase(subcommand: &str, folder: &Path, variant: Variant) -> Command {
    let mut command = damier();
    command
        .args(["tablebase", subcommand, "--quiet", "--variant", variant.name(), "--dir"])
        .arg(folder);
    command
}

fn run(command: &mut Command) -> Result<Measured> {
    let measured = measure(command)?;
    ensure!(measured.status.success(), "{command:?} failed");
    Ok(measured)
}

fn describe(Measured { cpu_seconds, wall_seconds, peak_megabytes, .. }: &Measured) -> String {
    format!("{cpu_seconds:.2} s CPU, {wall_seconds:.2} s wall, {peak_megabytes:.0} MB of memory")
}

fn positions(variant: Variant, pieces: u32) -> Result<f64> {
    Ok(plan(variant, Selection::up_to(pieces))?.iter().map(|step| step.positions as f64).sum())
}

fn megabytes_in(folder: &Path) -> Result<f64> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.metadata()?.len() as f64 / 1e6)).sum()
}
