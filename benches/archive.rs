//! Times `validate`, `search`, `explore`, `convert` and `stats` on generated games.
//!
//! - `GAMES`: the size of the large archive; two million unless it is set.
//! - `RUNS`: how often each command is timed; three unless it is set.
//! - `PDN_FILES`: real archives to time `validate` on as well, separated as in `PATH`.
//! - `PGN_PEER` and `PGN_FILE`: a program that replays a file of chess games and prints the number
//!   of plies, and that file.

mod support;

use std::{
    env,
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use damier_pdn::{Game, GameResult, WriteOptions};
use damier_rules::{Position, Side, Variant};
use fastrand::Rng;
use support::{Measured, damier, measure, median, path_from};

/// A position that about one generated game in eighty reaches.
const POSITION: &str = "W:W28,31,33-50:B1-18,20,23";

fn main() -> Result<()> {
    let large = number("GAMES", 2_000_000)?;
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let sizes = [large / 100, large / 10, large];
    let archives = generate(folder.path(), sizes)?;

    let mut files = vec![archives[1].clone()];
    files.extend(env::var_os("PDN_FILES").iter().flat_map(env::split_paths));
    files.iter().try_for_each(|file| against_peer(file))?;

    println!("\nvalidate         games  threads   wall s    CPU s   peak MB");
    for (archive, games) in archives.iter().zip(sizes) {
        for threads in [1, 2] {
            let (wall, cpu, peak) = timed(|| command("validate", archive, threads))?;
            println!("{games:>22} {threads:>8} {wall:>8.2} {cpu:>8.2} {peak:>9.0}");
        }
    }
    against_validate(&archives[2], &folder.path().join("out.pdn"))
}

fn number(variable: &str, usual: usize) -> Result<usize> {
    Ok(env::var(variable).map_or(Ok(usual), |text| text.parse())?)
}

/// Archives that hold the first so many of the same games. One in ten repeats an earlier one.
fn generate(folder: &Path, sizes: [usize; 3]) -> Result<[PathBuf; 3]> {
    let paths = sizes.map(|games| folder.join(format!("generated-{games}.pdn")));
    let create = |path| Ok(BufWriter::new(File::create(path)?));
    let mut files: Vec<_> = paths.iter().map(create).collect::<Result<_>>()?;
    let mut text = String::new();
    for number in 0..sizes[2] {
        let seed = if number % 10 == 9 { number / 20 * 10 } else { number };
        text.clear();
        random_game(&mut Rng::with_seed(seed as u64)).write(&WriteOptions::default(), &mut text);
        for (file, _) in files.iter_mut().zip(sizes).filter(|&(_, size)| number < size) {
            file.write_all(text.as_bytes())?;
        }
    }
    files.iter_mut().try_for_each(Write::flush)?;
    Ok(paths)
}

fn random_game(rng: &mut Rng) -> Game {
    let mut game = Game::new(Position::start(Variant::International));
    for _ in 0..rng.usize(60..120) {
        let Some(played) = rng.choice(game.line.end().legal_moves()) else { break };
        game.line.push(played);
    }
    let end = game.line.end();
    game.result = if end.can_move() { GameResult::Draw } else { GameResult::Win(!end.turn()) };
    game.tags.set("Event", &format!("Tournament {}", rng.u32(..5000)));
    game.tags.set("Date", &format!("{}.{:02}.15", rng.u32(1950..2020), rng.u32(1..=12)));
    for side in Side::BOTH {
        game.tags.set(side.title(), &format!("Player {}", rng.u32(..20_000)));
    }
    game
}

fn command(name: &str, archive: &Path, threads: usize) -> Command {
    let mut command = damier();
    command.args(name.split(' ')).arg(archive).args(["--quiet", "--threads", &threads.to_string()]);
    command
}

fn run(mut command: Command) -> Result<Measured> {
    let measured = measure(&mut command)?;
    ensure!(measured.status.success(), "{command:?} failed");
    Ok(measured)
}

/// The median wall time, CPU time and peak memory.
fn timed(command: impl Fn() -> Command) -> Result<(f64, f64, f64)> {
    let runs: Vec<_> = (0..number("RUNS", 3)?).map(|_| run(command())).collect::<Result<_>>()?;
    let middle = |figure: fn(&Measured) -> f64| median(runs.iter().map(figure).collect());
    Ok((middle(|r| r.wall_seconds), middle(|r| r.cpu_seconds), middle(|r| r.peak_megabytes)))
}

/// Runs take turns with the peer's, so that both meet the same load.
fn against_peer(archive: &Path) -> Result<()> {
    let mut plies = 0.0;
    for row in run(command("stats summary --format json", archive, 2))?.stdout.lines() {
        plies += serde_json::from_str::<serde_json::Value>(row)?["plies"]
            .as_f64()
            .context("no plies")?;
    }
    let (mut own, mut peers) = (Vec::new(), Vec::new());
    for _ in 0..3 {
        own.push(plies / run(command("validate", archive, 1))?.cpu_seconds / 1e6);
        if let Some((peer, games)) = path_from("PGN_PEER").zip(path_from("PGN_FILE")) {
            let measured = measure(Command::new(peer).arg(games))?;
            peers.push(measured.stdout.trim().parse::<f64>()? / measured.cpu_seconds / 1e6);
        }
    }
    let (name, own) = (archive.file_name().unwrap_or_default().display(), median(own));
    print!("validate {name}, one thread: {own:.1} million plies a CPU second");
    if !peers.is_empty() {
        let peer = median(peers);
        print!("; the peer {peer:.1}; ratio {:.2}", own / peer);
    }
    println!();
    Ok(())
}

fn against_validate(archive: &Path, output: &Path) -> Result<()> {
    println!(
        "\nthe large archive, two threads           wall s    CPU s   peak MB   wall, CPU / validate"
    );
    let search = format!("search --format csv --position {POSITION}");
    let mut base = None;
    let questions = [
        "search --capture 7",
        "search --sequence 32-28...*x19...*-5",
        "search --tag Event=17",
        "search --opening Keller",
        "search --theme coup-royal",
        "search --theme majority-rule",
        "stats names",
        "stats ratings",
        "stats moves",
    ];
    let names = ["validate", &search, "explore", "explore --depth 4", "convert --dedupe"];
    for name in names.into_iter().chain(questions) {
        let (wall, cpu, peak) = timed(|| {
            let mut command = command(name, archive, 2);
            if name.starts_with("convert") {
                command.arg("-o").arg(output);
            } else if questions.contains(&name) {
                command.args(["--format", "csv", "-o", "/dev/null"]);
            }
            command
        })?;
        let (base_wall, base_cpu) = *base.get_or_insert((wall, cpu));
        let (name, ratios) =
            (name.split(" --format").next().unwrap_or(name), [wall / base_wall, cpu / base_cpu]);
        println!("{name:<38} {wall:>8.2} {cpu:>8.2} {peak:>9.0}   {ratios:.2?}");
    }
    Ok(())
}
