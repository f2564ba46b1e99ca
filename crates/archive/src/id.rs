//! A name for a game that is the same in every file.

use std::fmt::{self, Write};

use damier_pdn::Line;
use xxhash_rust::xxh3::xxh3_64;

const LETTERS: u32 = 14;
/// No square has this number.
const END_OF_MOVE: u8 = 0;

/// A hash of a game's variant, start and main line, which no release changes. It displays as
/// letters alone, so that no spreadsheet takes it for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

impl GameId {
    /// The id of the game with this main line.
    pub fn of(line: &Line) -> GameId {
        let (variant, mut bytes) = (line.start().variant(), line.start().to_bytes());
        for played in line.moves() {
            let squares = [played.from, played.to].into_iter().chain(played.captured.iter());
            bytes.extend(squares.map(|square| variant.number(square)).chain([END_OF_MOVE]));
        }
        bytes.extend(line.setups().flat_map(|setup| setup.to_bytes()));
        GameId(xxh3_64(&bytes))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..LETTERS).try_for_each(|place| {
            f.write_char(char::from(b'a' + (self.0 / 26u64.pow(place) % 26) as u8))
        })
    }
}
