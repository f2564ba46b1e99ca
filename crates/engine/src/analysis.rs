//! What a search found.

use std::time::Duration;

use damier_rules::Move;
use damier_tablebase::{Ruling, Verdict};

use crate::Score;

/// The result of a search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Analysis {
    /// The lines asked for, best first, with the compared move's among them. There are none if the
    /// side to move has no move, and so has lost.
    pub lines: Vec<Line>,
    /// The last depth that was finished, in plies.
    pub depth: u8,
    /// The positions visited, on all threads.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
}

impl Analysis {
    /// A result that comes from elsewhere, such as another engine. `lines` are best first.
    pub fn new(lines: Vec<Line>, depth: u8, nodes: u64, time: Duration) -> Analysis {
        Analysis { lines, depth, nodes, time }
    }

    /// The best line, unless there is no move.
    pub fn best(&self) -> Option<&Line> {
        self.lines.first()
    }

    /// The best move, unless there is none.
    pub fn best_move(&self) -> Option<Move> {
        self.best()?.moves.first().copied()
    }

    /// The score of the position.
    pub fn score(&self) -> Score {
        self.best().map_or(Score::loss_in(0), |line| line.score)
    }

    /// The line that starts with a move, if it was scored.
    pub fn line_of(&self, first: Move) -> Option<&Line> {
        self.lines.iter().find(|line| line.moves.first() == Some(&first))
    }
}

/// A first move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The score for the side that makes the first move.
    pub score: Score,
    /// The moves, of which there is at least one.
    pub moves: Vec<Move>,
    /// The result, where search or tablebases prove it. A draw is proven by tablebases alone.
    pub proven: Option<Verdict>,
    /// In a position of the tablebases, what the game's draw rules made of their result. `score`
    /// and `proven` already follow it.
    pub ruling: Ruling,
}

impl Line {
    /// A line that is proven if its score is a win or a loss.
    pub fn new(score: Score, moves: Vec<Move>) -> Line {
        let verdict = if score.is_win() { Verdict::Win } else { Verdict::Loss };
        Line {
            score,
            moves,
            proven: score.is_decisive().then_some(verdict),
            ruling: Ruling::Stands,
        }
    }
}
