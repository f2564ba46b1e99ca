//! The ten variants and their names.

use std::{fmt, str::FromStr};

use crate::{Board, Notation, RuleSet, Rules, Side, excerpt, with_rules};

/// A game of the draughts family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// The 10×10 game of the FMJD.
    International,
    /// Checkers.
    English,
    /// Shashki.
    Russian,
    /// International rules on the 8×8 board.
    Brazilian,
    /// English rules with White first and flying kings.
    German,
    /// American pool checkers.
    Pool,
    /// Česká dáma.
    Czech,
    /// Dama italiana.
    Italian,
    /// Damas españolas, also played in Portugal.
    Spanish,
    /// The 10×10 game with captures along ranks and files.
    Frisian,
}

impl Variant {
    /// Every variant, in the order of their discriminants.
    pub const ALL: [Variant; 10] = {
        use Variant::*;
        [International, English, Russian, Brazilian, German, Pool, Czech, Italian, Spanish, Frisian]
    };

    /// The variant's table of rules.
    #[inline]
    pub const fn rules(self) -> &'static RuleSet {
        with_rules!(self, R => &R::TABLE)
    }

    /// The lower-case name used in flags, columns and files.
    pub const fn name(self) -> &'static str {
        self.rules().names[0]
    }

    /// The board it is played on.
    #[inline]
    pub const fn board(self) -> Board {
        self.rules().board
    }

    /// The side that starts a game.
    #[inline]
    pub const fn first_player(self) -> Side {
        self.rules().first_player
    }

    /// How its players write squares.
    #[inline]
    pub const fn notation(self) -> Notation {
        self.rules().notation
    }

    /// The number of its PDN `GameType` tag. German draughts has none.
    pub fn game_type(self) -> Option<u8> {
        self.rules().game_types.first().copied()
    }

    /// The variant that a PDN `GameType` number names.
    pub fn from_game_type(number: u8) -> Option<Variant> {
        Variant::ALL.into_iter().find(|variant| variant.rules().game_types.contains(&number))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that belongs to no supported variant.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown variant {0:?}; choose from {names}", names = Variant::ALL.map(Variant::name).join(", "))]
pub struct UnknownVariant(String);

/// Takes names and aliases in any letter case, with or without a closing "draughts" or "checkers".
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Variant, UnknownVariant> {
        let lower = text.trim().to_lowercase();
        let name = ["draughts", "checkers"]
            .iter()
            .find_map(|game| lower.strip_suffix(game)?.strip_suffix([' ', '-', '_']))
            .unwrap_or(&lower);
        Variant::ALL
            .into_iter()
            .find(|variant| variant.rules().names.contains(&name))
            .ok_or_else(|| UnknownVariant(excerpt(text)))
    }
}
