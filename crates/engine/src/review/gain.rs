//! What a line of play wins or loses in material.

use damier_rules::{Move, Position, Side};

use crate::{Line, Score};

/// The hundredths of a man that scores must show for each piece said to be won or lost. A line can
/// end while a piece is only lent.
pub(super) const EVIDENCE_PER_PIECE: i32 = 50;
/// An attack, its answer and a waiting move may come between captures of the same fight.
const LONGEST_LULL: usize = 3;

/// What the side to move has won, or lost if negative, once the fight that opens a line is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Gain {
    /// Men and kings alike.
    pub pieces: i32,
    /// The change in the number of its own kings.
    pub own_kings: i32,
    /// The change in the number of the opponent's.
    pub opposing_kings: i32,
    /// Whether the first move makes the opponent capture.
    gives_first: bool,
}

impl Gain {
    pub fn of(start: &Position, line: &[Move]) -> Gain {
        let side = start.turn();
        let (mut end, mut lull) = (*start, 0);
        for &played in line {
            end = end.play(played);
            lull = if played.is_capture() || end.can_capture() { 0 } else { lull + 1 };
            if lull > LONGEST_LULL {
                break;
            }
        }
        let end = settled(&end);
        let change = |side| end.kings(side).len() as i32 - start.kings(side).len() as i32;
        Gain {
            pieces: lead(&end, side) - lead(start, side),
            own_kings: change(side),
            opposing_kings: change(!side),
            gives_first: line
                .first()
                .is_some_and(|&first| !first.is_capture() && start.play(first).can_capture()),
        }
    }

    /// The gain of a line that wins material, unless the score shows that it is only lent, or is
    /// what the opponent pays for a king.
    pub fn of_winning(start: &Position, line: &Line) -> Option<Gain> {
        let gain = Gain::of(start, &line.moves);
        let is_paid_for = gets_a_king(start, &line.moves, !start.turn()) && line.score < Score::MAN;
        let deficit = lead(start, start.turn()).min(0) * Score::MAN.hundredths();
        let is_lent = line.score.hundredths() < deficit + EVIDENCE_PER_PIECE;
        (gain.pieces > 0 && !is_paid_for && !is_lent).then_some(gain)
    }

    /// Whether the line gives a piece first, and ends ahead.
    pub fn is_shot(self) -> bool {
        self.gives_first && self.pieces > 0
    }
}

/// Whether a side has more kings at the end of a whole line than at its start.
pub(super) fn gets_a_king(start: &Position, line: &[Move], side: Side) -> bool {
    let end = settled(&line.iter().fold(*start, |position, &played| position.play(played)));
    end.kings(side).len() > start.kings(side).len()
}

fn lead(position: &Position, side: Side) -> i32 {
    position.pieces(side).len() as i32 - position.pieces(!side).len() as i32
}

/// The position once the captures that are pending have been played, the largest first.
fn settled(position: &Position) -> Position {
    let largest = position.legal_moves().into_iter().max_by_key(|played| played.captured.len());
    match largest {
        Some(capture) if capture.is_capture() => settled(&position.play(capture)),
        _ => *position,
    }
}
