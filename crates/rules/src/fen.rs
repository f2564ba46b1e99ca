//! Reading and writing positions as FEN.

use std::fmt;

use crate::{Notation, Position, Side, Square, SquareSet, Variant, excerpt};

/// Why text is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum FenError {
    #[error("a FEN starts with the side to move and a colon, as in W:W31,32:B19,K5")]
    NoSideToMove,
    #[error("{0:?} is not a list of pieces, which starts with W or B")]
    UnknownField(String),
    #[error("the FEN has no list of {0} pieces; an empty one is written as its letter alone")]
    MissingList(Side),
    #[error("the FEN lists the {0} pieces twice")]
    RepeatedList(Side),
    #[error("{0:?} is not a square or a range of squares")]
    NotASquare(String),
    #[error("{square} is not on a playing square of the {variant} board")]
    OffTheBoard { square: String, variant: Variant },
    #[error("square {0} is held by both sides")]
    HeldByBoth(String),
    #[error("square {0} is listed both as a man and as a king")]
    ManAndKing(String),
    #[error("the {side} man on {square} stands on its crowning row; a king is written K{square}")]
    UncrownedMan { side: Side, square: String },
    #[error("the board is empty")]
    EmptyBoard,
}

/// What a FEN says, before it is checked to be a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The rules, which number the squares.
    pub variant: Variant,
    /// The side to move, or `None` for `?`.
    pub turn: Option<Side>,
    /// White's men and kings.
    pub white: SquareSet,
    /// Black's men and kings.
    pub black: SquareSet,
    /// The kings of both sides.
    pub kings: SquareSet,
}

impl Setup {
    /// Reads a FEN: lists in either order, ranges, either notation, any spacing and letter case,
    /// a closing full stop, and the move counters that lidraughts appends.
    ///
    /// # Errors
    /// If the text is no FEN, or names a square that the variant's board lacks.
    pub fn parse(variant: Variant, fen: &str) -> Result<Setup, FenError> {
        let mut fields = fen.trim().trim_end_matches('.').split(':').map(str::trim);
        let turn = match fields.next() {
            Some("W" | "w") => Some(Side::White),
            Some("B" | "b") => Some(Side::Black),
            Some("?") => None,
            _ => return Err(FenError::NoSideToMove),
        };
        let mut lists = [None; 2];
        let mut kings = SquareSet::EMPTY;
        for field in fields.filter(|field| !field.is_empty() && !is_counter(field)) {
            let side = match field.as_bytes()[0].to_ascii_uppercase() {
                b'W' => Side::White,
                b'B' => Side::Black,
                _ => return Err(FenError::UnknownField(excerpt(field))),
            };
            let (men, crowned) = parse_list(variant, &field[1..])?;
            kings |= crowned;
            if lists[side as usize].replace(men | crowned).is_some() {
                return Err(FenError::RepeatedList(side));
            }
        }
        let list = |side: Side| lists[side as usize].ok_or(FenError::MissingList(side));
        Ok(Setup { variant, turn, white: list(Side::White)?, black: list(Side::Black)?, kings })
    }

    /// The position, with the variant's first player to move if the FEN names no side.
    ///
    /// # Errors
    /// As [`Position::new`].
    pub fn position(&self) -> Result<Position, FenError> {
        let turn = self.turn.unwrap_or(self.variant.first_player());
        Position::new(self.variant, turn, self.white, self.black, self.kings)
    }
}

fn is_counter(field: &str) -> bool {
    field.strip_prefix(['H', 'F', '+']).is_some_and(|rest| {
        !rest.is_empty() && rest.bytes().all(|byte| byte.is_ascii_digit() || byte == b'+')
    })
}

/// The men and the kings of one side.
fn parse_list(variant: Variant, list: &str) -> Result<(SquareSet, SquareSet), FenError> {
    let (mut men, mut kings) = (SquareSet::EMPTY, SquareSet::EMPTY);
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        match item.strip_prefix(['K', 'k']) {
            Some(squares) => kings |= parse_range(variant, squares)?,
            None => men |= parse_range(variant, item)?,
        }
    }
    match (men & kings).first() {
        Some(square) => Err(FenError::ManAndKing(variant.square_name(square).to_string())),
        None => Ok((men, kings)),
    }
}

fn parse_range(variant: Variant, text: &str) -> Result<SquareSet, FenError> {
    let Some((first, last)) = text.split_once(['-', '–']) else {
        return Ok(parse_square(variant, text)?.set());
    };
    let numbers = variant.number(parse_square(variant, first)?)
        ..=variant.number(parse_square(variant, last)?);
    if numbers.is_empty() || text.contains(char::is_alphabetic) {
        return Err(FenError::NotASquare(excerpt(text)));
    }
    Ok(numbers.filter_map(|number| variant.square(number)).collect())
}

fn parse_square(variant: Variant, text: &str) -> Result<Square, FenError> {
    let text = text.trim();
    variant.parse_square(text).ok_or_else(|| {
        let digits = text.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(text);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            FenError::OffTheBoard { square: excerpt(text), variant }
        } else {
            FenError::NotASquare(excerpt(text))
        }
    })
}

impl Position {
    /// Reads a FEN as [`Setup::parse`] does, and checks it as [`Position::new`] does.
    ///
    /// # Errors
    /// If either fails.
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Position, FenError> {
        Setup::parse(variant, fen)?.position()
    }

    /// The FEN in the variant's notation, square by square.
    pub fn fen(&self) -> String {
        self.fen_in(self.variant().notation())
    }

    /// The FEN in a chosen notation, square by square.
    pub fn fen_in(&self, notation: Notation) -> String {
        let variant = self.variant();
        let letter = |side| if side == Side::White { 'W' } else { 'B' };
        let mut fen = String::with_capacity(8 + 4 * self.occupied().len() as usize);
        fen.push(letter(self.turn()));
        for side in Side::BOTH {
            fen.extend([':', letter(side)]);
            let held = variant.squares().filter(|&square| self.pieces(side).contains(square));
            for (index, square) in held.enumerate() {
                if index > 0 {
                    fen.push(',');
                }
                if self.all_kings().contains(square) {
                    fen.push('K');
                }
                variant.square_name(square).notation(notation).push_to(&mut fen);
            }
        }
        fen
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.fen())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {self}", self.variant())
    }
}
