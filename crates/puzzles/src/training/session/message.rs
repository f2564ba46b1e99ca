//! What a solver is told. The crate `damier-report` puts it into words.

use std::time::SystemTime;

use damier_rules::{Draw, IllegalMove, Move, MoveError, Position};
use damier_tablebase::Verdict;

use super::Action;
use crate::{
    Difficulty, GameError, Objective, Source, Theme,
    training::{Harm, Outcome, Rating},
};

/// Something that a session says. A `position` is the one before the moves beside it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Message {
    /// The move is right, and the puzzle goes on.
    Right { is_next_move_forced: bool },
    /// The solution is complete. This is how the first attempt was stored.
    Solved(Outcome),
    /// The move is not the puzzle's, but it is as good.
    AsGood { position: Position, tried: Move },
    /// The move spoils nothing, and gets no further.
    WastesTime { position: Position, tried: Move },
    /// What was played in the game that the puzzle comes from, and why that is an error.
    GameError { position: Position, error: GameError },
    /// The other moves that would have done.
    AlsoRight { position: Position, moves: Vec<Move> },
    /// The move is wrong, and `replies` show why.
    Refuted {
        position: Position,
        tried: Move,
        replies: Vec<Move>,
        harm: Harm,
        objective: Objective,
    },
    /// The first hint: what to look for.
    ThemeHint(Theme),
    /// A hint at the piece that makes this move.
    PieceHint { position: Position, wanted: Move, is_last_hint: bool },
    /// The last hint: the move itself.
    MoveHint { position: Position, wanted: Move },
    /// The whole solution.
    Solution { position: Position, line: Vec<Move> },
    /// The attempt changed the rating.
    Rated { before: Rating, after: Rating },
    /// The puzzle comes back at this time.
    Due(SystemTime),
    /// What kind of puzzle it was.
    Description { difficulty: Difficulty, themes: Vec<Theme> },
    /// The game that the puzzle comes from.
    Source(Box<Source>),

    /// Even the quickest win outlasts the draw rules, so they do not apply.
    DrawRulesSetAside,
    /// The win would come too late for the rule that allows this many moves.
    DrawnByRule(u16),
    /// The quickest win from the start takes this many moves.
    QuickestWin(u16),
    /// The move keeps the win, which is this many moves away.
    StillWinning { moves_left: u16, was_quickest: bool },
    /// The move keeps the draw, which has to be held for this many more moves.
    StillDrawn { moves_left: usize },
    /// The ending is won, or the draw is held.
    Achieved(Verdict),
    /// The move turns the `goal` into the result that is `left`.
    Slipped { position: Position, tried: Move, reply: Option<Move>, goal: Verdict, left: Verdict },
    /// A draw rule ran out before the win was complete.
    TooSlow(Draw),

    /// Something was typed where only an action is wanted. This is the usual one.
    PressEnter(Action),
    /// An empty line was typed where there is a choice of moves.
    TypeAMove(Position),
    /// What was typed is no legal move.
    IllegalMove(MoveError),
    /// A rule forbids the piece that was clicked to move.
    MayNotMove(IllegalMove),
    /// The piece that was clicked has no move.
    CannotMove,
    /// The square that was clicked is not where a capture ends.
    ClickEndOfCapture,
    /// Several captures have the same ends, and a victim must tell them apart.
    ClickVictim,
}

/// Whether a message is good or bad news.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Neither.
    Plain,
    /// The move was right.
    Good,
    /// The move was wrong.
    Bad,
    /// A hint, or help with a slip of the hand.
    Help,
}

impl Message {
    /// Whether it is good or bad news.
    pub fn tone(&self) -> Tone {
        use Message::*;
        match self {
            Right { .. } | Solved(_) | StillWinning { .. } | StillDrawn { .. } | Achieved(_) => {
                Tone::Good
            }
            Refuted { .. } | GameError { .. } | Slipped { .. } | TooSlow(_) => Tone::Bad,
            AlsoRight { .. }
            | Rated { .. }
            | Due(_)
            | Description { .. }
            | Source(_)
            | QuickestWin(_) => Tone::Plain,
            _ => Tone::Help,
        }
    }
}
