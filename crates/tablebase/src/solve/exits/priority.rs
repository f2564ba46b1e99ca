//! The choice among captures.

use damier_rules::Priority;

use super::exit::Exit;

/// Only the exits of the highest rank are legal. That of a crowning without a capture is 0.
#[inline(always)]
pub fn rank(exit: &Exit, priority: Priority) -> u32 {
    let (pieces, by_king) = (exit.pieces_taken(), u32::from(exit.by_king));
    match priority {
        _ if pieces == 0 => 0,
        // Only Frisian draughts counts values, and it has no tables.
        Priority::Free | Priority::HighestValue => 1,
        Priority::KingFirst => 1 + by_king,
        Priority::MostPieces => pieces,
        Priority::MostPiecesThenKings => pieces << 4 | exit.kings_taken(),
        Priority::Italian => pieces << 24 | by_king << 20 | exit.kings_taken() << 16 | exit.victims,
    }
}

/// Whether a capture that stops short is outranked by the one that goes on.
#[inline(always)]
pub fn counts_pieces(priority: Priority) -> bool {
    matches!(priority, Priority::MostPieces | Priority::MostPiecesThenKings | Priority::Italian)
}

/// How many ranks the exits against so many pieces can have.
pub fn most_ranks(priority: Priority, pieces: u32) -> u64 {
    let pieces = u64::from(pieces);
    1 + match priority {
        Priority::Free | Priority::HighestValue => 1,
        Priority::KingFirst => 2,
        Priority::MostPieces => pieces,
        Priority::MostPiecesThenKings => pieces * (pieces + 3) / 2,
        Priority::Italian => pieces + (2 << pieces),
    }
}
