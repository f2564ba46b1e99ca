//! How hard each position is searched.

use std::{fmt, time::Duration};

use damier_engine::{Limits, hub::Level};

use crate::{commands::flags, console};

const NODES_IN_A_BATCH: u64 = 100_000;
const NODES_FOR_ONE_POSITION: u64 = 5_000_000;

#[derive(clap::Args)]
pub struct EffortArgs {
    /// Nodes per position, such as 50000, 50k or 2m [default: 100k; with --fen, 5m]
    #[arg(long, value_name = "N", value_parser = flags::nodes)]
    nodes: Option<u64>,

    /// Depth per position, in plies
    #[arg(long, value_name = "N", value_parser = flags::depth())]
    depth: Option<u8>,

    /// Seconds per position; a single game or position then uses every thread
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time: Option<Duration>,

    /// The best N moves of each position, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    lines: u8,

    /// The moves by kings alone that draw a game [default: the variant's rule]
    #[arg(long, value_name = "N", value_parser = flags::draw_moves())]
    draw_moves: Option<u16>,
}

/// The limits of every search. It ends at the first that is reached.
pub struct Effort {
    pub level: Level,
    pub lines: usize,
    pub draw_moves: Option<u16>,
}

impl EffortArgs {
    pub fn resolve(&self, is_one_position: bool) -> Effort {
        let usual = if is_one_position { NODES_FOR_ONE_POSITION } else { NODES_IN_A_BATCH };
        let nodes = self.nodes.or((self.depth.is_none() && self.time.is_none()).then_some(usual));
        let level = Level { nodes, depth: self.depth, move_time: self.time, clock: None };
        Effort { level, lines: self.lines.into(), draw_moves: self.draw_moves }
    }
}

impl Effort {
    pub fn limits(&self) -> Limits {
        let limits = Limits::default().lines(self.lines);
        let limits = self.level.nodes.into_iter().fold(limits, Limits::nodes);
        let limits = self.level.depth.into_iter().fold(limits, Limits::depth);
        self.level.move_time.into_iter().fold(limits, Limits::time)
    }

    /// A table for about two searches. A larger one only adds cache misses.
    pub fn hash_megabytes(&self) -> usize {
        const NODES_A_MEGABYTE: u64 = 1 << 16;
        const NODES_A_SECOND: f64 = 5e6;
        let Level { nodes, depth, move_time, .. } = self.level;
        let by_time = move_time.map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
        let by_depth = depth.map(|depth| (200.0 * 1.6f64.powi(depth.into())) as u64);
        let nodes = [nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(0);
        nodes.div_ceil(NODES_A_MEGABYTE).clamp(1, 128) as usize
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limits = [
            self.level.nodes.map(|nodes| console::count(nodes, "node")),
            self.level.depth.map(|depth| format!("depth {depth}")),
            self.level.move_time.map(|time| format!("{} s", time.as_secs_f64())),
        ];
        write!(f, "{} a position", limits.into_iter().flatten().collect::<Vec<_>>().join(" or "))?;
        if self.lines > 1 {
            write!(f, ", {} lines", self.lines)?;
        }
        self.draw_moves.map_or(Ok(()), |moves| write!(f, ", drawn after {moves} king moves"))
    }
}
