//! What an error does to the result, where that is proven, or else to the standing of the game.

use damier_tablebase::Verdict;

use super::{
    claim::Claim,
    comparison::{BETTER, Comparison},
};
use crate::review::Reason;

pub fn changed_result(lines: &Comparison) -> Option<Claim> {
    let (before, after) = lines.best_line.proven.zip(lines.played_line.proven)?;
    let plies = if after == Verdict::Loss { lines.played.len() } else { lines.best.len() };
    Some(
        Claim::new(Reason::ChangesResult, "changes-result", plies)
            .word("before", before)
            .word("after", after),
    )
}

pub fn forced(lines: &Comparison) -> Option<Claim> {
    match (lines.best_line.proven, lines.played_line.proven) {
        (_, Some(Verdict::Loss)) if lines.played.len() > 1 => {
            Some(Claim::new(Reason::ForcedLoss, "forced-loss", lines.played.len()))
        }
        (Some(Verdict::Win), _) => {
            Some(Claim::new(Reason::MissesWin, "misses-win", lines.best.len()))
        }
        _ => None,
    }
}

/// How a game stands for one side, in the steps that people tell apart.
#[derive(Clone, Copy)]
enum Standing {
    Lost,
    Worse,
    Level,
    Better,
    Winning,
}

impl Standing {
    fn of(expected: f64) -> Standing {
        match expected {
            0.85.. => Standing::Winning,
            BETTER.. => Standing::Better,
            0.43.. => Standing::Level,
            0.15.. => Standing::Worse,
            _ => Standing::Lost,
        }
    }
}

pub fn lost_ground(lines: &Comparison) -> Claim {
    use Standing::*;
    let [before, after] = [lines.error.expected, lines.error.kept.unwrap_or(0.0)].map(Standing::of);
    let effect = match (before, after) {
        (Winning, Winning) => "harder-win",
        (Winning, Better) => "win-slips",
        (Winning, Level) => "win-lost",
        (Better, Better) => "less-advantage",
        (Better, Level) => "advantage-lost",
        (Winning | Better, _) => "turnaround",
        (Level, Level) => "ground",
        (Level, Worse) => "worse",
        (Level | Worse, Lost) => "losing",
        _ => "still-worse",
    };
    let merit = match before {
        Winning | Better => "stronger",
        Level => "level",
        Worse | Lost => "resists",
    };
    Claim::new(Reason::Other, "other", 1).word("effect", effect).word("merit", merit)
}
