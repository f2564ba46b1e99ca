//! Draws by counting moves.

use std::fmt;

use crate::{Ending, GameType, Move, Position, Side, Variant, ending::Pieces};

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

impl Draw {
    /// The moves that the rule allows, unless it is one of repetition.
    pub fn moves(self) -> Option<u16> {
        match self {
            Draw::Repetition => None,
            Draw::KingMoves(moves) => Some(moves),
            Draw::Ending(_, moves) => Some(moves.into()),
        }
    }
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

/// The limits under which a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawRules {
    king_moves: Option<u16>,
    endings: &'static [(Ending, u8)],
}

impl DrawRules {
    /// The king-move limit of engine games in the variants whose rules have none.
    const ENGINE_KING_MOVES: u16 = 40;

    /// The variant's own rules, for recorded games.
    pub const fn official(variant: Variant) -> DrawRules {
        DrawRules::of(GameType::of(variant))
    }

    /// [`DrawRules::official`] for any game type.
    pub const fn of(game_type: GameType) -> DrawRules {
        let rules = game_type.rules();
        DrawRules { king_moves: rules.king_move_limit, endings: rules.endings }
    }

    /// The variant's own rules, with a limit of 40 king moves if it has none, so that games end.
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

    #[inline]
    fn ending_plies_after(&self, clock: DrawClock, before: &Position, played: Move) -> [u8; 6] {
        let mut plies = [0; 6];
        let after = before.play(played);
        if !has_kings_on_both_sides(&after) {
            return plies;
        }
        let pieces = pieces_of(&after);
        for (index, &(ending, _)) in self.endings.iter().enumerate() {
            let so_far = clock.ending_plies[index];
            if ending.goes_on_in(pieces)
                && !ending.is_restarted_by(played)
                && (so_far > 0 || ending.starts_in(pieces_of(before)))
            {
                plies[index] = so_far.saturating_add(1);
            }
        }
        plies
    }

    /// The fewest plies in which a counter could reach its limit, unless there are no limits.
    pub fn plies_left(&self, clock: DrawClock) -> Option<u16> {
        let endings = self.endings.iter().zip(clock.ending_plies);
        let endings = endings.map(|(&(_, moves), plies)| (u16::from(moves), u16::from(plies)));
        let counts = endings.chain(self.king_moves.map(|moves| (moves, clock.king_plies)));
        counts.map(|(moves, plies)| moves.saturating_mul(2).saturating_sub(plies)).min()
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
fn pieces_of(position: &Position) -> Pieces {
    let sides = [position.own(), position.opposing()];
    Pieces {
        occupied: position.occupied(),
        kings: position.all_kings(),
        lone_king: sides.into_iter().find(|side| side.0.is_power_of_two()).unwrap_or_default(),
        board: position.variant().board(),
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

    /// Whether no counter is further on than the other's.
    pub fn is_within(self, other: DrawClock) -> bool {
        let mut endings = self.ending_plies.iter().zip(other.ending_plies);
        self.king_plies <= other.king_plies && endings.all(|(&own, others)| own <= others)
    }
}
