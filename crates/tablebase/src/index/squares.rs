//! Sets of squares in the numbering that tables use.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of squares, numbered from 0 without gaps, row by row from Black's back row.
///
/// The rules crate pads its boards with ghost squares. Tables do not, so that a square is also a
/// lane of a vector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Squares(pub u64);

impl Squares {
    pub const NONE: Squares = Squares(0);
    pub const EVERY: Squares = Squares(u64::MAX);

    #[inline(always)]
    pub const fn single(square: usize) -> Squares {
        Squares(1 << (square & 63))
    }

    /// The squares before `end`, which is below 64.
    #[inline(always)]
    pub const fn below(end: usize) -> Squares {
        Squares((1 << (end & 63)) - 1)
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub const fn contains(self, square: usize) -> bool {
        self.0 >> (square & 63) & 1 != 0
    }

    /// The lowest square, or 0 if there is none.
    #[inline(always)]
    pub const fn lowest(self) -> usize {
        self.0.trailing_zeros() as usize & 63
    }

    #[inline(always)]
    pub const fn without_lowest(self) -> Squares {
        Squares(self.0 & self.0.wrapping_sub(1))
    }

    /// The squares that are lower than all of these.
    #[inline(always)]
    pub const fn below_all(self) -> Squares {
        Squares(self.0.wrapping_sub(1) & !self.0)
    }

    /// The set itself, or no squares. It compiles without a branch.
    #[inline(always)]
    pub const fn when(self, condition: bool) -> Squares {
        Squares(self.0 & (condition as u64).wrapping_neg())
    }
}

/// The iterator over [`Squares`], lowest first.
pub struct Iter(Squares);

impl Iterator for Iter {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0;
        self.0 = rest.without_lowest();
        rest.any().then_some(rest.lowest())
    }
}

impl IntoIterator for Squares {
    type Item = usize;
    type IntoIter = Iter;

    #[inline(always)]
    fn into_iter(self) -> Iter {
        Iter(self)
    }
}

impl FromIterator<usize> for Squares {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::NONE, |set, square| set | Squares::single(square))
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline(always)]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline(always)]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl Sub for Squares {
    type Output = Squares;

    #[inline(always)]
    fn sub(self, other: Squares) -> Squares {
        Squares(self.0 & !other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Squares) {
        *self = *self | other;
    }
}

impl SubAssign for Squares {
    #[inline(always)]
    fn sub_assign(&mut self, other: Squares) {
        *self = *self - other;
    }
}
