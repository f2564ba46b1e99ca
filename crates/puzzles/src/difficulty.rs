//! How hard a puzzle is likely to be.

use std::fmt;

use damier_rules::Position;

use crate::line::{Play, Ply};

/// An estimate on the scale of a rating, from 400 for a beginner's puzzle to 2800.
///
/// It adds up things measured in the puzzle. Its weights are a judgement, not fitted to solvers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty(pub u16);

impl Difficulty {
    /// The lowest difficulty that is no longer easy. Most puzzles of one decision lie below it.
    pub const MEDIUM: Difficulty = Difficulty(950);
    /// The lowest difficulty that is hard. Most puzzles of three decisions lie above it.
    pub const HARD: Difficulty = Difficulty(1450);

    /// `easy`, `medium` or `hard`.
    pub fn level(self) -> &'static str {
        match self {
            _ if self < Difficulty::MEDIUM => "easy",
            _ if self < Difficulty::HARD => "medium",
            _ => "hard",
        }
    }

    /// The estimate for a solution, given the nodes that the engine needs to see it, if measured.
    pub(crate) fn estimate(play: &Play, nodes_to_see: Option<u64>) -> Difficulty {
        let moves = play.start.legal_moves();
        let sacrifices = moves.iter().filter(|&&played| {
            Ply { before: play.start, played, after: play.start.play(played) }.is_sacrifice()
        });
        let own_sacrifice = play.plies.first().is_some_and(Ply::is_sacrifice);
        let false_trails = sacrifices.count() - usize::from(own_sacrifice);
        let doublings = nodes_to_see
            .map_or(play.plies.len() / 2, |nodes| (nodes / 128).max(1).ilog2() as usize);
        let points = 400
            + 170 * play.decisions().saturating_sub(1)
            + 170 * play.quiet_moves()
            + 90 * play.deepest_deficit() as usize
            + 30 * play.plies.len().saturating_sub(3)
            + 40 * false_trails.min(6)
            + 10 * moves.len().min(15)
            + 40 * doublings;
        Difficulty(points.min(2800) as u16)
    }

    /// The estimate where any of several moves will do: the fewer they are, and the longer the
    /// refutation of the game's move, the harder.
    pub(crate) fn of_avoiding(
        position: &Position,
        accepted: usize,
        refutation: usize,
    ) -> Difficulty {
        let legal = position.legal_moves().len().max(1);
        let points = 400 + 600 * legal.saturating_sub(accepted) / legal + 40 * refutation.min(16);
        Difficulty(points as u16)
    }

    /// The estimate for a study, where quiet moves are the rule and what counts is how many moves
    /// each right one hides among.
    pub(crate) fn of_study(play: &Play) -> Difficulty {
        let doublings: u32 =
            play.solver_plies().map(|ply| ply.before.legal_moves().len().ilog2()).sum();
        let points = 400
            + 80 * play.decisions()
            + 50 * doublings as usize
            + 120 * play.sacrifices()
            + 40 * play.start.occupied().len() as usize;
        Difficulty(points.min(2800) as u16)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
