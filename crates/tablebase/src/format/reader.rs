//! Reading single blocks of a table file.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::OnceLock,
};

use damier_rules::Side;
use positioned_io::ReadAt;

use super::{
    Header, Results,
    block::{decode_distances, decode_modelled},
    directory::{ENTRY_BYTES, Part, block_checksum, take},
};
use crate::{
    Error,
    index::{Layout, Squares},
    version::{Contents, Version},
};

/// Where the blocks of a table are: in its file, or in the journal of its build.
pub trait Blocks {
    fn path(&self) -> &Path;
    fn layout(&self) -> &Layout;
    fn version(&self) -> Version;
    /// The plies of the longest win or loss.
    fn longest(&self) -> u16;
    /// A compressed block whose checksum holds.
    fn bytes(&self, part: Part, turn: Side, block: u64) -> Result<Vec<u8>, Error>;

    fn results(&self, turn: Side, block: u64) -> Result<Results, Error> {
        self.results_knowing(turn, block, 0, &[])
    }

    /// The same, but quicker for being told the stored lanes of some rows from row `first` on.
    fn results_knowing(
        &self,
        turn: Side,
        block: u64,
        first: u64,
        known: &[Squares],
    ) -> Result<Results, Error> {
        let (bytes, layout) = (self.bytes(Part::Results, turn, block)?, self.layout());
        let rows = Header::rows_of(layout, block);
        let results = match self.version() {
            Version::Distances | Version::Results => {
                Results::decompress(&bytes, layout, rows.count())
            }
            Version::Modelled => decode_modelled(&bytes, layout, turn, rows, first, known),
        };
        results.ok_or_else(|| self.malformed(Part::Results, turn, block))
    }

    /// The distances of a block, in plies ÷ 2.
    fn distances(&self, turn: Side, block: u64) -> Result<Vec<u16>, Error> {
        let most = Header::rows_of(self.layout(), block).count() * self.layout().width();
        decode_distances(&self.bytes(Part::Distances, turn, block)?, most, self.longest())
            .ok_or_else(|| self.mismatched(turn, block))
    }

    /// The error for a block that has more or fewer distances than its results call for.
    fn mismatched(&self, turn: Side, block: u64) -> Error {
        self.malformed(Part::Distances, turn, block)
    }

    fn malformed(&self, part: Part, turn: Side, block: u64) -> Error {
        let entry = Header::entry(self.layout(), part, turn, block);
        Error::damaged(self.path(), format!("block {entry} cannot be decoded"))
    }
}

/// A file whose header is sound.
pub struct TableFile {
    pub path: PathBuf,
    pub header: Header,
    checksum: u32,
    /// From the first block on, so that only the tables in use take a file handle.
    file: OnceLock<File>,
}

impl TableFile {
    pub fn open(path: PathBuf, layout: Layout, contents: Contents) -> Result<TableFile, Error> {
        let mut start = Vec::with_capacity(Header::BYTES);
        let length = File::open(&path).and_then(|file| {
            (&file).take(Header::BYTES as u64).read_to_end(&mut start)?;
            Ok(file.metadata()?.len())
        });
        let length = length.map_err(Error::io(&path))?;
        let (header, checksum) = Header::read(&start, &path, layout, contents)?;
        if length != header.file_bytes {
            let fault = format!("it has {length} bytes and should have {}", header.file_bytes);
            return Err(Error::damaged(&path, fault));
        }
        Ok(TableFile { path, header, checksum, file: OnceLock::new() })
    }

    /// Checks the checksum of every block.
    pub fn check(&self) -> Result<(), Error> {
        (0..Header::entries(&self.header.layout, self.header.version.contents()))
            .try_for_each(|entry| self.read(entry).map(drop))
    }

    fn read(&self, entry: u64) -> Result<Vec<u8>, Error> {
        if self.file.get().is_none() {
            _ = self.file.set(File::open(&self.path).map_err(Error::io(&self.path))?);
        }
        let read = |offset, length| read_at(self.file.wait(), &self.path, offset, length);
        let fields = read(Header::BYTES as u64 + entry * ENTRY_BYTES, ENTRY_BYTES)?;
        let fields = &mut fields.as_slice();
        let offset = u64::from_le_bytes(take(fields));
        let [length, checksum] = [(); 2].map(|()| u32::from_le_bytes(take(fields)));
        if offset.saturating_add(length.into()) > self.header.file_bytes {
            return Err(Error::damaged(&self.path, format!("block {entry} lies beyond its end")));
        }
        let bytes = read(offset, length.into())?;
        if block_checksum(self.checksum, entry, offset, &bytes) != checksum {
            return Err(Error::damaged(&self.path, format!("block {entry} fails its checksum")));
        }
        Ok(bytes)
    }
}

impl Blocks for TableFile {
    fn path(&self) -> &Path {
        &self.path
    }

    fn layout(&self) -> &Layout {
        &self.header.layout
    }

    fn version(&self) -> Version {
        self.header.version
    }

    fn longest(&self) -> u16 {
        self.header.summaries[0].longest().max(self.header.summaries[1].longest())
    }

    fn bytes(&self, part: Part, turn: Side, block: u64) -> Result<Vec<u8>, Error> {
        self.read(Header::entry(self.layout(), part, turn, block))
    }
}

pub(super) fn read_at(
    file: &File,
    path: &Path,
    offset: u64,
    length: u64,
) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; length as usize];
    match file.read_exact_at(offset, &mut bytes) {
        Ok(()) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            Err(Error::damaged(path, "it is cut short"))
        }
        Err(error) => Err(Error::io(path)(error)),
    }
}
