//! How hard each position is searched.

use std::time::Duration;

use damier_engine::{
    hub::Level,
    review::{Effort, Preset},
};

use crate::commands::{flags, keyword::one_of};

/// For a position that comes alone, at each preset.
const NODES_FOR_ONE_POSITION: [u64; 3] = [1_000_000, 5_000_000, 40_000_000];

#[derive(clap::Args)]
pub struct EffortArgs {
    /// How hard to search; the work goes where a verdict is in doubt [default: normal]
    #[arg(long, value_parser = one_of(&Preset::ALL, Preset::name), ignore_case = true, conflicts_with_all = ["nodes", "depth", "time"])]
    effort: Option<Preset>,

    /// Nodes per position, such as 50000, 50k or 2m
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

impl EffortArgs {
    pub fn resolve(&self, is_one_position: bool) -> Effort {
        let level =
            Level { nodes: self.nodes, depth: self.depth, move_time: self.time, clock: None };
        let preset = self.effort.unwrap_or_default();
        let mut effort = match (level == Level::default(), is_one_position) {
            (false, _) => Effort::new(level),
            (true, true) => {
                Effort::new(Level { nodes: Some(NODES_FOR_ONE_POSITION[preset as usize]), ..level })
            }
            (true, false) => Effort::of(preset),
        };
        (effort.lines, effort.draw_moves) = (self.lines.into(), self.draw_moves);
        effort
    }
}
