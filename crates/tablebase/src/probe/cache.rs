//! Decoded blocks, shared among threads.

use std::sync::{PoisonError, RwLock};

/// A fixed number of slots, each for every nth block. A hit takes only its slot's read lock, and a
/// miss decodes with no lock held.
pub struct Cache<T> {
    slots: Box<[Slot<T>]>,
}

type Slot<T> = RwLock<Option<(u64, T)>>;

impl<T> Cache<T> {
    /// A cache for blocks numbered below `blocks` that holds up to `most`, a power of two.
    pub fn new(blocks: u64, most: u64) -> Cache<T> {
        Cache {
            slots: (0..blocks.next_power_of_two().min(most)).map(|_| RwLock::new(None)).collect(),
        }
    }

    /// What `read` makes of a block, which is decoded first if it is not at hand.
    #[inline]
    pub fn read<V, E>(
        &self,
        block: u64,
        decode: impl FnOnce() -> Result<T, E>,
        read: impl FnOnce(&T) -> V,
    ) -> Result<V, E> {
        let slot = &self.slots[block as usize & (self.slots.len() - 1)];
        if let Some((held, contents)) = &*slot.read().unwrap_or_else(PoisonError::into_inner)
            && *held == block
        {
            return Ok(read(contents));
        }
        let contents = decode()?;
        let answer = read(&contents);
        *slot.write().unwrap_or_else(PoisonError::into_inner) = Some((block, contents));
        Ok(answer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_that_share_a_slot_are_told_apart() {
        let cache = Cache::new(100, 4);
        let mut decoded = Vec::new();
        for block in [1, 1, 5, 2, 5, 1] {
            let decode = || {
                decoded.push(block);
                Ok::<_, ()>(10 * block)
            };
            assert_eq!(cache.read(block, decode, |&contents| contents), Ok(10 * block));
        }
        assert_eq!(decoded, [1, 5, 2, 1]);
    }
}
