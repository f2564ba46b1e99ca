//! How many pieces of each kind are on the board.

use std::{fmt, str::FromStr};

use crate::{Side, excerpt};

/// The number of men and kings of each side.
///
/// It is written as White's pieces, a hyphen, and Black's: `2k1m-1k` is two kings and a man against
/// a king. Reading also takes capitals, `v` for the hyphen, and repeated letters (`KKMvK`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Material {
    pub white_men: u8,
    pub white_kings: u8,
    pub black_men: u8,
    pub black_kings: u8,
}

impl Material {
    /// A side's men.
    #[inline]
    pub const fn men(self, side: Side) -> u8 {
        match side {
            Side::White => self.white_men,
            Side::Black => self.black_men,
        }
    }

    /// A side's kings.
    #[inline]
    pub const fn kings(self, side: Side) -> u8 {
        match side {
            Side::White => self.white_kings,
            Side::Black => self.black_kings,
        }
    }

    /// A side's men and kings together.
    #[inline]
    pub const fn pieces(self, side: Side) -> u32 {
        self.men(side) as u32 + self.kings(side) as u32
    }

    /// Every piece on the board.
    #[inline]
    pub const fn total(self) -> u32 {
        self.pieces(Side::White) + self.pieces(Side::Black)
    }

    /// The same material with the colours exchanged.
    #[inline]
    #[must_use]
    pub const fn swapped(self) -> Material {
        Material {
            white_men: self.black_men,
            white_kings: self.black_kings,
            black_men: self.white_men,
            black_kings: self.white_kings,
        }
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black] = Side::BOTH.map(|side| match (self.kings(side), self.men(side)) {
            (0, men) => format!("{men}m"),
            (kings, 0) => format!("{kings}k"),
            (kings, men) => format!("{kings}k{men}m"),
        });
        f.pad(&format!("{white}-{black}"))
    }
}

/// Text that is no material.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a material; write White's kings and men, then Black's, as in 3k-1k or 1k2m-2m"
)]
pub struct MaterialError(String);

impl FromStr for Material {
    type Err = MaterialError;

    fn from_str(text: &str) -> Result<Material, MaterialError> {
        let read = || {
            let lower = text.trim().to_ascii_lowercase();
            let (white, black) = lower.split_once(['-', 'v'])?;
            let (white_men, white_kings) = men_and_kings(white)?;
            let (black_men, black_kings) = men_and_kings(black)?;
            Some(Material { white_men, white_kings, black_men, black_kings })
        };
        read().ok_or_else(|| MaterialError(excerpt(text)))
    }
}

fn men_and_kings(text: &str) -> Option<(u8, u8)> {
    const MOST_PIECES: u8 = 50;
    let (mut men, mut kings) = (0u8, 0u8);
    for term in text.trim().split_inclusive(['m', 'k']) {
        let total = if term.ends_with('m') { &mut men } else { &mut kings };
        let count = match term.strip_suffix(['m', 'k'])?.trim() {
            "" => 1,
            digits => digits.parse().ok()?,
        };
        *total = total.checked_add(count).filter(|&total| total <= MOST_PIECES)?;
    }
    (!text.trim().is_empty()).then_some((men, kings))
}
