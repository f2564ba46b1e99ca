//! Probing the tables of one variant.

mod cache;
mod conversion;
mod listing;
mod rule_search;
mod statistics;
mod values;

use std::{cmp::Reverse, fmt, path::Path};

use cache::Cache;
pub use conversion::Conversion;
use damier_rules::{Material, Move, Position, Side, Variant};
pub use listing::Listing;
pub use rule_search::{RuleSearch, Ruling};
use rustc_hash::FxHashMap;
pub use statistics::Statistics;
use values::Values;

use crate::{
    Error, ProbeResult, Value, Verdict,
    format::{Blocks, Folder, Header, Results, TableFile},
    index::{Placement, stored_material},
    version::Contents,
};

/// A block of results takes up to 16 kB, and one of values up to 150 kB.
const CACHED_RESULTS: u64 = 1 << 14;
const CACHED_VALUES: u64 = 1 << 11;

/// The finished tables of one variant in a folder. Many threads may probe it at once.
///
/// Blocks are read, checked and cached as they are needed. Draws by repetition or by counting moves
/// are ignored; [`RuleSearch`] applies the latter.
pub struct Tablebases {
    folder: Folder,
    max_pieces: u32,
    tables: FxHashMap<Material, Entry>,
    results: Cache<Results>,
    values: Cache<Values>,
}

struct Entry {
    file: TableFile,
    /// For each side to move, the number by which the caches know its first block.
    first_blocks: [u64; 2],
}

/// Where a quiet position is stored.
struct Place<'a> {
    file: &'a TableFile,
    turn: Side,
    block: u64,
    cache_key: u64,
    row: usize,
    lane: usize,
}

impl Tablebases {
    /// Finds the tables of a variant. A missing folder gives an empty set.
    ///
    /// # Errors
    /// If the folder cannot be listed, or a table is cut short, has a damaged header, or is of
    /// another variant, material or format version.
    pub fn open(dir: &Path, variant: Variant) -> Result<Tablebases, Error> {
        let folder = Folder::new(dir, variant);
        let materials = folder.materials()?.into_keys().collect();
        Tablebases::of(folder, materials)
    }

    pub(crate) fn of(folder: Folder, mut materials: Vec<Material>) -> Result<Tablebases, Error> {
        materials.sort_by_key(|&material| (material.total(), material));
        let (mut tables, mut blocks) = (FxHashMap::default(), 0);
        for &material in &materials {
            let file = folder.open(material)?;
            let each = Header::blocks(&file.header.layout);
            tables.insert(material, Entry { file, first_blocks: [blocks, blocks + each] });
            blocks += 2 * each;
        }
        Ok(Tablebases {
            folder,
            max_pieces: materials.last().map_or(0, |material| material.total()),
            tables,
            results: Cache::new(blocks, CACHED_RESULTS),
            values: Cache::new(blocks, CACHED_VALUES),
        })
    }

    /// The variant that these tables are for.
    pub fn variant(&self) -> Variant {
        self.folder.variant
    }

    /// The most pieces of any table present, or 0.
    #[inline]
    pub fn max_pieces(&self) -> u32 {
        self.max_pieces
    }

    /// Whether the table of a material is there.
    pub fn has(&self, material: Material) -> bool {
        self.tables.contains_key(&stored_material(material))
    }

    /// Whether it is there with distances, and not only with results.
    pub fn has_distances(&self, material: Material) -> bool {
        self.tables
            .get(&stored_material(material))
            .is_some_and(|it| it.file.header.version.contents() == Contents::Distances)
    }

    /// The counts and longest wins of every material present, fewest pieces first.
    pub fn statistics(&self) -> Vec<Statistics> {
        let of_table = |Entry { file, .. }: &Entry| -> Vec<_> {
            file.header
                .layout
                .stored_turns()
                .iter()
                .map(|&turn| Statistics::of(file, turn))
                .collect()
        };
        let mut all: Vec<_> = self.tables.values().flat_map(of_table).collect();
        all.sort_by_key(|statistics| (statistics.material.total(), statistics.material));
        all
    }

    /// The result for the side to move, or `None` if a table is missing.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn result(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        if position.can_capture() {
            let mut best = Verdict::Loss;
            for capture in position.legal_moves() {
                match self.result(&position.play(capture))? {
                    None => return Ok(None),
                    Some(Verdict::Loss) => return Ok(Some(Verdict::Win)),
                    Some(reply) => best = best.max(-reply),
                }
            }
            return Ok(Some(best));
        }
        let Some(Place { file, turn, block, cache_key, row, lane }) = self.locate(position) else {
            return Ok(game_over(position).map(Value::verdict));
        };
        let decode = || file.results(turn, block);
        self.results.read(cache_key, decode, |results| Some(results.verdict(row, lane)))
    }

    /// All that the tables know of a position's result, or `None` if a table is missing.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn probe(&self, position: &Position) -> Result<Option<ProbeResult>, Error> {
        if position.can_capture() {
            return match self.probe_moves(position)? {
                Some(moves) if moves.iter().all(|(_, it)| it.value().is_some()) => {
                    Ok(moves.first().map(|it| it.1))
                }
                Some(moves) => Ok(moves.first().map(|it| it.1.verdict().into())),
                None => Ok(self.result(position)?.map(ProbeResult::from)),
            };
        }
        let Some(Place { file, turn, block, cache_key, row, lane }) = self.locate(position) else {
            return Ok(game_over(position).map(ProbeResult::from));
        };
        // Results are much quicker to decode, and say all there is to say of a draw.
        let decode = || file.results(turn, block);
        let verdict = self.results.read(cache_key, decode, |results| results.verdict(row, lane))?;
        if verdict == Verdict::Draw || file.header.version.contents() == Contents::Results {
            return Ok(Some(game_over(position).map_or(verdict.into(), ProbeResult::from)));
        }
        let decode = || Values::decode(file, turn, block);
        self.values.read(cache_key, decode, |values| Some(values.value(row, lane).into()))
    }

    /// Every legal move with its result for the player who makes it, best first, or `None` if a
    /// table is missing. The plies include the move itself.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn probe_moves(
        &self,
        position: &Position,
    ) -> Result<Option<Vec<(Move, ProbeResult)>>, Error> {
        self.rank_moves(position, |after| Ok(self.probe(after)?.map(ProbeResult::before_move)))
    }

    /// [`Tablebases::probe`], for a caller that cannot do without the distance. It is `None` too
    /// for a win or loss in a table of results.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        Ok(self.probe(position)?.and_then(ProbeResult::value))
    }

    /// [`Tablebases::probe_moves`], for a caller that cannot do without the distances.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn moves(&self, position: &Position) -> Result<Option<Vec<(Move, Value)>>, Error> {
        self.rank_moves(position, |after| Ok(self.value(after)?.map(Value::before_move)))
    }

    /// The shortest win against the longest defence, to the end of the game, or `None` if a table
    /// is missing or has no distances. For a draw it is one move that holds.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn best_line(&self, position: &Position) -> Result<Option<Vec<Move>>, Error> {
        let Some(value) = self.value(position)? else { return Ok(None) };
        let Some(plies) = value.plies() else {
            return Ok(self
                .probe_moves(position)?
                .map(|moves| moves.iter().take(1).map(|it| it.0).collect()));
        };
        let (mut position, mut line) = (*position, Vec::new());
        for _ in 0..plies {
            let Some(moves) = self.moves(&position)? else { return Ok(None) };
            let Some(&(best, _)) = moves.first() else { break };
            line.push(best);
            position = position.play(best);
        }
        Ok(Some(line))
    }

    /// A table that is not there, and that the position, one of its moves or its best line needs.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn missing(&self, position: &Position) -> Result<Option<Material>, Error> {
        let (mut position, mut plies_before) = (*position, u16::MAX);
        loop {
            let lacking = self.lacking(&position).or_else(|| self.lacking_after_a_move(&position));
            let best = self.probe_moves(&position)?.and_then(|moves| moves.first().copied());
            match best.and_then(|(best, result)| Some((best, result.plies()?))) {
                Some((best, plies)) if lacking.is_none() && plies < plies_before => {
                    (position, plies_before) = (position.play(best), plies);
                }
                _ => return Ok(lacking),
            }
        }
    }

    fn lacking(&self, position: &Position) -> Option<Material> {
        if position.can_capture() {
            return self.lacking_after_a_move(position);
        }
        let material = stored_material(position.material());
        (!self.has(material) && game_over(position).is_none()).then_some(material)
    }

    fn lacking_after_a_move(&self, position: &Position) -> Option<Material> {
        position.legal_moves().into_iter().find_map(|played| self.lacking(&position.play(played)))
    }

    /// The legal moves, best first by what `rank` makes of the position after each.
    fn rank_moves<T: Ord + Copy>(
        &self,
        position: &Position,
        rank: impl Fn(&Position) -> Result<Option<T>, Error>,
    ) -> Result<Option<Vec<(Move, T)>>, Error> {
        let mut moves = Vec::new();
        for played in position.legal_moves() {
            let Some(rank) = rank(&position.play(played))? else { return Ok(None) };
            moves.push((played, rank));
        }
        moves.sort_by_key(|&(_, rank)| Reverse(rank));
        Ok(Some(moves))
    }

    #[inline]
    fn locate(&self, position: &Position) -> Option<Place<'_>> {
        if position.variant() != self.variant() {
            return None;
        }
        let material = position.material();
        let Entry { file, first_blocks } = self.tables.get(&stored_material(material))?;
        let layout = &file.header.layout;
        let (mut placement, mut turn) = (Placement::of(position, layout.geometry), position.turn());
        if material != layout.material || !layout.stored_turns().contains(&turn) {
            (placement, turn) = (placement.flipped(layout.geometry), !turn);
        }
        let (row, lane) = layout.locate(&placement);
        let (block, row) = (row / Header::block_rows(layout), row % Header::block_rows(layout));
        let cache_key = first_blocks[turn as usize] + block;
        Some(Place { file, turn, block, cache_key, row: row as usize, lane })
    }
}

/// The value of a position that needs no table.
fn game_over(position: &Position) -> Option<Value> {
    match position.can_move() {
        true => position.opposing().is_empty().then_some(Value::Win(1)),
        false => Some(Value::Loss(0)),
    }
}

impl fmt::Debug for Tablebases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebases")
            .field("folder", &self.folder.path)
            .field("tables", &self.tables.len())
            .finish_non_exhaustive()
    }
}
