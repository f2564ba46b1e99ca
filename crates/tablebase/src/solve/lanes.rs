//! Arithmetic on a whole row of cells at once.

use std::{array, marker::PhantomData};

use fearless_simd::prelude::*;

use super::Cell;
use crate::index::Squares;

/// One way to hold a row in registers. A value of the type is the proof that the CPU can.
///
/// Whatever calls these must be inlined into a closure given to [`Lanes::accelerate`].
pub trait Lanes: Copy + Send + Sync + 'static {
    type Cell: Cell;
    type Row: Copy + Send + Sync;
    const WIDTH: usize;

    /// Runs code compiled for this CPU.
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T;
    fn splat(self, cell: Self::Cell) -> Self::Row;
    /// The row with this number.
    fn load(self, cells: &[Self::Cell], row: usize) -> Self::Row;
    fn store(self, value: Self::Row, cells: &mut [Self::Cell], row: usize);
    fn max(self, first: Self::Row, second: Self::Row) -> Self::Row;
    fn select(self, lanes: Squares, inside: Self::Row, outside: Self::Row) -> Self::Row;
    /// The lanes in which `first` is greater.
    fn above(self, first: Self::Row, second: Self::Row) -> Squares;
    /// The cells of some lanes, moved to the front. The rest may hold anything.
    fn pack(self, row: Self::Row, lanes: Squares) -> Self::Row;
    /// The lanes in which two rows differ.
    fn unequal(self, first: Self::Row, second: Self::Row) -> Squares;
    /// [`Cell::before_move`] in every lane.
    fn before_move(self, row: Self::Row) -> Self::Row;
    /// Gives each lane the cell of the lane that `sources` names, or none if there is no such lane.
    fn pull(self, row: Self::Row, sources: &[u8; 64]) -> Self::Row;

    #[inline(always)]
    fn none(self) -> Self::Row {
        self.splat(Self::Cell::NONE)
    }

    /// `best`, raised to `offer` in some lanes.
    #[inline(always)]
    fn raise(self, best: Self::Row, lanes: Squares, offer: Self::Row) -> Self::Row {
        self.select(lanes, self.max(best, offer), best)
    }
}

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
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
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
    fn unequal(self, first: V, second: V) -> Squares {
        Squares(first.simd_ne(second).to_bitmask())
    }

    #[inline(always)]
    fn before_move(self, row: V) -> V {
        row.simd_ge(u8::DRAW).select(self.none() - row, !row)
    }

    #[inline(always)]
    fn pull(self, row: V, sources: &[u8; 64]) -> V {
        row.swizzle_dyn_precise(self.load(sources, 0))
    }
}

/// `N` cells in an array, for wide cells and for rows of one position.
#[derive(Clone, Copy)]
pub struct Array<C, const N: usize>(PhantomData<C>);

impl<C, const N: usize> Array<C, N> {
    pub fn new() -> Self {
        Array(PhantomData)
    }
}

impl<C: Cell, const N: usize> Lanes for Array<C, N> {
    type Cell = C;
    type Row = [C; N];
    const WIDTH: usize = N;

    #[inline(always)]
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    fn splat(self, cell: C) -> [C; N] {
        [cell; N]
    }

    #[inline]
    fn load(self, cells: &[C], row: usize) -> [C; N] {
        cells.as_chunks().0[row]
    }

    #[inline]
    fn store(self, value: [C; N], cells: &mut [C], row: usize) {
        cells.as_chunks_mut().0[row] = value;
    }

    #[inline]
    fn max(self, first: [C; N], second: [C; N]) -> [C; N] {
        array::from_fn(|lane| first[lane].max(second[lane]))
    }

    #[inline]
    fn select(self, lanes: Squares, inside: [C; N], outside: [C; N]) -> [C; N] {
        array::from_fn(|lane| if lanes.contains(lane) { inside[lane] } else { outside[lane] })
    }

    #[inline]
    fn above(self, first: [C; N], second: [C; N]) -> Squares {
        Squares((0..N).fold(0, |set, lane| set | u64::from(first[lane] > second[lane]) << lane))
    }

    #[inline]
    fn pack(self, row: [C; N], lanes: Squares) -> [C; N] {
        let mut lanes = lanes.into_iter();
        array::from_fn(|_| lanes.next().map_or(C::NONE, |lane| row[lane]))
    }

    #[inline]
    fn unequal(self, first: [C; N], second: [C; N]) -> Squares {
        self.above(first, second) | self.above(second, first)
    }

    #[inline]
    fn before_move(self, row: [C; N]) -> [C; N] {
        row.map(C::before_move)
    }

    #[inline]
    fn pull(self, row: [C; N], sources: &[u8; 64]) -> [C; N] {
        array::from_fn(|lane| row.get(usize::from(sources[lane])).copied().unwrap_or(C::NONE))
    }
}
