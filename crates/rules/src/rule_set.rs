//! The rules as data. The values are in [`tables`](crate::tables).

use crate::{Board, Ending, Notation, Side, Variant, numbering::Numbering};

/// What sets one variant apart from another.
#[derive(Debug)]
#[non_exhaustive]
pub struct RuleSet {
    /// The variant that this table describes.
    pub variant: Variant,
    /// Its name, then its aliases.
    pub(crate) names: &'static [&'static str],
    /// Its PDN `GameType` numbers, the usual one first.
    pub(crate) game_types: &'static [u8],
    /// The board.
    pub board: Board,
    /// The side that starts.
    pub first_player: Side,
    /// How squares are written.
    pub notation: Notation,
    /// The sign between the squares of a capture.
    pub(crate) capture_sign: char,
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
    pub(crate) king_move_limit: Option<u16>,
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
