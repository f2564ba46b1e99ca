//! Finding the move that written squares mean.

use crate::{IllegalMove, Move, MoveList, Position, Square, SquareSet, excerpt};

/// Why text is no single legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not two or more squares of this board.
    #[error("{0:?} is not a move on this board")]
    Unreadable(String),
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Several legal moves fit. They are given in full.
    #[error("the move is ambiguous: {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
}

impl Position {
    /// The legal moves that written squares can mean: none, one, or several if they are ambiguous.
    ///
    /// The squares may be the ends, the full route, a part of the route, or the ends and then the
    /// victims. A reading that accounts for every jump excludes those that do not.
    #[inline]
    pub fn matching_moves(&self, squares: &[Square]) -> MoveList {
        let mut moves = MoveList::new();
        let [from, stops @ .., to] = squares else { return moves };
        if stops.is_empty()
            && let Some(quiet) = self.quiet_move(*from, *to)
        {
            moves.push(quiet);
            return moves;
        }
        if !self.own().contains(*from) {
            return moves;
        }
        moves = self.captures_between(*from, *to);
        if moves.len() > 1 || !stops.is_empty() {
            self.keep_routes_through(&squares[1..], &mut moves);
        }
        if moves.is_empty() && !stops.is_empty() {
            let victims: SquareSet = squares[2..].iter().copied().collect();
            moves = self.captures_between(*from, squares[1]);
            moves.retain(|capture| capture.captured == victims);
        }
        moves
    }

    /// The one legal move that written squares mean; see [`Position::matching_moves`].
    ///
    /// # Errors
    /// If there is none, or more than one.
    pub fn resolve(&self, squares: &[Square]) -> Result<Move, MoveError> {
        let moves = self.matching_moves(squares);
        match moves[..] {
            [only] => Ok(only),
            [] => Err(self.why_illegal(squares).into()),
            _ => Err(MoveError::Ambiguous(self.move_names(&moves))),
        }
    }

    /// Reads one move as people type it: `32-28`, `32 28`, `28x19x23`, `c3:e5`, `c3d4` or `gf4`.
    ///
    /// # Errors
    /// If the text is no move, or is not exactly one legal move.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let unreadable = || MoveError::Unreadable(excerpt(text));
        let lower = text.trim().trim_end_matches(['!', '?', '*']).to_lowercase();
        if let [file @ b'a'..=b'j', b'a'..=b'j', ..] = lower.as_bytes() {
            let to = self.variant().parse_square(&lower[1..]).ok_or_else(unreadable)?;
            return self.resolve_short(file - b'a', to).ok_or_else(unreadable)?;
        }
        let squares: Option<Vec<Square>> = lower
            .split(['-', 'x', ':', ' ', '×', '–', '—', '−'])
            .flat_map(split_before_letters)
            .map(|name| self.variant().parse_square(name))
            .collect();
        self.resolve(&squares.filter(|squares| squares.len() > 1).ok_or_else(unreadable)?)
    }

    /// The legal moves that short notation such as `gf4` can mean. `file` counts from 0.
    pub fn moves_from_file(&self, file: u8, to: Square) -> MoveList {
        let mut moves = self.legal_moves();
        moves.retain(|found| found.to == to && self.variant().drawn_at(found.from).1 == file);
        moves
    }

    fn resolve_short(&self, file: u8, to: Square) -> Option<Result<Move, MoveError>> {
        let moves = self.moves_from_file(file, to);
        Some(match moves[..] {
            [only] => Ok(only),
            [] => {
                let on_file =
                    self.own().iter().filter(|&from| self.variant().drawn_at(from).1 == file);
                let nearest =
                    on_file.min_by_key(|from| from.row().abs_diff(to.row()).abs_diff(1))?;
                Err(self.why_illegal(&[nearest, to]).into())
            }
            _ => Err(MoveError::Ambiguous(self.move_names(&moves))),
        })
    }

    #[inline]
    pub(crate) fn captures_between(&self, from: Square, to: Square) -> MoveList {
        let mut moves = self.legal_moves();
        moves.retain(|found| found.from == from && found.to == to && found.is_capture());
        moves
    }

    /// Keeps the captures that land on all of `landings` in order. If some land nowhere else, only
    /// those stay, since a route written in full must have one meaning.
    fn keep_routes_through(&self, landings: &[Square], moves: &mut MoveList) {
        moves.retain(|capture| !self.routes_through(*capture, landings, 1).is_empty());
        let is_full = |capture: &Move| capture.captured.len() as usize == landings.len();
        if moves.iter().any(is_full) {
            moves.retain(|capture| is_full(capture));
        }
    }
}

/// Splits `c3d4` into its squares.
fn split_before_letters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut later = text.char_indices().skip(1);
        let end = later.find(|(_, c)| c.is_alphabetic()).map_or(text.len(), |(index, _)| index);
        let (name, rest) = text.split_at(end);
        text = rest;
        (!name.is_empty()).then_some(name)
    })
}
