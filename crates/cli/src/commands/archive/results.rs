//! Counting how games ended.

use damier_pdn::GameResult;
use damier_rules::Side;

use crate::output::{Cell, row};

/// Games and their results from one point of view: a player's, or White's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Results {
    /// Those without a result too.
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Results {
    /// The columns of [`Results::cells`] from White's point of view.
    pub const BY_COLOUR: [&str; 4] = ["games", "white_wins", "draws", "black_wins"];

    pub fn add(&mut self, result: GameResult, side: Side) {
        self.games += 1;
        match result {
            GameResult::Win(winner) if winner == side => self.wins += 1,
            GameResult::Win(_) => self.losses += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::DoubleForfeit | GameResult::Unknown => {}
        }
    }

    /// The games with a win, draw or loss.
    pub fn finished(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// One for a win and a half for a draw, in every variant.
    pub fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// The share of the points in the finished games. It is not a number if there are none.
    pub fn share(&self) -> f64 {
        self.points() / self.finished() as f64
    }

    pub fn percent(&self) -> Cell<'static> {
        Cell::decimal(100.0 * self.share(), 1)
    }

    pub fn cells(&self) -> [Cell<'static>; 4] {
        row![self.games, self.wins, self.draws, self.losses]
    }
}

/// An average of the values that are known.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub sum: u64,
    count: u64,
}

impl Mean {
    pub fn add(&mut self, value: Option<impl Into<u64>>) {
        if let Some(value) = value {
            (self.sum, self.count) = (self.sum + value.into(), self.count + 1);
        }
    }

    /// It is not a number if no value is known.
    pub fn value(&self) -> f64 {
        self.sum as f64 / self.count as f64
    }
}

impl std::iter::Sum for Results {
    fn sum<I: Iterator<Item = Results>>(all: I) -> Results {
        all.fold(Results::default(), |a, b| Results {
            games: a.games + b.games,
            wins: a.wins + b.wins,
            draws: a.draws + b.draws,
            losses: a.losses + b.losses,
        })
    }
}
