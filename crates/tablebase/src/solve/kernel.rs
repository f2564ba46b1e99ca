//! Choosing the code for a kind of row and for this CPU.

use std::io;

use damier_rules::Side;
use fearless_simd::{Simd, u8x32, u8x64};

use super::{
    Baseline, Cell, Cpu, Lanes, Outcome, Shelf, Table,
    exits::{self, Exits},
    lanes::{Array, Bits, Vector, WideVector},
    load,
    save::{self, Solved},
    segment::{self, Segment, WaveContext},
    slice::Half,
};
use crate::{Error, format::EncodedBlock, index::Layout};

/// The work on rows, with the kind of row hidden.
pub trait Kernel<C>: Send + Sync {
    fn find_exits(&self, exits: &Exits<C>, half: Half<C>);
    fn solve(&self, context: &WaveContext<C>, segments: &mut [Segment<C>]);
    fn encode(
        &self,
        layout: &Layout,
        parts: &[Solved<C>],
        first: u64,
        blocks: &mut [EncodedBlock],
    ) -> io::Result<()>;
    fn load(
        &self,
        shelf: &Shelf<C>,
        table: &Table<C>,
        turn: Side,
        chunk: usize,
        cells: &mut [C],
    ) -> Result<(), Error>;
}

impl<C: Cell, L: Lanes<Cell = C>> Kernel<C> for L {
    fn find_exits(&self, exits: &Exits<C>, half: Half<C>) {
        exits::find(*self, exits, half);
    }

    fn solve(&self, context: &WaveContext<C>, segments: &mut [Segment<C>]) {
        self.cpu().accelerate(
            #[inline(always)]
            || segment::solve(*self, context, segments),
        );
    }

    fn encode(
        &self,
        layout: &Layout,
        parts: &[Solved<C>],
        first: u64,
        blocks: &mut [EncodedBlock],
    ) -> io::Result<()> {
        save::encode(*self, layout, parts, first, blocks)
    }

    fn load(
        &self,
        shelf: &Shelf<C>,
        table: &Table<C>,
        turn: Side,
        chunk: usize,
        cells: &mut [C],
    ) -> Result<(), Error> {
        self.cpu().accelerate(
            #[inline(always)]
            || load::chunk(*self, shelf, table, turn, chunk, cells),
        )
    }
}

/// A cell for which there are kernels.
pub trait Solvable: Cell {
    /// The kernel for rows of 1, 32 or 64 lanes with these instructions.
    fn plain_kernel(cpu: impl Cpu, width: usize) -> Box<dyn Kernel<Self>> {
        match width {
            1 => Box::new(Array::<_, Self, 1>::new(cpu)),
            32 => Box::new(Array::<_, Self, 32>::new(cpu)),
            _ => Box::new(Array::<_, Self, 64>::new(cpu)),
        }
    }

    /// The same for this CPU.
    fn kernel(width: usize) -> Box<dyn Kernel<Self>> {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = super::cpu::avx2() {
            return Self::plain_kernel(simd, width);
        }
        Self::plain_kernel(Baseline, width)
    }
}

impl Solvable for Outcome {
    fn plain_kernel(cpu: impl Cpu, width: usize) -> Box<dyn Kernel<Outcome>> {
        match width {
            1 => Box::new(Array::<_, Outcome, 1>::new(cpu)),
            32 => Box::new(Bits::<_, 1>(cpu)),
            _ => Box::new(Bits::<_, 2>(cpu)),
        }
    }
}

/// A cell whose rows of 32 and 64 fit SIMD vectors.
trait Distance: Cell {
    fn vector_kernel<S: Simd>(simd: S, width: usize) -> Box<dyn Kernel<Self>>;
}

impl<C: Distance> Solvable for C {
    fn kernel(width: usize) -> Box<dyn Kernel<C>> {
        #[cfg(target_arch = "x86_64")]
        match (super::cpu::avx512(), super::cpu::avx2()) {
            (_, Some(simd)) if width == 1 => return Box::new(Array::<_, C, 1>::new(simd)),
            (Some(simd), _) => return C::vector_kernel(simd, width),
            (_, Some(simd)) => return C::vector_kernel(simd, width),
            _ => {}
        }
        // Every such CPU has NEON, so there is nothing to choose.
        #[cfg(target_arch = "aarch64")]
        if let Some(simd) = fearless_simd::Level::baseline().as_neon().filter(|_| width > 1) {
            return C::vector_kernel(simd, width);
        }
        C::plain_kernel(Baseline, width)
    }
}

impl Distance for u8 {
    fn vector_kernel<S: Simd>(simd: S, width: usize) -> Box<dyn Kernel<u8>> {
        match width {
            32 => Box::new(Vector::<S, u8x32<S>>::new(simd)),
            _ => Box::new(Vector::<S, u8x64<S>>::new(simd)),
        }
    }
}

impl Distance for u16 {
    fn vector_kernel<S: Simd>(simd: S, width: usize) -> Box<dyn Kernel<u16>> {
        match width {
            32 => Box::new(WideVector::<S, 1>(simd)),
            _ => Box::new(WideVector::<S, 2>(simd)),
        }
    }
}
