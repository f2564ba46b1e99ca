//! The rules as data: one short table per variant.

use crate::{Board, Ending, Notation, Side, Variant, numbering::Numbering};

/// What sets one variant apart from another.
#[derive(Debug)]
#[non_exhaustive]
pub struct RuleSet {
    /// The variant that this table describes.
    pub variant: Variant,
    /// Its name, then its aliases.
    pub names: &'static [&'static str],
    /// Its PDN `GameType` numbers, the usual one first.
    pub game_types: &'static [u8],
    /// The board.
    pub board: Board,
    /// The side that starts.
    pub first_player: Side,
    /// How squares are written.
    pub notation: Notation,
    /// The sign between the squares of a capture.
    pub capture_sign: char,
    /// Whether men capture backwards too.
    pub men_take_backwards: bool,
    /// Whether men may capture kings.
    pub men_take_kings: bool,
    /// Whether kings move and capture at a distance.
    pub flying_kings: bool,
    /// Whether pieces also capture along ranks and files.
    pub orthogonal_captures: bool,
    /// What becomes of a man that touches the far row in mid-capture.
    pub far_row: FarRow,
    /// Which captures may be chosen when there are several.
    pub priority: Priority,
    /// How many quiet moves in a row one king may make while its side has men.
    pub king_streak_limit: Option<u8>,
    /// After how many moves each, by kings alone and without a capture, the game is drawn.
    pub king_move_limit: Option<u16>,
    /// The endings that must be won within a number of moves each.
    pub endings: &'static [(Ending, u8)],
    pub(crate) numbering: Numbering,
}

/// What becomes of a man that touches the far row in mid-capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FarRow {
    /// It goes on as a man if it can, and is crowned only if it stops there.
    StaysMan,
    /// It is crowned at once and goes on as a king.
    CrownsAtOnce,
}

/// Which captures may be chosen when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// Any.
    Free,
    /// Those that take most pieces.
    MostPieces,
    /// Those made by a king.
    KingFirst,
    /// Most pieces, then most kings.
    MostPiecesThenKings,
    /// Most pieces, then by a king, then most kings, then kings earliest.
    Italian,
    /// The highest value, a king counting just under two men, then by a king.
    HighestValue,
}

/// A variant known at compile time, so that the move generator is specialised for it.
pub trait Rules: Copy + Send + Sync + 'static {
    /// The variant's table.
    const TABLE: RuleSet;
}

/// Evaluates an expression with a type name bound to the [`Rules`] of a [`Variant`].
///
/// ```
/// use damier_rules::{Position, Variant, generate, with_rules};
///
/// let position = Position::start(Variant::Russian);
/// assert!(!with_rules!(position.variant(), R => generate::can_capture::<R>(&position)));
/// ```
#[macro_export]
macro_rules! with_rules {
    ($variant:expr, $rules:ident => $body:expr) => {
        $crate::with_rules!(@each $variant, $rules, $body,
            International English Russian Brazilian German Pool Czech Italian Spanish Frisian)
    };
    (@each $variant:expr, $rules:ident, $body:expr, $($name:ident)*) => {
        match $variant {
            $($crate::Variant::$name => {
                type $rules = $crate::tables::$name;
                $body
            })*
        }
    };
}

/// One type per variant, each with its table.
pub mod tables {
    use super::{Board, Ending, FarRow, Notation, Numbering, Priority, RuleSet, Rules, Side};

    macro_rules! table {
        ($(#[$doc:meta])* $name:ident { $($fields:tt)* }) => {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug)]
            pub struct $name;

            impl Rules for $name {
                const TABLE: RuleSet = RuleSet { variant: crate::Variant::$name, $($fields)* };
            }
        };
    }

    table! {
        /// FMJD Annex 1; draws in its article 6.
        International {
            names: &["international", "normal", "standard", "polish", "10x10"],
            game_types: &[20],
            board: Board::Ten,
            first_player: Side::White,
            notation: Notation::Numeric,
            numbering: Numbering::Standard,
            capture_sign: 'x',
            men_take_backwards: true,
            men_take_kings: true,
            flying_kings: true,
            orthogonal_captures: false,
            far_row: FarRow::StaysMan,
            priority: Priority::MostPieces,
            king_streak_limit: None,
            king_move_limit: Some(25),
            endings: &[(Ending::ThreeAgainstKing, 16), (Ending::TwoAgainstKing, 5)],
        }
    }

    table! {
        /// The Draughts-64 rules, with international captures; draws in their section 7.2.
        Brazilian {
            names: &["brazilian"],
            game_types: &[26],
            board: Board::Eight,
            notation: Notation::Lettered,
            king_move_limit: Some(15),
            endings: &[
                (Ending::ThreeKingsAgainstKing, 15),
                (Ending::FourOrFivePieces, 30),
                (Ending::SixOrSevenPieces, 60),
                (Ending::TwoAgainstKing, 5),
                (Ending::ThreeAgainstLongDiagonal, 5),
            ],
            ..International::TABLE
        }
    }

    table! {
        /// The Draughts-64 rules.
        Russian {
            names: &["russian", "shashki"],
            game_types: &[25],
            capture_sign: ':',
            far_row: FarRow::CrownsAtOnce,
            priority: Priority::Free,
            ..Brazilian::TABLE
        }
    }

    table! {
        /// The WCDF rules; draws in their rule 1.32.
        English {
            names: &["english", "checkers", "american", "straight"],
            game_types: &[21],
            board: Board::Eight,
            first_player: Side::Black,
            men_take_backwards: false,
            flying_kings: false,
            priority: Priority::Free,
            king_move_limit: Some(40),
            endings: &[],
            ..International::TABLE
        }
    }

    table! {
        /// English rules with White first and kings that land anywhere behind their victim.
        German {
            names: &["german"],
            game_types: &[],
            first_player: Side::White,
            notation: Notation::Lettered,
            flying_kings: true,
            ..English::TABLE
        }
    }

    table! {
        /// Russian captures, but a man passes the far row uncrowned.
        Pool {
            names: &["pool", "american pool"],
            game_types: &[23],
            men_take_backwards: true,
            flying_kings: true,
            king_move_limit: None,
            ..English::TABLE
        }
    }

    table! {
        /// German moves, but a king must capture before a man does.
        Czech {
            names: &["czech"],
            game_types: &[29],
            priority: Priority::KingFirst,
            king_move_limit: None,
            ..German::TABLE
        }
    }

    table! {
        /// German moves on a mirrored board, taking most pieces and then most kings.
        Spanish {
            names: &["spanish", "portuguese"],
            game_types: &[24, 28],
            notation: Notation::Numeric,
            numbering: Numbering::MirroredFromWhite,
            priority: Priority::MostPiecesThenKings,
            king_move_limit: None,
            ..German::TABLE
        }
    }

    table! {
        /// English moves on a mirrored board, where men cannot take kings.
        Italian {
            names: &["italian"],
            game_types: &[22],
            first_player: Side::White,
            numbering: Numbering::Mirrored,
            men_take_kings: false,
            priority: Priority::Italian,
            ..English::TABLE
        }
    }

    table! {
        /// International moves, with captures along ranks and files too.
        Frisian {
            names: &["frisian"],
            game_types: &[40],
            orthogonal_captures: true,
            priority: Priority::HighestValue,
            king_streak_limit: Some(3),
            king_move_limit: None,
            endings: &[(Ending::TwoKingsAgainstKing, 7), (Ending::KingAgainstKing, 2)],
            ..International::TABLE
        }
    }
}
