//! Positions to learn from, each with the expected result that it should be given.

use damier_rules::{Position, Side};

use super::record::{Kind, Record};
use crate::evaluation::Quantum;

/// One game in this many is held out.
const HELD_OUT: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    /// Turned so that White is to move.
    pub position: Position,
    /// White's expected result.
    pub target: f32,
}

#[derive(Default)]
pub(super) struct Samples {
    pub training: Vec<Sample>,
    /// Whole games that the fit never sees, which show whether it has overfitted.
    pub held_out: Vec<Sample>,
}

impl Samples {
    /// Adds the games' quiet positions. A target is the position's own search score blended with
    /// those that follow and finally the result, each weighing `hindsight` times the one before.
    pub fn add(&mut self, games: &[Record], hindsight: f32) {
        let mut plies = Vec::new();
        for (index, game) in games.iter().enumerate() {
            let is_held_out = index % HELD_OUT == HELD_OUT - 1;
            let samples = if is_held_out { &mut self.held_out } else { &mut self.training };
            plies.extend(game.replay());
            let mut for_white = game.points(Side::White);
            for (position, ply) in plies.drain(..).rev() {
                let later = match ply.kind {
                    Kind::Forced => continue,
                    Kind::Best => hindsight,
                    Kind::Random | Kind::Exact => 0.0,
                };
                let is_white = position.turn() == Side::White;
                let for_mover = |share: f32| if is_white { share } else { 1.0 - share };
                let searched = logistic(f32::from(ply.log_odds) / Quantum::LOG_ODDS as f32);
                let target = later * for_mover(for_white) + (1.0 - later) * searched;
                for_white = for_mover(target);
                if !ply.played.is_capture() {
                    let position = if is_white { position } else { position.flipped() };
                    samples.push(Sample { position, target });
                }
            }
        }
    }
}

#[inline(always)]
pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
