//! The board in a terminal.

use anstyle::{Ansi256Color, Style};
use damier_rules::{Notation, Piece, Role, Side, Square};

use super::Diagram;

impl Diagram {
    /// The board, with its square numbers beside it or its letters around it.
    /// Without colour, men are `w` and `b`, and kings `W` and `B`.
    pub fn text(&self, colour: bool) -> String {
        let size = self.size();
        let lettered = self.position.variant().notation() == Notation::Lettered;
        let mut lines = Vec::new();
        for row in 0..size {
            let squares = (0..size).map(|column| self.square_at(row, column));
            let draw = if colour { Diagram::coloured_cell } else { Diagram::plain_cell };
            let board: String = squares.clone().map(|square| draw(self, square)).collect();
            lines.push(if lettered {
                format!("{} {board}", self.rank(row))
            } else {
                format!(
                    "{board}    {}",
                    squares.map(|square| self.number(square)).collect::<String>()
                )
            });
        }
        if lettered {
            let files: String =
                (0..size).map(|column| format!(" {} ", self.file(column))).collect();
            lines.push(format!("  {files}"));
        }
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    fn number(&self, square: Option<Square>) -> String {
        let number = |square| format!("{:>2} ", self.position.variant().number(square));
        square.map_or("   ".to_owned(), number)
    }

    fn plain_cell(&self, square: Option<Square>) -> String {
        let letter = |square| self.position.piece_at(square).map_or('.', Diagram::letter);
        format!(" {} ", square.map_or(' ', letter))
    }

    /// A piece where there is no colour.
    pub fn letter(piece: Piece) -> char {
        match (piece.side, piece.role) {
            (Side::White, Role::Man) => 'w',
            (Side::White, Role::King) => 'W',
            (Side::Black, Role::Man) => 'b',
            (Side::Black, Role::King) => 'B',
        }
    }

    fn coloured_cell(&self, square: Option<Square>) -> String {
        let ground = match square {
            None => Diagram::LIGHT_SQUARE,
            Some(square) if self.is_marked(square) => Diagram::MARKED_SQUARE,
            Some(_) => Diagram::DARK_SQUARE,
        };
        let piece = square.and_then(|square| self.position.piece_at(square));
        let ink = piece.map(|piece| Ansi256Color(Diagram::ink(piece.side)).into());
        let style = Style::new().bold().bg_color(Some(Ansi256Color(ground).into())).fg_color(ink);
        let symbol = match piece.map(|piece| piece.role) {
            None => " ",
            Some(Role::Man) => "●",
            Some(Role::King) => "♛",
        };
        format!("{style} {symbol} {style:#}")
    }

    /// Colours of the terminal's palette of 256.
    pub const LIGHT_SQUARE: u8 = 180;
    pub const DARK_SQUARE: u8 = 137;
    pub const MARKED_SQUARE: u8 = 101;

    /// The palette colour of a side's pieces.
    pub fn ink(side: Side) -> u8 {
        match side {
            Side::White => 231,
            Side::Black => 16,
        }
    }
}
