//! How hard each position of a review is searched.

use damier_rules::{DrawRules, Variant};

use crate::{Limits, hub::Level};

/// An effort that goes where the verdict is in doubt. Every position gets a short search, and some
/// get up to three more, each deeper than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Preset {
    /// A budget of about 100,000 nodes for each move.
    Quick,
    /// About 500,000.
    #[default]
    Normal,
    /// About four million.
    Deep,
}

impl Preset {
    /// From the least to the most.
    pub const ALL: [Preset; 3] = [Preset::Quick, Preset::Normal, Preset::Deep];

    /// `quick`, `normal` or `deep`.
    pub const fn name(self) -> &'static str {
        ["quick", "normal", "deep"][self as usize]
    }

    /// The nodes for a position of a batch that has no move to judge.
    pub const fn nodes(self) -> u64 {
        [100_000, 400_000, 3_000_000][self as usize]
    }

    /// The nodes of the first search of each position in a game.
    pub(super) const fn first_nodes(self) -> u64 {
        [7_000, 30_000, 240_000][self as usize]
    }
}

/// The limits of the searches in a review.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effort {
    /// The nodes, depth and time for one position. A search ends at the first that is reached.
    pub level: Level,
    /// If there is one, it takes the place of `level` in games.
    pub preset: Option<Preset>,
    /// How many of the best moves get a line.
    pub lines: usize,
    /// The moves by kings alone that draw a game, if not the variant's own number.
    pub draw_moves: Option<u16>,
}

impl Effort {
    /// One line for each position, under the variant's own rules.
    pub fn new(level: Level) -> Effort {
        Effort { level, preset: None, lines: 1, draw_moves: None }
    }

    /// The same, with the nodes going where the verdict is in doubt.
    pub fn of(preset: Preset) -> Effort {
        let level = Level { nodes: Some(preset.nodes()), ..Level::default() };
        Effort { preset: Some(preset), ..Effort::new(level) }
    }

    /// The draw rules that the games are to be judged by.
    pub fn draw_rules(&self, variant: Variant) -> DrawRules {
        self.draw_moves.into_iter().fold(DrawRules::official(variant), DrawRules::with_king_moves)
    }

    pub(super) fn limits(&self) -> Limits {
        let limits = Limits::default().lines(self.lines);
        let limits = self.level.nodes.into_iter().fold(limits, Limits::nodes);
        let limits = self.level.depth.into_iter().fold(limits, Limits::depth);
        self.level.move_time.into_iter().fold(limits, Limits::time)
    }

    /// A hash table for about two searches. A larger one only adds cache misses.
    pub fn hash_megabytes(&self) -> usize {
        const NODES_A_MEGABYTE: u64 = 1 << 16;
        const NODES_A_SECOND: f64 = 5e6;
        let Level { nodes, depth, move_time, .. } = self.level;
        let nodes = self.preset.map(|preset| 2 * preset.nodes()).or(nodes);
        let by_time = move_time.map(|time| (time.as_secs_f64() * NODES_A_SECOND) as u64);
        let by_depth = depth.map(|depth| (200.0 * 1.6f64.powi(depth.into())) as u64);
        let nodes = [nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(0);
        nodes.div_ceil(NODES_A_MEGABYTE).clamp(1, 128) as usize
    }
}
