//! The geometry of the two boards.

use crate::{Side, Square, SquareSet};

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Board {
    /// 8×8, with 32 playing squares.
    Eight,
    /// 10×10, with 50 playing squares.
    Ten,
}

impl Board {
    /// The number of rows, and of columns.
    #[inline(always)]
    pub const fn size(self) -> u8 {
        match self {
            Board::Eight => 8,
            Board::Ten => 10,
        }
    }

    /// The number of playing squares.
    #[inline(always)]
    pub const fn square_count(self) -> u8 {
        self.size() * self.size() / 2
    }

    /// Every playing square.
    #[inline(always)]
    pub const fn squares(self) -> SquareSet {
        match self {
            Board::Eight => const { Board::Eight.rows(0, 8) },
            Board::Ten => const { Board::Ten.rows(0, 10) },
        }
    }

    /// The playing squares of one row, from 0 on Black's back row.
    #[inline(always)]
    pub const fn row(self, row: u8) -> SquareSet {
        if row >= self.size() {
            return SquareSet::EMPTY;
        }
        SquareSet(((1 << (self.size() / 2)) - 1) << (13 * row / 2))
    }

    /// The row on which a side's men are crowned.
    #[inline(always)]
    pub const fn crowning_row(self, side: Side) -> SquareSet {
        match side {
            Side::White => self.row(0),
            Side::Black => self.row(self.size() - 1),
        }
    }

    /// Where a side's men start.
    pub const fn home(self, side: Side) -> SquareSet {
        match side {
            Side::White => self.rows(self.size() / 2 + 1, self.size()),
            Side::Black => self.rows(0, self.size() / 2 - 1),
        }
    }

    /// The diagonal from corner to corner.
    #[inline]
    pub fn long_diagonal(self) -> SquareSet {
        let corner = Square::from_bit(u32::from(self.size() / 2 - 1));
        (corner.set() | Direction::DownLeft.ray(corner)) & self.squares()
    }

    /// The square at a row and column of a board that is not mirrored, if it is a playing square.
    #[inline]
    pub const fn square_at(self, row: u8, column: u8) -> Option<Square> {
        if row >= self.size() || column >= self.size() || (row + column).is_multiple_of(2) {
            return None;
        }
        Some(Square::from_bit((13 * row as u32 + column as u32 - 1) / 2))
    }

    /// Where a square goes when the board is turned half round.
    #[inline(always)]
    pub const fn turn_square(self, square: Square) -> Square {
        Square::from_bit(self.last_bit().wrapping_sub(square.bit() as u32))
    }

    /// Where a set goes when the board is turned half round.
    #[inline(always)]
    pub const fn turn_set(self, set: SquareSet) -> SquareSet {
        SquareSet(set.0.reverse_bits() >> (63 - self.last_bit()))
    }

    #[inline(always)]
    const fn last_bit(self) -> u32 {
        63 - self.squares().0.leading_zeros()
    }

    const fn rows(self, mut first: u8, end: u8) -> SquareSet {
        let mut bits = 0;
        while first < end {
            bits |= self.row(first).0;
            first += 1;
        }
        SquareSet(bits)
    }
}

/// A line of travel, as White sees a board that is not mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    /// The four diagonal directions.
    pub const DIAGONALS: [Direction; 4] =
        [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];

    /// The diagonals, then the four directions of Frisian captures.
    pub const ALL: [Direction; 8] = {
        use Direction::*;
        [UpLeft, UpRight, DownLeft, DownRight, Up, Left, Right, Down]
    };

    /// The two directions in which a side's men step.
    #[inline(always)]
    pub const fn forwards(side: Side) -> [Direction; 2] {
        match side {
            Side::White => [Direction::UpLeft, Direction::UpRight],
            Side::Black => [Direction::DownLeft, Direction::DownRight],
        }
    }

    /// The way back.
    #[inline(always)]
    pub const fn reversed(self) -> Direction {
        match self {
            Direction::UpLeft => Direction::DownRight,
            Direction::UpRight => Direction::DownLeft,
            Direction::DownLeft => Direction::UpRight,
            Direction::DownRight => Direction::UpLeft,
            Direction::Up => Direction::Down,
            Direction::Left => Direction::Right,
            Direction::Right => Direction::Left,
            Direction::Down => Direction::Up,
        }
    }

    /// The squares beyond `from`, to the edge of the 10×10 board.
    #[inline(always)]
    pub fn ray(self, from: Square) -> SquareSet {
        RAYS[from.bit()][self as usize]
    }

    /// The squares of `empty` that a flying king on `from` passes, and the square that stops it,
    /// which is an empty set at the edge of the 10×10 board.
    #[inline(always)]
    pub fn slide(self, from: Square, empty: SquareSet) -> (SquareSet, SquareSet) {
        let ray = self.ray(from).0;
        let blockers = ray & !empty.0;
        let (passed, stop) = if self.shift() > 0 {
            let stop = blockers & blockers.wrapping_neg();
            (stop.wrapping_sub(1), stop)
        } else {
            // Bit 0 stands in for a missing blocker: nothing lies beyond it.
            let highest = 1 << (blockers | 1).ilog2();
            (u64::wrapping_neg(highest) & !blockers, highest & blockers)
        };
        (SquareSet(ray & passed), SquareSet(stop))
    }

    #[inline(always)]
    pub(crate) const fn shift(self) -> i8 {
        match self {
            Direction::UpLeft => -7,
            Direction::UpRight => -6,
            Direction::DownLeft => 6,
            Direction::DownRight => 7,
            Direction::Up => -13,
            Direction::Left => -1,
            Direction::Right => 1,
            Direction::Down => 13,
        }
    }
}

static RAYS: [[SquareSet; 8]; 64] = {
    let mut rays = [[SquareSet::EMPTY; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (bit, direction) = (index / 8, index % 8);
        let mut front = SquareSet(1 << bit);
        while front.any() {
            front.0 = front.step(Direction::ALL[direction]).0 & Board::Ten.squares().0;
            rays[bit][direction].0 |= front.0;
        }
        index += 1;
    }
    rays
};
