//! The blocks of a table that is being built, in the order of its rows.
//!
//! A build reads its own earlier slices back from here, and a later one goes on where it ends.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use damier_rules::Side;
use positioned_io::WriteAt;

use super::{
    Blocks, EncodedBlock, Header, Summary,
    directory::{Part, block_checksum, take},
    reader::read_at,
};
use crate::{
    Error,
    index::Layout,
    version::{Contents, Version},
};

const VERSION: u8 = 1;
/// A record's checksum, version, two lengths and summary.
const HEAD_BYTES: usize = 4 + 1 + 8 + Summary::BYTES;

/// It has a record for each block and each side to move, also in a symmetric material.
pub struct Journal {
    pub path: PathBuf,
    pub layout: Layout,
    pub contents: Contents,
    /// Of the finished blocks, for each side to move.
    pub summaries: [Summary; 2],
    file: File,
    /// Where each record starts, and where the last ends.
    offsets: Vec<u64>,
    lengths: Vec<[u32; 2]>,
    /// Keeps another table's records from passing their checksums.
    seed: u32,
}

impl Journal {
    /// The memory that it takes in the end, with the directory that is made from it.
    pub fn memory(layout: &Layout) -> u64 {
        Header::blocks(layout) * 2 * (16 + 32)
    }

    /// Keeps the sound blocks at the start of the file, and cuts the rest off.
    pub fn open(path: PathBuf, layout: Layout, contents: Contents) -> Result<Journal, Error> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(Error::io(&path))?;
        let length = file.metadata().map_err(Error::io(&path))?.len();
        let coding =
            if Version::of(layout.material, contents) == Version::Modelled { " 3" } else { "" };
        let name = format!(
            "{} {} {}{coding}",
            layout.geometry.variant(),
            layout.material,
            contents.ending()
        );
        let (seed, records) =
            (crc32fast::hash(name.as_bytes()), 2 * Header::blocks(&layout) as usize);
        let (mut offsets, lengths) = (Vec::with_capacity(records + 1), Vec::with_capacity(records));
        offsets.push(0);
        let mut journal = Journal {
            path,
            layout,
            contents,
            summaries: Default::default(),
            file,
            offsets,
            lengths,
            seed,
        };
        while let Some(both) = journal.next_on_disk(length).filter(|_| !journal.is_complete()) {
            both.iter().for_each(|block| journal.note(block));
        }
        journal.file.set_len(journal.end()).map_err(Error::io(&journal.path))?;
        Ok(journal)
    }

    fn next_on_disk(&self, file_length: u64) -> Option<[EncodedBlock; 2]> {
        let mut offset = self.end();
        let mut read = |record| {
            let head = read_at(&self.file, &self.path, offset, HEAD_BYTES as u64).ok()?;
            let fields = &mut &head[5..];
            let length = record_bytes([(); 2].map(|()| u32::from_le_bytes(take(fields))));
            let start = offset;
            offset = Some(start + length).filter(|&end| end <= file_length)?;
            self.read(record, start, length).ok()
        };
        Some([read(self.lengths.len())?, read(self.lengths.len() + 1)?])
    }

    fn read(&self, record: usize, offset: u64, length: u64) -> Result<EncodedBlock, Error> {
        let bytes = read_at(&self.file, &self.path, offset, length)?;
        let rest = &mut bytes.as_slice();
        if u32::from_le_bytes(take(rest)) != block_checksum(self.seed, record as u64, offset, rest)
            || take(rest) != [VERSION]
        {
            return Err(Error::damaged(&self.path, format!("record {record} fails its checksum")));
        }
        let [results, _] = [(); 2].map(|()| u32::from_le_bytes(take(rest)) as usize);
        let summary = Summary::read(rest);
        let (results, distances) = rest.split_at(results.min(rest.len()));
        Ok(EncodedBlock { results: results.to_vec(), distances: distances.to_vec(), summary })
    }

    fn end(&self) -> u64 {
        self.offsets[self.lengths.len()]
    }

    fn note(&mut self, block: &EncodedBlock) {
        let summary = &mut self.summaries[self.lengths.len() % 2];
        *summary = summary.merged(block.summary);
        self.offsets.push(self.end() + record_bytes(lengths_of(block)));
        self.lengths.push(lengths_of(block));
    }

    /// Adds the next blocks of each side to move. After an error it must be opened anew.
    pub fn append(&mut self, [white, black]: &[Vec<EncodedBlock>; 2]) -> Result<(), Error> {
        let (start, mut bytes) = (self.end(), Vec::new());
        for block in white.iter().zip(black).flat_map(<[_; 2]>::from) {
            let mut body = vec![VERSION];
            body.extend(lengths_of(block).into_iter().flat_map(u32::to_le_bytes));
            block.summary.write(&mut body);
            body.extend(block.results.iter().chain(&block.distances));
            bytes.extend(
                block_checksum(self.seed, self.lengths.len() as u64, self.end(), &body)
                    .to_le_bytes(),
            );
            bytes.extend(body);
            self.note(block);
        }
        self.file.write_all_at(start, &bytes).map_err(Error::io(&self.path))
    }

    /// The number of finished blocks.
    pub fn blocks(&self) -> u64 {
        self.lengths.len() as u64 / 2
    }

    /// The number of rows in them.
    pub fn rows(&self) -> u64 {
        self.layout.rows().min(self.blocks() * Header::block_rows(&self.layout))
    }

    pub fn is_complete(&self) -> bool {
        self.rows() == self.layout.rows()
    }

    pub(super) fn length(&self, part: Part, turn: Side, block: u64) -> u64 {
        self.lengths[2 * block as usize + turn as usize][part as usize].into()
    }
}

fn lengths_of(block: &EncodedBlock) -> [u32; 2] {
    [block.results.len() as u32, block.distances.len() as u32]
}

fn record_bytes([results, distances]: [u32; 2]) -> u64 {
    HEAD_BYTES as u64 + u64::from(results) + u64::from(distances)
}

impl Blocks for Journal {
    fn path(&self) -> &Path {
        &self.path
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn version(&self) -> Version {
        Version::of(self.layout.material, self.contents)
    }

    fn longest(&self) -> u16 {
        self.summaries[0].longest().max(self.summaries[1].longest())
    }

    fn bytes(&self, part: Part, turn: Side, block: u64) -> Result<Vec<u8>, Error> {
        let record = 2 * block as usize + turn as usize;
        let read = self.read(record, self.offsets[record], record_bytes(self.lengths[record]))?;
        Ok(if let Part::Results = part { read.results } else { read.distances })
    }
}
