//! Filling the lanes that repeat the positions of other rows.
//!
//! If Black has several kings, any of them can be the lane king. Only the lowest is worked out or
//! stored. Exchanging it with another transposes a matrix of rows and lanes.

use std::convert::identity;

use damier_rules::Side;

use super::{Cpu, Lanes, Shape};
use crate::index::{Squares, combination};

/// Fills them in whole planes of `cells`, and of `quiet` unless it is empty. They must be blank.
#[inline(never)]
pub fn repeat_lanes<L: Lanes>(
    lanes: L,
    shape: &Shape,
    cells: &mut [L::Cell],
    quiet: &mut [Squares],
) {
    let Some(size) = shape.layout.fixed_kings(Side::Black).checked_sub(1).filter(|_| L::WIDTH > 1)
    else {
        return;
    };
    let (kings, geometry) = (&shape.kings[Side::Black as usize], shape.layout.geometry);
    let mut quiet = quiet.chunks_mut(kings.sets.len());
    lanes.cpu().accelerate(
        #[inline(always)]
        || {
            for cells in cells.chunks_mut(kings.sets.len() * L::STRIDE) {
                let mut quiet = quiet.next();
                for (rank, others) in combination::all(geometry.squares, size).enumerate() {
                    let matrix = Matrix {
                        rows: kings.ranks_by_rank(rank),
                        squares: geometry.board - others,
                        lowest: if others.any() { others.lowest() } else { geometry.squares },
                    };
                    lanes.add_transposed(cells, &matrix);
                    match quiet.as_deref_mut() {
                        Some(quiet) if L::WIDTH == 32 => matrix.add_transposed::<32>(
                            bytemuck::cast_slice_mut(quiet),
                            1,
                            0,
                            identity,
                        ),
                        Some(quiet) => matrix.add_transposed::<64>(
                            bytemuck::cast_slice_mut(quiet),
                            1,
                            0,
                            identity,
                        ),
                        None => {}
                    }
                }
            }
        },
    );
}

/// The rows that share all of Black's kings but two.
pub struct Matrix<'a> {
    /// By the square of the king that the row fixes.
    pub rows: &'a [u32; 64],
    pub squares: Squares,
    /// The lowest of the other kings. Only the rows before it are filled.
    pub lowest: usize,
}

impl Matrix<'_> {
    /// For one `word` of rows that have so many `words`. With a `WIDTH` of 32 it has two planes.
    /// `order` turns the byte order of `cells` into the machine's, and back.
    #[inline(always)]
    pub fn add_transposed<const WIDTH: usize>(
        &self,
        cells: &mut [u64],
        words: usize,
        word: usize,
        order: impl Fn(u64) -> u64,
    ) {
        let place = |square: usize| self.rows[square % 64] as usize * words + word;
        let mut bits = [0; WIDTH];
        let (mut any, wanted) = (0, Squares::below(self.lowest).0);
        for square in self.squares {
            // The lanes of a row that are worked out lie below its own king.
            let lanes = wanted & Squares::below(square).0;
            bits[square % WIDTH] =
                order(cells[place(square)]) & if WIDTH == 32 { lanes | lanes << 32 } else { lanes };
            any |= bits[square % WIDTH];
        }
        if any != 0 {
            transpose(&mut bits);
            for (square, bits) in bits.into_iter().enumerate().take(self.lowest) {
                cells[place(square)] |= order(bits);
            }
        }
    }
}

/// By exchanging ever smaller blocks across the diagonal.
#[inline(always)]
fn transpose<const WIDTH: usize>(rows: &mut [u64; WIDTH]) {
    exchange::<32>(rows);
    exchange::<16>(rows);
    exchange::<8>(rows);
    exchange::<4>(rows);
    exchange::<2>(rows);
    exchange::<1>(rows);
}

#[inline(always)]
fn exchange<const SIZE: usize>(rows: &mut [u64]) {
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for [upper, lower] in rows.as_chunks_mut::<SIZE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIZE ^ *lower) & low_halves;
            (*upper, *lower) = (*upper ^ difference << SIZE, *lower ^ difference);
        }
    }
}
