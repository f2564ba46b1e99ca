//! Pictures of a position: as text, and as SVG.

use std::fmt;

use damier_language::{Language, say};
use damier_rules::{Move, Notation, Piece, Position, Role, Side, Square};
use serde_json::json;

use crate::{Error, template};

/// A position as someone at the board sees it. It displays as lines of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// The pieces, and the side to move.
    pub position: Position,
    /// The side that sits at the bottom.
    pub bottom: Side,
    /// The move that led here, whose squares are tinted.
    pub last_move: Option<Move>,
}

impl Diagram {
    /// White at the bottom, and nothing marked.
    pub fn new(position: Position) -> Diagram {
        Diagram { position, bottom: Side::White, last_move: None }
    }

    /// Puts this side at the bottom.
    #[must_use]
    pub fn seen_by(self, bottom: Side) -> Diagram {
        Diagram { bottom, ..self }
    }

    /// Marks the move that led to the position.
    #[must_use]
    pub fn with_last_move(self, last_move: Option<Move>) -> Diagram {
        Diagram { last_move, ..self }
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u8 {
        self.position.variant().board().size()
    }

    /// The playing square in a row and column, from the top left.
    pub fn square_at(&self, row: u8, column: u8) -> Option<Square> {
        self.position.variant().square_drawn_at(self.turned(row)?, self.turned(column)?)
    }

    /// Whether the last move started or ended on a square.
    pub fn is_marked(&self, square: Square) -> bool {
        self.last_move.is_some_and(|last| last.from == square || last.to == square)
    }

    /// A piece in plain text: men are `w` and `b`, and kings `W` and `B`.
    pub fn letter(piece: Piece) -> char {
        match (piece.side, piece.role) {
            (Side::White, Role::Man) => 'w',
            (Side::White, Role::King) => 'W',
            (Side::Black, Role::Man) => 'b',
            (Side::Black, Role::King) => 'B',
        }
    }

    /// The board as lines of text, with its square numbers beside it or its letters around it.
    /// `cell` draws a playing square, or one of the others for `None`, three columns wide.
    pub fn text_with(&self, cell: impl Fn(Option<Square>) -> String) -> String {
        let (size, variant) = (self.size(), self.position.variant());
        let is_lettered = variant.notation() == Notation::Lettered;
        let number = |square: Option<Square>| {
            square.map_or("   ".to_owned(), |square| format!("{:>2} ", variant.number(square)))
        };
        let mut lines = Vec::new();
        for row in 0..size {
            let squares = (0..size).map(|column| self.square_at(row, column));
            let board: String = squares.clone().map(&cell).collect();
            lines.push(match is_lettered {
                true => format!("{} {board}", size - self.turned(row).unwrap_or(0)),
                false => format!("{board}    {}", squares.map(number).collect::<String>()),
            });
        }
        if is_lettered {
            let file =
                |column| format!(" {} ", char::from(b'a' + self.turned(column).unwrap_or(0)));
            lines.push(format!("  {}", (0..size).map(file).collect::<String>()));
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// An `<svg>` element that needs no style sheet, as a file or within a page.
    ///
    /// # Errors
    /// Only [`Error::Template`].
    pub fn svg(&self) -> Result<String, Error> {
        self.svg_in(Language::English)
    }

    pub(crate) fn svg_in(&self, language: Language) -> Result<String, Error> {
        let places =
            (0..self.size()).flat_map(|row| (0..self.size()).map(move |column| (row, column)));
        let squares = places.filter_map(|(row, column)| {
            let square = self.square_at(row, column)?;
            let piece = self.position.piece_at(square);
            Some(json!({
                "row": row,
                "column": column,
                "name": self.position.variant().square_name(square).to_string(),
                "is_marked": self.is_marked(square),
                "side": piece.map(|piece| piece.side.name()),
                "is_king": piece.is_some_and(|piece| piece.role == Role::King),
            }))
        });
        let context = json!({
            "size": self.size(),
            "to_move": say!(language, "side-to-move", side = self.position.turn().name()),
            "fen": self.position.fen(),
            "turn": self.position.turn().name(),
            "bottom": self.bottom.name(),
            "squares": squares.collect::<Vec<_>>(),
        });
        template::render("diagram.svg", &context)
    }

    /// A row or column as White sees it.
    fn turned(&self, index: u8) -> Option<u8> {
        let opposite = (self.size() - 1).checked_sub(index)?;
        Some(if self.bottom == Side::White { index } else { opposite })
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |square| self.position.piece_at(square).map_or('.', Diagram::letter);
        f.write_str(&self.text_with(|square| format!(" {} ", square.map_or(' ', letter))))
    }
}
