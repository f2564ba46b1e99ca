//! From a score to an expected result.

use damier_rules::{Position, Side};

use crate::Score;

/// A stage of the game, by the share of the pieces that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// More than three quarters: 31 of 40, or 19 of 24.
    Opening,
    /// More than three eighths: 16 of 40, or 10 of 24.
    Middlegame,
    /// The rest.
    Endgame,
}

impl Phase {
    /// The phases in order.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middlegame, Phase::Endgame];

    /// The phase of a position.
    pub fn of(position: &Position) -> Phase {
        let men_each = position.variant().board().home(Side::White).len();
        match 4 * position.occupied().len() {
            left if left > 6 * men_each => Phase::Opening,
            left if left > 3 * men_each => Phase::Middlegame,
            _ => Phase::Endgame,
        }
    }

    /// `opening`, `middlegame` or `endgame`.
    pub const fn name(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        }
    }
}

/// One logistic step from loss to draw and another from draw to win, since draughts has a wide
/// plateau of draws between them. Both figures are hundredths of a man.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Curve {
    /// The score at which half the games are won.
    pub margin: i16,
    /// How gradual the steps are.
    pub spread: i16,
}

impl Curve {
    pub const UNFITTED: Curve = Curve { margin: 100, spread: 50 };

    pub fn expected_result(self, score: Score) -> f64 {
        if score.is_decisive() {
            return f64::from(score.is_win());
        }
        let [win, loss] = self.win_and_loss(score);
        (1.0 + win - loss) / 2.0
    }

    /// The chances of a win and of a loss.
    pub fn win_and_loss(self, score: Score) -> [f64; 2] {
        [score, -score].map(|score| {
            let shortfall = f64::from(i32::from(self.margin) - score.hundredths());
            1.0 / (1.0 + (shortfall / f64::from(self.spread.max(1))).exp())
        })
    }
}
