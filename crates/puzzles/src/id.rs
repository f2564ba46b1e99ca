//! The stable name of a puzzle.

use std::fmt;

use damier_rules::{Notation, Position, Side};

/// Ten letters made from a position. Positions that are equal up to colour share them.
///
/// Training histories store ids, so the way they are made must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId([u8; 10]);

/// Consonants alone: a spreadsheet takes no id for a number or a date, and none spells a word.
const LETTERS: &[u8; 20] = b"bcdfghjklmnpqrstvwxz";

impl PuzzleId {
    /// The id of any puzzle that starts in this position.
    pub fn of(position: &Position) -> PuzzleId {
        let for_white = if position.turn() == Side::White { *position } else { position.flipped() };
        let mut hash =
            fnv1a(&format!("{} {}", position.variant(), for_white.fen_in(Notation::Numeric)));
        PuzzleId(std::array::from_fn(|_| {
            let letter = LETTERS[(hash % LETTERS.len() as u64) as usize];
            hash /= LETTERS.len() as u64;
            letter
        }))
    }
}

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}
