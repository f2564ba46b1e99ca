//! A *tile* is some thousands of rows whose captures are searched for together.
//!
//! It has three *axes*: the placements of the men, of White's kings, and of Black's kings but the
//! lane king. Each axis has up to 64 *entries*, and a row is one entry of each. So the rows that have
//! a piece on a square, or leave it empty, are told by three words.

use damier_rules::Side;

use crate::index::Squares;

/// The most entries of an axis.
pub const SPAN: usize = 64;
/// The axis of the men. Those of the kings follow.
pub const MEN: usize = 0;

/// Some entries of an axis, by their numbers.
pub type Entries = Squares;

/// The rows that combine some entries of each axis.
#[derive(Clone, Copy)]
pub struct Region(pub [Entries; 3]);

impl Region {
    pub const EVERY: Region = Region([Entries::EVERY; 3]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0[0].is_empty() | self.0[1].is_empty() | self.0[2].is_empty()
    }

    #[inline(always)]
    pub fn within(self, Region(other): Region) -> Region {
        Region([self.0[0] & other[0], self.0[1] & other[1], self.0[2] & other[2]])
    }
}

/// A kind of piece that rows fix.
#[derive(Clone, Copy)]
pub struct Piece {
    pub side: Side,
    pub is_king: bool,
}

impl Piece {
    #[inline(always)]
    pub fn axis(self) -> usize {
        if self.is_king { 1 + self.side as usize } else { MEN }
    }

    #[inline(always)]
    fn index(self) -> usize {
        2 * usize::from(self.is_king) + self.side as usize
    }
}

pub struct Tile<'a> {
    /// For each kind of piece, its squares in each entry of its axis.
    sets: [&'a [Squares]; 4],
    /// For each kind of piece and each square, the entries that have one there.
    holders: [[Entries; 64]; 4],
    /// For each kind of piece, where any entry has one.
    squares: [Squares; 4],
    /// For each square, the entries that have a black king there or lower.
    black_king_up_to: [Entries; 64],
    /// For each axis and entry, the squares of its pieces.
    pub occupied: [[Squares; SPAN]; 3],
    /// For each axis, how far apart the numbers of the tile's rows are.
    pub strides: [usize; 3],
    /// Every row but most of those in which pieces overlap.
    pub whole: Region,
}

impl<'a> Tile<'a> {
    /// Each side's men, entry by entry, and the same for the kings.
    pub fn new(men: [&'a [Squares]; 2], kings: [&'a [Squares]; 2]) -> Tile<'a> {
        let mut tile = Tile {
            sets: [men[0], men[1], kings[0], kings[1]],
            holders: [[Entries::NONE; 64]; 4],
            squares: [Squares::NONE; 4],
            black_king_up_to: [Entries::NONE; 64],
            occupied: [[Squares::NONE; SPAN]; 3],
            strides: [kings[0].len() * kings[1].len(), kings[1].len(), 1],
            whole: Region([Entries::NONE; 3]),
        };
        let mut always = [Squares::EVERY; 3];
        for (index, axis) in [MEN, MEN, 1, 2].into_iter().enumerate() {
            for (entry, &set) in tile.sets[index].iter().enumerate() {
                tile.occupied[axis][entry] |= set;
            }
        }
        for (axis, length) in tile.lengths().into_iter().enumerate() {
            tile.occupied[axis][..length].iter().for_each(|&set| always[axis] = always[axis] & set);
        }
        for (axis, length) in tile.lengths().into_iter().enumerate() {
            let others = always[(axis + 1) % 3] | always[(axis + 2) % 3];
            let fits = |&entry: &usize| {
                (tile.occupied[axis][entry] & others).is_empty()
                    && (axis != MEN || (men[0][entry] & men[1][entry]).is_empty())
            };
            tile.whole.0[axis] = (0..length).filter(fits).collect();
        }
        for (index, axis) in [MEN, MEN, 1, 2].into_iter().enumerate() {
            for entry in tile.whole.0[axis] {
                tile.squares[index] |= tile.sets[index][entry];
                for square in tile.sets[index][entry] {
                    tile.holders[index][square] |= Entries::single(entry);
                }
            }
        }
        if tile.squares[3].any() {
            let mut entries = Entries::NONE;
            for (up_to, &holders) in tile.black_king_up_to.iter_mut().zip(&tile.holders[3]) {
                entries |= holders;
                *up_to = entries;
            }
        }
        tile
    }

    /// The number of entries of each axis.
    pub fn lengths(&self) -> [usize; 3] {
        [self.sets[0].len(), self.sets[2].len(), self.sets[3].len()]
    }

    #[inline(always)]
    pub fn set(&self, piece: Piece, entry: usize) -> Squares {
        self.sets[piece.index()][entry]
    }

    /// The squares on which such a piece may stand in a region. There may be too many.
    #[inline(always)]
    pub fn squares(&self, piece: Piece, region: Region) -> Squares {
        let entries = region.0[piece.axis()];
        let (first, second) = (entries, entries.without_lowest());
        if second.without_lowest().any() {
            return self.squares[piece.index()];
        }
        self.set(piece, first.lowest()) | self.set(piece, second.lowest()).when(second.any())
    }

    /// The rows in which one of some lanes is distinct: those with no black king below them all.
    #[inline(always)]
    pub fn with_lanes(&self, lanes: Squares) -> Region {
        Region([
            Entries::EVERY,
            Entries::EVERY,
            Entries::EVERY - self.black_king_up_to[lanes.lowest()],
        ])
    }

    /// The rows that leave a square empty.
    #[inline(always)]
    pub fn without(&self, square: usize) -> Region {
        let without = |index: usize| Entries::EVERY - self.holders[index][square % 64];
        Region([without(0) & without(1), without(2), without(3)])
    }

    /// The rows that have such a piece on a square, and no other.
    #[inline(always)]
    pub fn with(&self, piece: Piece, square: usize) -> Region {
        let mut region = self.without(square);
        region.0[piece.axis()] = self.holders[piece.index()][square % 64];
        region
    }
}
