//! Writing a table whose checksums hold.

pub const HEADER_BYTES: usize = 120;
pub const ENTRY_BYTES: usize = 16;

pub fn put_together(header: &[u8], blocks: &[Vec<u8>]) -> Vec<u8> {
    let mut offset = (HEADER_BYTES + ENTRY_BYTES * blocks.len()) as u64;
    let file_bytes = offset + blocks.iter().map(|block| block.len() as u64).sum::<u64>();
    let mut file = header.to_vec();
    file.resize(HEADER_BYTES - 4, 0);
    file[32..40].copy_from_slice(&file_bytes.to_le_bytes());
    let checksum = crc32fast::hash(&file).to_le_bytes();
    file.extend(checksum);
    for (entry, block) in (0u64..).zip(blocks) {
        let covered = [&checksum[..], &entry.to_le_bytes(), &offset.to_le_bytes(), block].concat();
        file.extend(offset.to_le_bytes());
        file.extend((block.len() as u32).to_le_bytes());
        file.extend(crc32fast::hash(&covered).to_le_bytes());
        offset += block.len() as u64;
    }
    file.extend(blocks.concat());
    file
}
