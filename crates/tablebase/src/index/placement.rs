//! Where the pieces stand.

use damier_rules::{Material, Position, Side};

use super::{Geometry, Squares};

/// The pieces of a position, White's first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    pub men: [Squares; 2],
    pub kings: [Squares; 2],
}

impl Placement {
    #[inline(always)]
    pub fn of(position: &Position, geometry: &Geometry) -> Placement {
        let men = |side| geometry.numbered(position.men(side));
        let kings = |side| geometry.numbered(position.kings(side));
        Placement {
            men: [men(Side::White), men(Side::Black)],
            kings: [kings(Side::White), kings(Side::Black)],
        }
    }

    #[inline(always)]
    pub fn position(&self, turn: Side, geometry: &Geometry) -> Position {
        let white = geometry.padded(self.pieces(Side::White));
        let black = geometry.padded(self.pieces(Side::Black));
        let kings = geometry.padded(self.kings[0] | self.kings[1]);
        Position::new_unchecked(geometry.variant(), turn, white, black, kings)
    }

    #[inline(always)]
    pub fn pieces(&self, side: Side) -> Squares {
        self.men[side as usize] | self.kings[side as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.pieces(Side::White) | self.pieces(Side::Black)
    }

    /// Whether two pieces share a square, as they do at some places of an index.
    #[inline(always)]
    pub fn overlaps(&self) -> bool {
        let (men, kings) = (self.men, self.kings);
        ((men[0] & men[1]) | (kings[0] & kings[1]) | ((men[0] | men[1]) & (kings[0] | kings[1])))
            .any()
    }

    #[inline(always)]
    pub fn material(&self) -> Material {
        Material {
            white_men: self.men[0].len() as u8,
            white_kings: self.kings[0].len() as u8,
            black_men: self.men[1].len() as u8,
            black_kings: self.kings[1].len() as u8,
        }
    }

    /// The board turned half round, with the colours exchanged.
    #[inline(always)]
    pub fn flipped(&self, geometry: &Geometry) -> Placement {
        Placement {
            men: [geometry.turned(self.men[1]), geometry.turned(self.men[0])],
            kings: [geometry.turned(self.kings[1]), geometry.turned(self.kings[0])],
        }
    }

    /// The same with some squares cleared.
    #[inline(always)]
    pub fn without(&self, squares: Squares) -> Placement {
        Placement {
            men: [self.men[0] - squares, self.men[1] - squares],
            kings: [self.kings[0] - squares, self.kings[1] - squares],
        }
    }

    /// The same with one more piece.
    #[inline(always)]
    pub fn with(&self, side: Side, is_king: bool, square: usize) -> Placement {
        let square = Squares::single(square);
        let (man, king) = (square.when(!is_king), square.when(is_king));
        let is_white = side == Side::White;
        Placement {
            men: [self.men[0] | man.when(is_white), self.men[1] | man.when(!is_white)],
            kings: [self.kings[0] | king.when(is_white), self.kings[1] | king.when(!is_white)],
        }
    }
}
