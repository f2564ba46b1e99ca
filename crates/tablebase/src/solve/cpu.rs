//! Running code that is compiled for the CPU at hand.

use fearless_simd::Simd;

/// A set of instructions. A value of the type is the proof that the CPU has them.
pub trait Cpu: Copy + Send + Sync + 'static {
    /// Runs `work` with these instructions, as far as it and what it calls are inlined.
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T;
}

impl<S: Simd> Cpu for S {
    #[inline(always)]
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T {
        self.vectorize(work)
    }
}

/// What every CPU has.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Cpu for Baseline {
    #[inline(always)]
    fn accelerate<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
