//! Pictures of a position: as text for the terminal, and as SVG.

mod svg;
mod text;

use damier_rules::{Move, Position, Side, Square};

/// A position as someone at the board sees it.
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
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

    /// The letter of a column, in the variants that use them.
    pub fn file(&self, column: u8) -> char {
        char::from(b'a' + self.turned(column).unwrap_or(0))
    }

    /// The number of a row, in the variants that use letters.
    pub fn rank(&self, row: u8) -> u8 {
        self.size() - self.turned(row).unwrap_or(0)
    }

    fn turned(&self, index: u8) -> Option<u8> {
        let opposite = (self.size() - 1).checked_sub(index)?;
        Some(if self.bottom == Side::White { index } else { opposite })
    }
}
