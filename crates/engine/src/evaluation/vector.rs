//! Arithmetic on 32 sixteen-bit numbers at once, for each kind of processor.
//!
//! The compiler does not keep plain arrays in registers across the loop over changed pieces, which
//! made the evaluation half as fast, so x86-64 spells the instructions out.

/// The numbers that one vector holds.
pub(super) type Block = [i16; 32];

/// A kind of processor. A value exists only if the program runs on that kind.
pub(super) trait Processor: Copy {
    type Vector: Copy;

    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

/// Any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Processor for Portable {
    type Vector = Block;

    #[inline(always)]
    fn load(self, block: &Block) -> Block {
        *block
    }

    #[inline(always)]
    fn store(self, vector: Block) -> Block {
        vector
    }

    #[inline(always)]
    fn add(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline(always)]
    fn subtract(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|lane| a[lane].wrapping_sub(b[lane]))
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Block, Processor};

    macro_rules! processor {
        ($name:ident needs [$($feature:tt)+]; $register:ty, $count:literal, $add:ident, $subtract:ident) => {
            #[derive(Clone, Copy)]
            pub struct $name(());

            impl $name {
                pub fn detect() -> Option<$name> {
                    ($(is_x86_feature_detected!($feature))&&+).then_some($name(()))
                }
            }

            impl Processor for $name {
                type Vector = [$register; $count];

                #[inline(always)]
                fn load(self, block: &Block) -> Self::Vector {
                    // SAFETY: both types are 64 bytes, and any bytes are valid in both.
                    unsafe { transmute::<Block, Self::Vector>(*block) }
                }

                #[inline(always)]
                fn store(self, vector: Self::Vector) -> Block {
                    // SAFETY: as for `load`.
                    unsafe { transmute::<Self::Vector, Block>(vector) }
                }

                #[inline(always)]
                fn add(self, mut a: Self::Vector, b: Self::Vector) -> Self::Vector {
                    for index in 0..$count {
                        // SAFETY: `self` exists, so the instruction does.
                        a[index] = unsafe { $add(a[index], b[index]) };
                    }
                    a
                }

                #[inline(always)]
                fn subtract(self, mut a: Self::Vector, b: Self::Vector) -> Self::Vector {
                    for index in 0..$count {
                        // SAFETY: `self` exists, so the instruction does.
                        a[index] = unsafe { $subtract(a[index], b[index]) };
                    }
                    a
                }
            }
        };
    }

    processor!(Avx2 needs ["avx2" "bmi1" "bmi2" "popcnt"]; __m256i, 2, _mm256_add_epi16, _mm256_sub_epi16);
    // VBMI2 marks the processors that do not slow down for 512-bit instructions.
    processor!(Avx512 needs ["avx512bw" "avx512vbmi2" "bmi1" "bmi2" "popcnt"]; __m512i, 1, _mm512_add_epi16, _mm512_sub_epi16);
}
