//! `damier engine bench`: a fixed search, whose node count changes only if the engine's play does.

use std::time::Duration;

use anyhow::Result;
use damier_engine::{Engine, Limits, Openings};
use damier_rules::Variant;

use super::options::EngineArgs;
use crate::{
    commands::flags,
    console,
    exit::Status,
    output::{Cell, OutputArgs, row},
};

/// Run a fixed search on one thread, and count its nodes
///
/// It searches positions from every stage of a few short games against itself. The count is the
/// same on every machine, and changes with any change to the search or the weights.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier engine bench --variant english --depth 18")]
pub struct Args {
    /// The rules; may be repeated [default: every variant]
    #[arg(long)]
    variant: Vec<Variant>,

    /// The depth of each search, in plies
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = flags::depth())]
    depth: u8,

    #[command(flatten)]
    engine: EngineArgs,

    #[command(flatten)]
    output: OutputArgs,
}

const GAMES: usize = 4;
const PLIES_APART: usize = 9;
const PLIES: usize = 90;

#[derive(Default)]
struct Work {
    positions: u32,
    nodes: u64,
    time: Duration,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let engines = self.engine.load()?;
        let variants = if self.variant.is_empty() { &Variant::ALL[..] } else { &self.variant };
        if let [only] = variants {
            engines.require(*only)?;
        }
        let columns = ["variant", "positions", "depth", "nodes", "seconds", "nodes_per_second"];
        let mut rows = self.output.rows(self.engine.files(), &columns)?;
        let (bar, mut total) =
            (console::progress("Searching", Some(variants.len() as u64), "variants"), 0);
        for &variant in variants {
            let mut engine = engines.engine(variant, None, Engine::DEFAULT_HASH_MEGABYTES);
            let work = measure(&mut engine, self.depth)?;
            let seconds = work.time.as_secs_f64();
            let rate = (work.nodes as f64 / seconds.max(1e-9)) as u64;
            let (depth, seconds) = (u32::from(self.depth), Cell::decimal(seconds, 3));
            rows.write(&row![variant, work.positions, depth, work.nodes, seconds, rate])?;
            total += work.nodes;
            bar.inc(1);
        }
        drop(bar);
        rows.finish()?;
        console::note(format_args!("Searched {}.", console::count(total, "node")));
        Ok(Status::Success)
    }
}

fn measure(engine: &mut Engine, depth: u8) -> Result<Work> {
    let mut work = Work::default();
    for mut game in Openings::new(engine.variant(), 1).take(GAMES) {
        let mut player = Engine::new(engine.variant()).with_hash(1);
        while game.moves().len() < PLIES && game.outcome().is_none() {
            if game.moves().len().is_multiple_of(PLIES_APART) {
                engine.clear();
                let analysis = engine.search(&game, &Limits::default().depth(depth))?;
                work.positions += 1;
                work.nodes += analysis.nodes;
                work.time += analysis.time;
            }
            let reply = player.search(&game, &Limits::default().depth(4))?.best_move();
            reply.into_iter().for_each(|played| game.play(played));
        }
    }
    Ok(work)
}
