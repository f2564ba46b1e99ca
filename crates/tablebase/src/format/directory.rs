//! The directory of blocks, which follows the header.

use crate::version::Contents;

/// The bytes of an entry in the directory of blocks: an offset, a length and a checksum.
pub const ENTRY_BYTES: u64 = 16;

/// The two kinds of block.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Results,
    Distances,
}

impl Part {
    pub fn of(contents: Contents) -> &'static [Part] {
        match contents {
            Contents::Results => &[Part::Results],
            Contents::Distances => &[Part::Results, Part::Distances],
        }
    }
}

/// The checksum of a block. It covers the block's table and place too, so that no sound block can
/// stand in for another.
pub fn block_checksum(header_checksum: u32, entry: u64, offset: u64, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&header_checksum.to_le_bytes());
    hasher.update(&entry.to_le_bytes());
    hasher.update(&offset.to_le_bytes());
    hasher.update(bytes);
    hasher.finalize()
}

/// Takes the next field from bytes that are known to hold it.
pub fn take<const N: usize>(bytes: &mut &[u8]) -> [u8; N] {
    let (field, rest) = bytes.split_first_chunk().unwrap_or((&[0; N], &[]));
    *bytes = rest;
    *field
}
