//! The first bytes of a table file.

use std::{cmp::Reverse, ops::Range, path::Path};

use damier_rules::{Material, Side};

use super::directory::{ENTRY_BYTES, Part, take};
use crate::{
    Error,
    index::Layout,
    version::{Contents, Version},
};

const MAGIC: [u8; 8] = *b"DAMIERTB";
const NAME_BYTES: usize = 16;
/// Stands for the longest win or loss when there is none.
const NO_PLIES: u16 = u16::MAX;

/// What a file says of itself.
#[derive(Clone, Copy)]
pub struct Header {
    pub layout: Layout,
    pub version: Version,
    pub file_bytes: u64,
    /// For each stored side to move.
    pub summaries: [Summary; 2],
}

/// The values of one side to move, captures included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// The first, if several are equally long.
    pub longest_win: Option<LongestWin>,
    pub longest_loss: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongestWin {
    pub plies: u16,
    pub row: u64,
    pub lane: u8,
}

impl Summary {
    /// The summary of two sets of rows together.
    pub fn merged(self, other: Summary) -> Summary {
        let wins = self.longest_win.into_iter().chain(other.longest_win);
        Summary {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            longest_win: wins.max_by_key(|win| (win.plies, Reverse((win.row, win.lane)))),
            longest_loss: self.longest_loss.max(other.longest_loss),
        }
    }

    /// The plies of the longest win or loss.
    pub fn longest(&self) -> u16 {
        self.longest_win.map(|win| win.plies).max(self.longest_loss).unwrap_or(0)
    }

    pub(super) const BYTES: usize = 38;

    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        let win = self.longest_win.unwrap_or(LongestWin { plies: NO_PLIES, row: 0, lane: 0 });
        for number in [self.wins, self.draws, self.losses, win.row] {
            bytes.extend(number.to_le_bytes());
        }
        for number in [win.lane.into(), win.plies, self.longest_loss.unwrap_or(NO_PLIES)] {
            bytes.extend(number.to_le_bytes());
        }
    }

    pub(super) fn read(bytes: &mut &[u8]) -> Summary {
        let [wins, draws, losses, row] = [(); 4].map(|()| u64::from_le_bytes(take(bytes)));
        let [lane, plies, loss] = [(); 3].map(|()| u16::from_le_bytes(take(bytes)));
        let longest_win =
            (plies != NO_PLIES).then_some(LongestWin { plies, row, lane: lane as u8 });
        Summary {
            wins,
            draws,
            losses,
            longest_win,
            longest_loss: (loss != NO_PLIES).then_some(loss),
        }
    }
}

impl Header {
    pub const BYTES: usize = 120;

    /// The number of rows in every block but the last.
    #[inline]
    pub fn block_rows(layout: &Layout) -> u64 {
        match layout.width() {
            1 => 8192,
            32 => 1024,
            _ => 512,
        }
    }

    /// The number of blocks of one part and side to move.
    pub fn blocks(layout: &Layout) -> u64 {
        layout.rows().div_ceil(Header::block_rows(layout))
    }

    /// The rows of a block.
    pub fn rows_of(layout: &Layout, block: u64) -> Range<u64> {
        let rows = Header::block_rows(layout);
        block * rows..layout.rows().min((block + 1) * rows)
    }

    /// The number of entries in the directory.
    pub fn entries(layout: &Layout, contents: Contents) -> u64 {
        Part::of(contents).len() as u64
            * layout.stored_turns().len() as u64
            * Header::blocks(layout)
    }

    /// A block's place in the directory.
    pub fn entry(layout: &Layout, part: Part, turn: Side, block: u64) -> u64 {
        let section = part as u64 * layout.stored_turns().len() as u64 + turn as u64;
        section * Header::blocks(layout) + block
    }

    /// The offset of the first block.
    pub fn data_start(layout: &Layout, contents: Contents) -> u64 {
        Header::BYTES as u64 + ENTRY_BYTES * Header::entries(layout, contents)
    }

    /// The bytes, and the checksum with which they end.
    pub fn write(&self) -> (Vec<u8>, u32) {
        let Material { white_men, white_kings, black_men, black_kings } = self.layout.material;
        let mut bytes = MAGIC.to_vec();
        bytes.extend((self.version as u32).to_le_bytes());
        let name = self.layout.geometry.variant().name().bytes();
        bytes.extend(name.chain(std::iter::repeat(0)).take(NAME_BYTES));
        bytes.extend([white_men, white_kings, black_men, black_kings]);
        bytes.extend(self.file_bytes.to_le_bytes());
        self.summaries.iter().for_each(|summary| summary.write(&mut bytes));
        let checksum = crc32fast::hash(&bytes);
        bytes.extend(checksum.to_le_bytes());
        (bytes, checksum)
    }

    /// Reads the start of a file that should hold the table with this layout.
    pub fn read(
        start: &[u8],
        path: &Path,
        layout: Layout,
        contents: Contents,
    ) -> Result<(Header, u32), Error> {
        let damaged = |fault: &str| Err(Error::damaged(path, fault));
        let mut bytes = start;
        if !MAGIC.starts_with(&start[..start.len().min(MAGIC.len())]) {
            return damaged("it does not start as a table does");
        }
        let (_, version) = (take::<8>(&mut bytes), u32::from_le_bytes(take(&mut bytes)));
        let version = match Version::numbered(version) {
            None if start.len() >= MAGIC.len() + 4 => {
                return Err(Error::UnknownVersion { path: path.to_owned(), version });
            }
            Some(version) if start.len() >= Header::BYTES => version,
            _ => return damaged("it is cut short within its header"),
        };
        let name = take::<NAME_BYTES>(&mut bytes);
        let [white_men, white_kings, black_men, black_kings] = take(&mut bytes);
        let file_bytes = u64::from_le_bytes(take(&mut bytes));
        let summaries = [(); 2].map(|()| Summary::read(&mut bytes));
        let checksum = u32::from_le_bytes(take(&mut bytes));
        if checksum != crc32fast::hash(&start[..Header::BYTES - 4]) {
            return damaged("its header fails its checksum");
        }
        if version.contents() != contents {
            return damaged("it is another kind of table than the ending of its name says");
        }
        let material = Material { white_men, white_kings, black_men, black_kings };
        let found = format!("{} {material}", String::from_utf8_lossy(&name).trim_end_matches('\0'));
        let expected = format!("{} {}", layout.geometry.variant(), layout.material);
        if found != expected {
            return Err(Error::WrongTable { path: path.to_owned(), found, expected });
        }
        let is_position = |win: LongestWin| {
            win.row < layout.rows()
                && usize::from(win.lane) < layout.width()
                && layout
                    .distinct_lanes(&layout.rows_from(win.row).advance())
                    .contains(win.lane.into())
        };
        if !summaries.iter().filter_map(|summary| summary.longest_win).all(is_position) {
            return damaged("its longest win is no position");
        }
        Ok((Header { layout, version, file_bytes, summaries }, checksum))
    }
}
