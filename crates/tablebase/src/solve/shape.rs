//! How a table lies in memory.

use damier_rules::Side;

use super::Cell;
use crate::index::{Chunks, Layout, Squares, combination};

/// A layout, with what makes it quick to find a slice and to move a king.
pub struct Shape {
    pub layout: Layout,
    pub chunks: Chunks,
    /// The lanes of a row.
    pub width: usize,
    /// The items that hold a row, and a slice.
    pub stride: usize,
    pub slice_length: usize,
    pub kings: [Kings; 2],
}

impl Shape {
    pub fn new<C: Cell>(layout: Layout, chunk_bytes: u64) -> Shape {
        let (width, stride) = (layout.width(), C::stride(layout.width()));
        let kings =
            |side, stride| Kings::new(layout.geometry.squares, layout.fixed_kings(side), stride);
        let kings = [kings(Side::White, layout.king_placements[1]), kings(Side::Black, 1)];
        let (chunks, slice_length) =
            (Shape::chunks::<C>(&layout, chunk_bytes), layout.slice_rows() as usize * stride);
        Shape { layout, chunks, width, stride, slice_length, kings }
    }

    pub fn chunks<C: Cell>(layout: &Layout, chunk_bytes: u64) -> Chunks {
        Chunks::new(layout, chunk_bytes.div_ceil(Shape::row_bytes::<C>(layout)))
    }

    pub fn row_bytes<C: Cell>(layout: &Layout) -> u64 {
        (C::stride(layout.width()) * size_of::<C>()) as u64
    }

    /// The memory that it takes itself.
    pub fn bytes(layout: &Layout) -> u64 {
        let count = |size| combination::count(layout.geometry.squares, size);
        let sizes = Side::BOTH.map(|side| layout.fixed_kings(side));
        sizes.iter().map(|&size| 8 * count(size) + 256 * count(size.saturating_sub(1))).sum()
    }
}

/// The placements of the kings of one side that a row fixes.
pub struct Kings {
    /// By rank.
    pub sets: Vec<Squares>,
    /// For each set of one king fewer, and each square, the rank with a king added there.
    additions: Vec<[u32; 64]>,
    /// How many rows apart two successive ranks are.
    pub stride: usize,
}

impl Kings {
    fn new(squares: usize, size: usize, stride: u64) -> Kings {
        let ranks = |others: Squares| {
            let mut ranks = [0; 64];
            for square in Squares::below(squares) - others {
                ranks[square] = combination::rank(others | Squares::single(square)) as u32;
            }
            ranks
        };
        let fewer = size.checked_sub(1).map(|size| combination::all(squares, size));
        Kings {
            sets: combination::all(squares, size).collect(),
            additions: fewer.into_iter().flatten().map(ranks).collect(),
            stride: stride as usize,
        }
    }

    /// The rank of `others` with one more king, by that king's square.
    #[inline(always)]
    pub fn ranks_with(&self, others: Squares) -> &[u32; 64] {
        self.ranks_by_rank(combination::rank(others) as usize)
    }

    /// The same, for `others` of this rank.
    #[inline(always)]
    pub fn ranks_by_rank(&self, others: usize) -> &[u32; 64] {
        &self.additions[others]
    }
}
