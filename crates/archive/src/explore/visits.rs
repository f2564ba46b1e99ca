//! The games that come near the root. They wait on disk, and are replayed for each level of the tree.

use std::sync::Arc;

use damier_pdn::{Game, GameResult};
use damier_rules::{GameType, Move, Position, Side, Square, SquareSet};

use super::root::Roots;
use crate::{Name, Origin, describe, error::Result, spool::Spool};

const BLOCK_BYTES: usize = 256 << 10;
const RESULTS: [GameResult; 4] = [
    GameResult::Unknown,
    GameResult::Draw,
    GameResult::Win(Side::White),
    GameResult::Win(Side::Black),
];

/// A move is a byte for each end. These bits of the first say that it crowns, and that its victims
/// follow.
const CROWNS: u8 = 0x40;
const CAPTURES: u8 = 0x80;
/// In the place of a move's second byte: a position follows, with its length in the first.
const SETUP: u8 = 0xff;
/// The same for the usual start, with its game type in the first.
const USUAL_START: u8 = 0xfe;

/// A game on its way to the disk.
pub struct Packed {
    bytes: Vec<u8>,
    pub reaches_root: bool,
    pub ends_at_root: bool,
}

/// A game as it comes back.
pub struct Visit<'a> {
    pub file: &'a Arc<str>,
    pub number: usize,
    pub result: GameResult,
    pub ratings: [Option<u16>; 2],
    /// The side of the player being prepared for.
    pub player: Option<Side>,
    /// Its players, event and date.
    pub about: &'a [u8],
    moves: &'a [u8],
}

impl Packed {
    /// The game as far as its last position near the root, if it has one.
    pub fn of(game: &Game, roots: &Roots, players: &[Name]) -> Option<Packed> {
        let (root, line, tags) = (roots.of(game.game_type())?, &game.line, &game.tags);
        let (mut near_plies, mut root_ply) = (None, None);
        for (ply, position) in
            line.positions().enumerate().filter(|(_, it)| roots.is_near(&root, it))
        {
            near_plies = Some(ply + 1);
            root_ply = root_ply.or(position.repeats(&root).then_some(ply));
        }
        let (plies, about) = (line.plies().take(near_plies?), describe(tags));
        let plays = |&side: &Side| players.iter().any(|name| name.matches(tags.player(side)));
        let mut bytes = Vec::with_capacity(128);
        bytes.push(RESULTS.iter().position(|&it| it == game.result).unwrap_or(0) as u8);
        bytes.push(Side::BOTH.iter().position(plays).unwrap_or(2) as u8);
        bytes.extend(
            Side::BOTH.iter().flat_map(|&side| tags.rating(side).unwrap_or(0).to_le_bytes()),
        );
        push_counted(about.as_bytes(), &mut bytes);
        let mut expected = None;
        for ply in plies {
            if expected != Some(ply.position) {
                push_setup(&ply.position, &mut bytes);
            }
            push_move(ply.played, &mut bytes);
            expected = Some(ply.position.play(ply.played));
        }
        Some(Packed {
            bytes,
            reaches_root: root_ply.is_some(),
            ends_at_root: root_ply == Some(line.moves().len()),
        })
    }
}

fn push_setup(position: &Position, bytes: &mut Vec<u8>) {
    if *position == position.game_type().start() {
        return bytes.extend([position.game_type().index() as u8, USUAL_START]);
    }
    let encoded = position.to_bytes();
    bytes.extend([encoded.len() as u8, SETUP].into_iter().chain(encoded));
}

fn push_move(Move { from, to, captured, crowns }: Move, bytes: &mut Vec<u8>) {
    let flags = u8::from(crowns) * CROWNS + u8::from(captured.any()) * CAPTURES;
    bytes.extend([from.bit() as u8 | flags, to.bit() as u8]);
    if captured.any() {
        bytes.extend(captured.0.to_le_bytes());
    }
}

fn push_counted(part: &[u8], bytes: &mut Vec<u8>) {
    bytes.extend((part.len() as u32).to_le_bytes());
    bytes.extend_from_slice(part);
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_counted<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(take(bytes)?);
    bytes.split_off(..length as usize)
}

impl Visit<'_> {
    /// Each position with the move that was played in it.
    pub fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        let (mut bytes, mut next) = (self.moves, None);
        std::iter::from_fn(move || {
            loop {
                next = match take(&mut bytes)? {
                    [index, USUAL_START] => Some(GameType::ALL[usize::from(index)].start()),
                    [length, SETUP] => {
                        Position::from_bytes(bytes.split_off(..usize::from(length))?).ok()
                    }
                    [first, to] => {
                        let victims =
                            if first & CAPTURES == 0 { [0; 8] } else { take(&mut bytes)? };
                        let [from, to] =
                            [first % CROWNS, to].map(|bit| Square::from_bit(bit.into()));
                        let captured = SquareSet(u64::from_le_bytes(victims));
                        let played = Move { from, to, captured, crowns: first & CROWNS != 0 };
                        return next.replace(next?.play(played)).map(|position| (position, played));
                    }
                };
            }
        })
    }
}

/// Games in the order of the input.
#[derive(Default)]
pub struct Visits {
    /// A small archive never needs it.
    full_blocks: Option<Spool>,
    block: Vec<u8>,
    files: Vec<Arc<str>>,
}

impl Visits {
    pub fn push(&mut self, origin: Origin, packed: &Packed) -> Result<()> {
        if self.files.last() != Some(origin.file) {
            self.files.push(origin.file.clone());
        }
        self.block.extend(
            [self.files.len() - 1, origin.number].iter().flat_map(|&it| (it as u32).to_le_bytes()),
        );
        push_counted(&packed.bytes, &mut self.block);
        if self.block.len() >= BLOCK_BYTES {
            let spool = self.full_blocks.take().map_or_else(|| Spool::within(None), Ok)?;
            self.full_blocks.insert(spool).push(&self.block)?;
            self.block.clear();
        }
        Ok(())
    }

    pub fn for_each(&mut self, mut visit: impl FnMut(Visit)) -> Result<()> {
        let mut unpack = |whole: &[u8]| {
            let mut block = whole;
            while let Some(next) = next_visit(&mut block, &self.files) {
                visit(next);
            }
        };
        if let Some(spool) = &mut self.full_blocks {
            (0..spool.len()).try_for_each(|index| spool.get(index).map(|block| unpack(&block)))?;
        }
        unpack(&self.block);
        Ok(())
    }
}

fn next_visit<'a>(block: &mut &'a [u8], files: &'a [Arc<str>]) -> Option<Visit<'a>> {
    let [file, number] = [take(block)?, take(block)?].map(|it| u32::from_le_bytes(it) as usize);
    let bytes = &mut take_counted(block)?;
    let [result, player] = take(bytes)?.map(usize::from);
    let ratings =
        [take(bytes)?, take(bytes)?].map(|it| Some(u16::from_le_bytes(it)).filter(|&it| it > 0));
    let (result, player, about) =
        (RESULTS[result], Side::BOTH.get(player).copied(), take_counted(bytes)?);
    Some(Visit { file: &files[file], number, result, ratings, player, about, moves: bytes })
}
