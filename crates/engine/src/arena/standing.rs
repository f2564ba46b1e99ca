//! The score of a match, and what the players spent on it.

use std::time::Duration;

use super::{Elo, PlayedGame, statistics::PairCounts};
use crate::hub::Reply;

/// A match so far. Wherever there are two of something, the first is the first player's.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standing {
    /// The names that the engines gave.
    pub names: [String; 2],
    /// Games won.
    pub wins: [u32; 2],
    /// Games drawn.
    pub draws: u32,
    /// Games lost by a crash, a hang, an illegal move or the clock.
    pub forfeits: [u32; 2],
    /// What each player spent.
    pub efforts: [Effort; 2],
    pub(super) pairs: PairCounts,
}

impl Standing {
    /// The games played.
    pub fn games(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The first player's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.pairs.mean()
    }

    /// How much stronger the first player is.
    pub fn elo(&self) -> Elo {
        self.pairs.elo()
    }

    pub(super) fn add(&mut self, pair: &[PlayedGame; 2]) {
        let mut half_points = 0;
        for game in pair {
            let winner = game.termination.winner().map(|side| game.player(side));
            *winner.map_or(&mut self.draws, |player| &mut self.wins[player]) += 1;
            half_points += winner.map_or(1, |player| 2 - 2 * player);
            if let Some(side) = game.termination.forfeiter() {
                self.forfeits[game.player(side)] += 1;
            }
            self.efforts.iter_mut().zip(&game.efforts).for_each(|(all, more)| all.add(more));
        }
        self.pairs.0[half_points] += 1;
        self.names.clone_from(&pair[0].names);
    }
}

/// What a player spent on its moves, forced ones included.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    seconds: Mean,
    cpu_seconds: Mean,
    depth: Mean,
    nodes: Mean,
}

impl Effort {
    /// The seconds per move by the clock.
    pub fn seconds_per_move(&self) -> Option<f64> {
        self.seconds.get()
    }

    /// The processor seconds per move, child processes included. Known on Linux only.
    pub fn cpu_seconds_per_move(&self) -> Option<f64> {
        self.cpu_seconds.get()
    }

    /// The mean depth, if the engine reports it.
    pub fn depth(&self) -> Option<f64> {
        self.depth.get()
    }

    /// The nodes per move, if the engine reports them.
    pub fn nodes_per_move(&self) -> Option<f64> {
        self.nodes.get()
    }

    pub(super) fn add_move(&mut self, reply: &Reply) {
        self.seconds.add(Mean::of(Some(reply.time.as_secs_f64())));
        self.depth.add(Mean::of(reply.depth.map(f64::from)));
        self.nodes.add(Mean::of(reply.nodes.map(|nodes| nodes as f64)));
    }

    /// With the processor time of all its moves together.
    pub(super) fn with_cpu(self, time: Option<Duration>) -> Effort {
        let per_move = |time: Duration| Mean { sum: time.as_secs_f64(), count: self.seconds.count };
        Effort { cpu_seconds: time.map(per_move).unwrap_or_default(), ..self }
    }

    fn add(&mut self, other: &Effort) {
        self.seconds.add(other.seconds);
        self.cpu_seconds.add(other.cpu_seconds);
        self.depth.add(other.depth);
        self.nodes.add(other.nodes);
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Mean {
    sum: f64,
    count: u64,
}

impl Mean {
    fn of(value: Option<f64>) -> Mean {
        value.map(|sum| Mean { sum, count: 1 }).unwrap_or_default()
    }

    fn add(&mut self, other: Mean) {
        self.sum += other.sum;
        self.count += other.count;
    }

    fn get(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}
