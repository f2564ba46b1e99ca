//! Draws by counting moves.

use std::fmt;

use crate::{Board, Move, Position, Side, SquareSet, Variant};

/// Why a game is drawn. Counts are moves by each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Draw {
    /// The same position occurred three times with the same side to move.
    Repetition,
    /// Only kings moved, and nothing was taken, for this many moves.
    KingMoves(u16),
    /// An ending was not won in this many moves.
    Ending(Ending, u8),
}

impl fmt::Display for Draw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Draw::Repetition => f.write_str("the same position has occurred three times"),
            Draw::KingMoves(moves) => {
                write!(f, "only kings have moved, without a capture, for {moves} moves")
            }
            Draw::Ending(ending, moves) => {
                write!(f, "{moves} moves have been played with {}", ending.description())
            }
        }
    }
}

/// A kind of ending that must be won within a number of moves. Each has kings on both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// At most three pieces against a lone king. The count goes on when one of them is taken.
    ThreeAgainstKing,
    /// At most two pieces against a lone king.
    TwoAgainstKing,
    /// Three or more kings against a lone king.
    ThreeKingsAgainstKing,
    /// Three pieces against a lone king that stays on the long diagonal.
    ThreeAgainstLongDiagonal,
    /// Four or five pieces. A capture or crowning restarts the count.
    FourOrFivePieces,
    /// Six or seven pieces. A capture or crowning restarts the count.
    SixOrSevenPieces,
    /// Two kings against a lone king.
    TwoKingsAgainstKing,
    /// A king each, and nothing else.
    KingAgainstKing,
}

impl Ending {
    fn description(self) -> &'static str {
        match self {
            Ending::ThreeAgainstKing => "three pieces against a lone king",
            Ending::TwoAgainstKing => "one or two pieces against a lone king",
            Ending::ThreeKingsAgainstKing => "three or more kings against a lone king",
            Ending::ThreeAgainstLongDiagonal => "three pieces against a king on the long diagonal",
            Ending::FourOrFivePieces => "four or five pieces and no capture or crowning",
            Ending::SixOrSevenPieces => "six or seven pieces and no capture or crowning",
            Ending::TwoKingsAgainstKing => "two kings against one",
            Ending::KingAgainstKing => "one king against one",
        }
    }

    /// Whether a position, already known to have kings on both sides, is this ending.
    #[inline(always)]
    fn describes(self, Census { total, kings, lone_king, board }: Census) -> bool {
        let has_lone_king = lone_king.any();
        match self {
            Ending::ThreeAgainstKing => has_lone_king && total <= 4,
            Ending::TwoAgainstKing => total <= 3,
            Ending::ThreeKingsAgainstKing => has_lone_king && kings >= 4,
            Ending::ThreeAgainstLongDiagonal => {
                total == 4 && (lone_king & board.long_diagonal()).any()
            }
            Ending::FourOrFivePieces => matches!(total, 4 | 5),
            Ending::SixOrSevenPieces => matches!(total, 6 | 7),
            Ending::TwoKingsAgainstKing => total == 3 && kings == 3,
            Ending::KingAgainstKing => total == 2,
        }
    }

    #[inline(always)]
    fn is_restarted_by(self, played: Move) -> bool {
        matches!(self, Ending::FourOrFivePieces | Ending::SixOrSevenPieces)
            && (played.is_capture() || played.crowns)
    }
}

/// What the endings ask about a position with kings on both sides.
#[derive(Clone, Copy)]
struct Census {
    total: u32,
    kings: u32,
    /// The only piece of a side that has just one.
    lone_king: SquareSet,
    board: Board,
}

impl Census {
    #[inline(always)]
    fn of(position: &Position) -> Census {
        let sides = [position.own(), position.opposing()];
        Census {
            total: position.occupied().len(),
            kings: position.all_kings().len(),
            lone_king: sides.into_iter().find(|side| side.0.is_power_of_two()).unwrap_or_default(),
            board: position.variant().board(),
        }
    }
}

/// The limits under which a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawRules {
    king_moves: Option<u16>,
    endings: &'static [(Ending, u8)],
}

impl DrawRules {
    /// The king-move limit of engine games in the variants whose rules have none.
    pub const ENGINE_KING_MOVES: u16 = 40;

    /// The variant's own rules, for recorded games.
    pub const fn official(variant: Variant) -> DrawRules {
        DrawRules { king_moves: variant.rules().king_move_limit, endings: variant.rules().endings }
    }

    /// The variant's own rules, with a king-move limit added if it has none, so that games end.
    pub fn for_engines(variant: Variant) -> DrawRules {
        let official = DrawRules::official(variant);
        official.with_king_moves(official.king_moves.unwrap_or(DrawRules::ENGINE_KING_MOVES))
    }

    /// The same rules with another limit on moves by kings alone. Zero removes the limit.
    #[must_use]
    pub const fn with_king_moves(self, moves: u16) -> DrawRules {
        DrawRules { king_moves: if moves == 0 { None } else { Some(moves) }, ..self }
    }

    /// The counters after a move from `before`.
    #[inline(always)]
    pub fn advance(&self, clock: DrawClock, before: &Position, played: Move) -> DrawClock {
        let mut next = DrawClock::default();
        if before.all_kings().is_empty() {
            return next;
        }
        if before.all_kings().contains(played.from) && !played.is_capture() {
            next.king_plies = clock.king_plies.saturating_add(1);
        }
        if !self.endings.is_empty() && has_kings_on_both_sides(before) {
            next.ending_plies = self.ending_plies_after(clock, before, played);
        }
        next
    }

    fn ending_plies_after(&self, clock: DrawClock, before: &Position, played: Move) -> [u8; 6] {
        let mut plies = [0; 6];
        let after = before.play(played);
        if !has_kings_on_both_sides(&after) {
            return plies;
        }
        let census = Census::of(&after);
        for (index, &(ending, _)) in self.endings.iter().enumerate() {
            let so_far = clock.ending_plies[index];
            if ending.describes(census)
                && !ending.is_restarted_by(played)
                && (so_far > 0 || ending.describes(Census::of(before)))
            {
                plies[index] = so_far.saturating_add(1);
            }
        }
        plies
    }

    /// The limit that the counters have reached, if any. It is a draw only if the side to move
    /// still has a move: a win on the last allowed move stands.
    #[inline(always)]
    pub fn expired(&self, clock: DrawClock) -> Option<Draw> {
        if clock == DrawClock::default() {
            return None;
        }
        let king_moves = self.king_moves.filter(|&moves| clock.king_plies / 2 >= moves);
        king_moves.map(Draw::KingMoves).or_else(|| {
            let mut counted = self.endings.iter().zip(clock.ending_plies);
            let (&(ending, moves), _) = counted.find(|&(&(_, moves), plies)| plies / 2 >= moves)?;
            Some(Draw::Ending(ending, moves))
        })
    }
}

#[inline(always)]
fn has_kings_on_both_sides(position: &Position) -> bool {
    position.kings(Side::White).any() && position.kings(Side::Black).any()
}

/// The counters behind the draw rules. They start at zero and move by [`DrawRules::advance`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrawClock {
    king_plies: u16,
    ending_plies: [u8; 6],
}

impl DrawClock {
    /// The plies since a man moved or a piece was taken. No earlier position can come again.
    #[inline(always)]
    pub const fn king_plies(self) -> usize {
        self.king_plies as usize
    }
}
