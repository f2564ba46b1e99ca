//! The engine: its settings, its tables, and the threads of a search.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use damier_rules::{Game, Position, Side, Variant};
use damier_tablebase::{Conversion, Tablebases};

use crate::{
    Analysis, Evaluation, Limits, Parameters, SearchError,
    search::{Shared, ThreadData, TranspositionTable, deepen, tablebase_root},
};

/// A thread with stack enough for the deepest search, whatever the system's default.
pub(crate) fn search_thread() -> thread::Builder {
    thread::Builder::new().stack_size(16 << 20)
}

/// Searches positions of one variant, and remembers what it saw until it is cleared.
///
/// From a new or cleared engine, searches limited by nodes or depth always give the same results.
pub struct Engine {
    evaluation: Evaluation,
    parameters: Parameters,
    tablebases: Option<Arc<Tablebases>>,
    conversion: Conversion,
    hash_megabytes: usize,
    /// Made at the first search, once its size is settled.
    table: Option<TranspositionTable>,
    main_thread: ThreadData,
    /// One for each further thread.
    helpers: Vec<ThreadData>,
}

impl Engine {
    /// The size of the transposition table unless another is chosen.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;
    pub(crate) const MOST_THREADS: usize = 256;

    /// An engine with the built-in evaluation, one thread and no tablebases.
    pub fn new(variant: Variant) -> Engine {
        Engine {
            evaluation: Evaluation::built_in(variant),
            parameters: Parameters::default(),
            tablebases: None,
            conversion: Conversion::default(),
            hash_megabytes: Engine::DEFAULT_HASH_MEGABYTES,
            table: None,
            main_thread: ThreadData::default(),
            helpers: Vec::new(),
        }
    }

    /// Sets the size of the transposition table. Each megabyte holds 131,072 positions.
    #[must_use]
    pub fn with_hash(self, megabytes: usize) -> Engine {
        Engine { hash_megabytes: megabytes, table: None, ..self }
    }

    /// Sets the threads of a search by the clock, up to 256. Searches limited only by nodes or
    /// depth use one, so that they can be repeated.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Engine {
        let helpers =
            (1..threads.min(Engine::MOST_THREADS)).map(|_| ThreadData::default()).collect();
        Engine { helpers, ..self }
    }

    /// Replaces the built-in evaluation.
    #[must_use]
    pub fn with_evaluation(self, evaluation: Evaluation) -> Engine {
        Engine { evaluation, table: None, ..self }
    }

    /// Replaces the tuned margins and reductions of the search, for experiments.
    #[must_use]
    pub fn with_parameters(self, parameters: Parameters) -> Engine {
        Engine { parameters, ..self }
    }

    /// Probes results during the search, and plays perfectly in positions that the tables hold.
    #[must_use]
    pub fn with_tablebases(self, tablebases: Option<Arc<Tablebases>>) -> Engine {
        Engine { tablebases, table: None, ..self }
    }

    /// The variant that it plays.
    pub fn variant(&self) -> Variant {
        self.evaluation.variant()
    }

    /// The size of the transposition table.
    pub fn hash_megabytes(&self) -> usize {
        self.hash_megabytes
    }

    /// The evaluation in use.
    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    /// The tablebases in use.
    pub fn tablebases(&self) -> Option<&Arc<Tablebases>> {
        self.tablebases.as_ref()
    }

    /// Whether they hold a position, so that [`Engine::search`] needs no search for its result.
    ///
    /// # Errors
    /// If a table is damaged.
    pub fn is_in_tablebases(&self, position: &Position) -> Result<bool, SearchError> {
        let Some(tables) = &self.tablebases else { return Ok(false) };
        Ok(position.occupied().len() <= tables.max_pieces() && tables.result(position)?.is_some())
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        if let Some(table) = &mut self.table {
            table.clear();
        }
        self.helpers.iter_mut().chain([&mut self.main_thread]).for_each(ThreadData::clear);
    }

    /// Searches the game's current position, knowing its repetitions and draw counters. There is a
    /// line whenever there is a legal move, even if a draw could be claimed.
    ///
    /// # Errors
    /// If a tablebase is damaged, the game is of another variant, or the transposition table does
    /// not fit in memory.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, SearchError> {
        self.search_with(game, limits, |_| {})
    }

    /// [`Engine::search`], reporting the result of each depth.
    ///
    /// # Errors
    /// As [`Engine::search`].
    pub fn search_with(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let position = game.position().variant();
        let variants = [Some(self.variant()), self.tablebases.as_ref().map(|set| set.variant())];
        if let Some(engine) = variants.into_iter().flatten().find(|&own| own != position) {
            return Err(SearchError::WrongVariant { engine, position });
        }
        let tablebases = self.tablebases.clone();
        if let Some(tablebases) = &tablebases {
            let mut conversion = std::mem::take(&mut self.conversion);
            let mut tie_break = |limits: &Limits, winner: Option<Side>| {
                self.run(game, limits, winner.map(|_| &**tablebases), winner, &mut |_| {})
            };
            let found = tablebase_root(tablebases, game, limits, &mut conversion, &mut tie_break);
            self.conversion = conversion;
            if let Some(analysis) = found? {
                report(&analysis);
                return Ok(analysis);
            }
        }
        self.run(game, limits, tablebases.as_deref(), None, &mut report)
    }

    /// Makes the transposition table now, and not at the first search.
    pub(crate) fn make_table(&mut self) -> Result<(), SearchError> {
        table_in(&mut self.table, self.hash_megabytes).map(drop)
    }

    fn run(
        &mut self,
        game: &Game,
        limits: &Limits,
        tablebases: Option<&Tablebases>,
        converting: Option<Side>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        let table = table_in(&mut self.table, self.hash_megabytes)?;
        table.new_search();
        let shared = Shared {
            game,
            limits,
            table,
            evaluation: &self.evaluation,
            parameters: &self.parameters,
            tablebases,
            converting,
            done: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        if self.helpers.is_empty() || !limits.is_by_the_clock() {
            return deepen(&shared, &mut self.main_thread, report);
        }
        // The helpers search the same tree and help only through the shared table.
        thread::scope(|scope| {
            for data in &mut self.helpers {
                // A thread that the system refuses only makes the search slower.
                let _ = search_thread().spawn_scoped(scope, || deepen(&shared, data, &mut |_| {}));
            }
            let analysis = deepen(&shared, &mut self.main_thread, report);
            shared.done.store(true, Relaxed);
            analysis
        })
    }
}

/// The table, made if there is none yet.
fn table_in(
    slot: &mut Option<TranspositionTable>,
    megabytes: usize,
) -> Result<&mut TranspositionTable, SearchError> {
    *slot = slot.take().or_else(|| TranspositionTable::new(megabytes));
    slot.as_mut().ok_or(SearchError::NoMemory(megabytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_cannot_fit_is_an_error() {
        let game = Game::new(Position::start(Variant::English));
        for megabytes in [usize::MAX >> 22, usize::MAX] {
            let mut engine = Engine::new(Variant::English).with_hash(megabytes);
            let result = engine.search(&game, &Limits::default().depth(1));
            assert!(matches!(result, Err(SearchError::NoMemory(_))), "{result:?}");
        }
    }
}
