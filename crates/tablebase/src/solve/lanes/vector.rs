//! Rows of distances in SIMD vectors.

use std::marker::PhantomData;

use fearless_simd::{mask16x32, prelude::*, u16x32};

use super::Lanes;
use crate::{
    index::{Geometry, Squares, geometry::step_length},
    solve::{Cell, Cpu},
};

/// Bytes in the SIMD vector `V`.
#[derive(Clone, Copy)]
pub struct Vector<S, V>(S, PhantomData<V>);

impl<S, V> Vector<S, V> {
    pub fn new(simd: S) -> Self {
        Vector(simd, PhantomData)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8, ByteVector = V>> Lanes for Vector<S, V> {
    type Cell = u8;
    type Row = V;
    const WIDTH: usize = V::LEN;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, cell: u8) -> V {
        V::splat(self.0, cell)
    }

    #[inline(always)]
    fn load(self, cells: &[u8], row: usize) -> V {
        V::from_slice(self.0, &cells[row * V::LEN..][..V::LEN])
    }

    #[inline(always)]
    fn store(self, value: V, cells: &mut [u8], row: usize) {
        value.store_slice(&mut cells[row * V::LEN..][..V::LEN]);
    }

    #[inline(always)]
    fn max(self, first: V, second: V) -> V {
        first.max(second)
    }

    #[inline(always)]
    fn select(self, lanes: Squares, inside: V, outside: V) -> V {
        V::Mask::from_bitmask(self.0, lanes.0).select(inside, outside)
    }

    #[inline(always)]
    fn above(self, first: V, second: V) -> Squares {
        Squares(first.simd_gt(second).to_bitmask())
    }

    #[inline(always)]
    fn pack(self, row: V, lanes: Squares) -> V {
        row.compress(V::Mask::from_bitmask(self.0, lanes.0))
    }

    #[inline(always)]
    fn differ(self, first: V, second: V) -> bool {
        first.simd_ne(second).any_true()
    }

    #[inline(always)]
    fn before_move(self, row: V) -> V {
        row.simd_ge(u8::DRAW).select(self.none() - row, !row)
    }

    #[inline(always)]
    fn pull(self, row: V, geometry: &Geometry, direction: usize) -> V {
        row.swizzle_dyn_precise(self.load(&geometry.next[direction], 0))
    }
}

/// Two-byte cells in `PARTS` vectors of 32.
#[derive(Clone, Copy)]
pub struct WideVector<S, const PARTS: usize>(pub S);

impl<S: Simd, const PARTS: usize> WideVector<S, PARTS> {
    #[inline(always)]
    fn each(self, mut part: impl FnMut(usize) -> u16x32<S>) -> [u16x32<S>; PARTS] {
        let mut row = self.none();
        for (index, vector) in row.iter_mut().enumerate() {
            *vector = part(index);
        }
        row
    }

    /// Gives each lane the cell of the one that is `by` lanes off in a direction.
    #[inline(always)]
    fn shift(self, row: [u16x32<S>; PARTS], direction: usize, by: u32) -> [u16x32<S>; PARTS] {
        let part = |index: usize| row.get(index).copied().unwrap_or(self.none()[0]);
        self.each(
            #[inline(always)]
            |index| {
                let (before, own, after) =
                    (part(index.wrapping_sub(1)), row[index], part(index + 1));
                match (direction < 2, by) {
                    (true, 3) => before.slide::<29>(own),
                    (true, 4) => before.slide::<28>(own),
                    (true, 5) => before.slide::<27>(own),
                    (true, _) => before.slide::<26>(own),
                    (false, 3) => own.slide::<3>(after),
                    (false, 4) => own.slide::<4>(after),
                    (false, 5) => own.slide::<5>(after),
                    (false, _) => own.slide::<6>(after),
                }
            },
        )
    }
}

impl<S: Simd, const PARTS: usize> Lanes for WideVector<S, PARTS> {
    type Cell = u16;
    type Row = [u16x32<S>; PARTS];
    const WIDTH: usize = 32 * PARTS;

    #[inline(always)]
    fn cpu(self) -> impl Cpu {
        self.0
    }

    #[inline(always)]
    fn splat(self, cell: u16) -> Self::Row {
        [u16x32::splat(self.0, cell); PARTS]
    }

    #[inline(always)]
    fn load(self, cells: &[u16], row: usize) -> Self::Row {
        let parts = &cells.as_chunks::<32>().0.as_chunks::<PARTS>().0[row];
        self.each(
            #[inline(always)]
            |part| u16x32::from_slice(self.0, &parts[part]),
        )
    }

    #[inline(always)]
    fn store(self, value: Self::Row, cells: &mut [u16], row: usize) {
        let parts = &mut cells.as_chunks_mut::<32>().0.as_chunks_mut::<PARTS>().0[row];
        for (vector, cells) in value.iter().zip(parts) {
            vector.store_slice(cells);
        }
    }

    #[inline(always)]
    fn max(self, first: Self::Row, second: Self::Row) -> Self::Row {
        self.each(
            #[inline(always)]
            |part| first[part].max(second[part]),
        )
    }

    #[inline(always)]
    fn select(self, lanes: Squares, inside: Self::Row, outside: Self::Row) -> Self::Row {
        self.each(
            #[inline(always)]
            |part| {
                mask16x32::from_bitmask(self.0, lanes.0 >> (32 * part))
                    .select(inside[part], outside[part])
            },
        )
    }

    #[inline(always)]
    fn above(self, first: Self::Row, second: Self::Row) -> Squares {
        let mut lanes = 0;
        for part in 0..PARTS {
            lanes |= first[part].simd_gt(second[part]).to_bitmask() << (32 * part);
        }
        Squares(lanes)
    }

    #[inline(always)]
    fn differ(self, first: Self::Row, second: Self::Row) -> bool {
        let last = PARTS - 1;
        (first[0].simd_ne(second[0]) | first[last].simd_ne(second[last])).any_true()
    }

    #[inline(always)]
    fn before_move(self, row: Self::Row) -> Self::Row {
        self.each(
            #[inline(always)]
            |part| row[part].simd_ge(u16::DRAW).select(self.none()[0] - row[part], !row[part]),
        )
    }

    #[inline(always)]
    fn pull(self, row: Self::Row, geometry: &Geometry, direction: usize) -> Self::Row {
        let ([near, far], length) =
            (geometry.steps_by_length[direction], step_length(Self::WIDTH, direction));
        let further = self.select(far, self.shift(row, direction, length + 1), self.none());
        self.select(near, self.shift(row, direction, length), further)
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use damier_rules::Variant;
    use fearless_simd::{u8x32, u8x64};

    use super::*;
    use crate::solve::{Baseline, cpu, lanes::Array};

    /// What each operation makes of the same random rows.
    fn outcomes<L: Lanes>(lanes: L) -> Vec<(Vec<L::Cell>, Squares, bool)> {
        let mut random = fastrand::Rng::with_seed(7);
        let outcome = |round: usize| {
            let cells: Vec<L::Cell> = (0..128).map(|_| Cell::truncate(random.u32(..))).collect();
            let (first, second) = (lanes.load(&cells, 0), lanes.load(&cells, round % 2));
            let chosen = Squares(random.u64(..) >> (64 - L::WIDTH));
            let geometry = Geometry::of(if L::WIDTH == 64 {
                Variant::International
            } else {
                Variant::ALL[1 + round % 2]
            });
            let mut out = vec![L::Cell::NONE; 4 * L::WIDTH];
            lanes.store(lanes.raise(first, chosen, second), &mut out, 0);
            lanes.store(lanes.before_move(first), &mut out, 1);
            lanes.store(lanes.best_flight(first, geometry, chosen), &mut out, 2);
            lanes.store(lanes.pack(first, chosen), &mut out, 3);
            out.truncate(3 * L::WIDTH + chosen.len());
            (out, lanes.above(first, second), lanes.differ(first, second))
        };
        (0..100).map(outcome).collect()
    }

    fn agrees_with_arrays<S: Simd>(simd: Option<S>) {
        let Some(simd) = simd else { return };
        assert_eq!(
            outcomes(Vector::<S, u8x32<S>>::new(simd)),
            outcomes(Array::<_, u8, 32>::new(Baseline))
        );
        assert_eq!(
            outcomes(Vector::<S, u8x64<S>>::new(simd)),
            outcomes(Array::<_, u8, 64>::new(Baseline))
        );
        assert_eq!(
            outcomes(WideVector::<S, 1>(simd)),
            outcomes(Array::<_, u16, 32>::new(Baseline))
        );
        assert_eq!(
            outcomes(WideVector::<S, 2>(simd)),
            outcomes(Array::<_, u16, 64>::new(Baseline))
        );
    }

    #[test]
    fn vectors_agree_with_arrays() {
        agrees_with_arrays(cpu::avx2());
        agrees_with_arrays(cpu::avx512());
    }

    #[test]
    fn the_features_asked_for_are_those_that_the_vector_library_needs() {
        let level = fearless_simd::Level::new();
        assert_eq!(cpu::avx2().is_some(), level.as_avx2().is_some());
        assert_eq!(cpu::avx512().is_some(), level.as_avx512().is_some());
    }
}
