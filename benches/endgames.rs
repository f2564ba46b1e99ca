//! What large tables do for the search, on one thread.
//!
//! `TABLES` names a folder of tables. For each variant in it, the engine plays itself until it has
//! level positions with up to four pieces more than the tables. Those are searched without tables,
//! with cold caches, and again with warm ones. `POSITIONS` names a folder in which to keep them, as
//! openings for `engine match`.

mod support;

use std::{fs, path::Path, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use damier_engine::{Engine, Limits, Openings};
use damier_rules::{Game, Position, Side, Variant};
use damier_tablebase::TablebaseFolder;
use support::path_from;

const POSITIONS: usize = 100;
const SEARCHED: usize = 30;
const TIME: Duration = Duration::from_millis(300);

fn main() -> Result<()> {
    let folder = TablebaseFolder::new(path_from("TABLES").context("TABLES names no folder")?);
    for variant in Variant::ALL {
        let Some(tables) = folder.get(variant)? else { continue };
        let positions = endgames(variant, tables.max_pieces())?;
        if let Some(kept) = path_from("POSITIONS") {
            let lines: String = positions.iter().map(|position| format!("{position}\n")).collect();
            fs::write(kept.join(format!("{variant}.fen")), lines)?;
        }
        folder.files(variant)?.iter().try_for_each(|file| forget(file))?;
        let (with, without) =
            (Engine::new(variant).with_tablebases(Some(Arc::clone(&tables))), Engine::new(variant));
        let mut engines = [without, with];
        let mut totals = [(0, Duration::ZERO, 0); 3];
        for position in &positions[..SEARCHED] {
            for (run, (nodes, time, depth)) in totals.iter_mut().enumerate() {
                let engine = &mut engines[run.min(1)];
                engine.clear();
                let found = engine.search(&Game::new(*position), &Limits::default().time(TIME))?;
                (*nodes, *time) = (*nodes + found.nodes, *time + found.time);
                *depth += found.depth as usize;
            }
        }
        for (name, (nodes, time, depth)) in ["no tables", "cold", "warm"].into_iter().zip(totals) {
            let (rate, depth) = (nodes as f64 / time.as_secs_f64() / 1e6, depth / SEARCHED);
            println!("{variant}, {name}: {rate:.2} million nodes/s, depth {depth}");
        }
    }
    Ok(())
}

/// From each of some quick games, the first quiet position with few pieces, if the sides have as many.
fn endgames(variant: Variant, pieces: u32) -> Result<Vec<Position>> {
    let (mut engine, mut positions) = (Engine::new(variant), Vec::new());
    let is_reached =
        |position: &Position| position.occupied().len() <= pieces + 4 && !position.can_capture();
    for mut game in Openings::new(variant, 1) {
        while !is_reached(game.position())
            && game.outcome().is_none()
            && let Some(best) = engine.search(&game, &Limits::default().nodes(300))?.best_move()
        {
            game.play(best);
        }
        let position = *game.position();
        let [white, black] = Side::BOTH.map(|side| position.pieces(side).len());
        if is_reached(&position)
            && white == black
            && white + black > pieces
            && game.outcome().is_none()
        {
            positions.push(position);
        }
        if positions.len() == POSITIONS {
            break;
        }
    }
    Ok(positions)
}

/// Has the system drop a file from its cache.
#[cfg(target_os = "linux")]
fn forget(path: &Path) -> Result<()> {
    use std::os::fd::AsRawFd;
    let file = fs::File::open(path)?;
    // SAFETY: it is only advice, about a file that is open.
    let refusal = unsafe { libc::posix_fadvise(file.as_raw_fd(), 0, 0, libc::POSIX_FADV_DONTNEED) };
    anyhow::ensure!(refusal == 0, "{} stays in the cache", path.display());
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn forget(_path: &Path) -> Result<()> {
    anyhow::bail!("only Linux can be told to drop a file from its cache")
}
