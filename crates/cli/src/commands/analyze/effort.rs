//! How hard each position is searched.

use std::{fmt, time::Duration};

use damier_engine::{Limits, hub::Level};

use crate::console;

const NODES_IN_A_BATCH: u64 = 100_000;
const NODES_FOR_ONE_POSITION: u64 = 5_000_000;

#[derive(clap::Args)]
pub struct EffortArgs {
    /// Nodes per position, such as 50000, 50k or 2m [default: 100k; with --fen, 5m]
    #[arg(long, value_name = "N", value_parser = parse_nodes)]
    nodes: Option<u64>,

    /// Depth per position, in plies
    #[arg(long, value_name = "D", value_parser = clap::value_parser!(u8).range(1..=99))]
    depth: Option<u8>,

    /// Seconds per position; a single game or position then uses every thread
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,

    /// The best N moves of each position, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    lines: u8,

    /// Moves by kings alone that draw a game [default: the variant's rule]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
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

fn parse_nodes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_lowercase().replace('_', "");
    let suffixes = [('k', 1e3), ('m', 1e6), ('g', 1e9)];
    let scaled =
        suffixes.iter().find_map(|&(letter, scale)| Some((text.strip_suffix(letter)?, scale)));
    let (digits, scale) = scaled.unwrap_or((&text, 1.0));
    // Without a suffix, "50.000" is more likely fifty thousand than fifty.
    let number = digits.parse::<f64>().ok().filter(|_| scaled.is_some() || !digits.contains('.'));
    let nodes = number.map(|number| number * scale).filter(|nodes| (1.0..1e18).contains(nodes));
    nodes
        .map(|nodes| nodes.round() as u64)
        .ok_or("write a number of nodes, such as 50000, 50k or 2m")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("write a number of seconds from 0.001 up, such as 0.5")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_take_a_suffix_and_nothing_doubtful() {
        let good = ["50000", "50k", "1.5M", "50_000"].map(|text| parse_nodes(text).unwrap());
        assert_eq!(good, [50_000, 50_000, 1_500_000, 50_000]);
        for bad in ["0", "-1", "50.000", "50,000", "nan", "inf", "k", ""] {
            assert!(parse_nodes(bad).is_err(), "{bad}");
        }
    }
}
