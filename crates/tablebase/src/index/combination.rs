//! Numbering the sets of one size, in colexicographic order.

use super::Squares;

/// A power of two above any number of like pieces.
const SIZES: usize = 16;

static BINOMIALS: [[u64; 64]; SIZES] = {
    let mut table = [[0; 64]; SIZES];
    table[0] = [1; 64];
    let mut index = 64;
    while index < 64 * SIZES {
        let (size, squares) = (index / 64, index % 64);
        if squares > 0 {
            table[size][squares] = table[size][squares - 1] + table[size - 1][squares - 1];
        }
        index += 1;
    }
    table
};

/// The number of ways to choose `size` of `squares`.
#[inline(always)]
pub fn count(squares: usize, size: usize) -> u64 {
    BINOMIALS[size % SIZES][squares % 64]
}

/// How many sets of the same size come before this one.
#[inline(always)]
pub fn rank(set: Squares) -> u64 {
    let (mut rank, mut size) = (0, 0);
    for square in set {
        size += 1;
        rank += count(square, size);
    }
    rank
}

/// The set of `size` squares that has this rank.
pub fn unrank(mut rank: u64, size: usize) -> Squares {
    let take_highest = |size: usize| {
        let square = BINOMIALS[size].partition_point(|&count| count <= rank) - 1;
        rank -= count(square, size);
        square
    };
    (1..=size).rev().map(take_highest).collect()
}

/// The set whose rank is one more. The empty set follows itself.
#[inline(always)]
pub fn next(set: Squares) -> Squares {
    let carried = set.0 + (set.0 & set.0.wrapping_neg());
    Squares(carried | (set.0 ^ carried) >> 2 >> set.lowest())
}

/// Every set of `size` of `squares`, by rank.
pub fn all(squares: usize, size: usize) -> impl Iterator<Item = Squares> {
    std::iter::successors(Some(Squares::below(size)), |&set| Some(next(set)))
        .take(count(squares, size) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_come_in_the_order_of_their_ranks() {
        for (squares, size, total) in [(32, 0, 1), (32, 1, 32), (28, 3, 3276), (50, 3, 19_600)] {
            assert_eq!(count(squares, size), total);
            for (expected, set) in (0..).zip(all(squares, size)) {
                assert_eq!((rank(set), unrank(expected, size)), (expected, set));
                assert!((set - Squares::below(squares)).is_empty());
            }
        }
    }
}
