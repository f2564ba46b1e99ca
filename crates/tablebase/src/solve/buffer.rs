//! Large zeroed arrays.

use std::{
    io,
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use bytemuck::Pod;
use memmap2::MmapMut;

/// Like `vec![0; n]`, but aligned for vectors, fallible, and returned to the system when dropped.
pub struct Buffer<T> {
    map: MmapMut,
    item: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// The memory that a buffer takes, in whole pages.
    pub fn bytes(length: u64) -> u64 {
        (length * size_of::<T>() as u64).next_multiple_of(4096)
    }

    pub fn zeroed(length: u64) -> io::Result<Buffer<T>> {
        let bytes = usize::try_from(length).ok().and_then(|n| n.checked_mul(size_of::<T>()));
        let map = MmapMut::map_anon(bytes.ok_or(io::ErrorKind::OutOfMemory)?)?;
        // Huge pages save most page faults. They are only advice, so a refusal does not matter.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Buffer { map, item: PhantomData })
    }
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map)
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map)
    }
}
