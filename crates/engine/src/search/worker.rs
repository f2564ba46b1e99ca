//! The state of one thread's search.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use damier_rules::{DrawClock, DrawRules, Game, Move, Position, Side};
use damier_tablebase::{Tablebases, Verdict};

use super::{
    eval_cache::EvalCache,
    history::History,
    node::MAX_PLY,
    node::Node,
    parameters::Parameters,
    transposition::{Entry, ThreadTable, TranspositionTable},
};
use crate::{Evaluation, Limits, Score, evaluation::Evaluator, score::winner};

/// Shallower nodes stay out of the large table.
const TABLE_DEPTH: i32 = 2;

/// What all the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub table: &'a TranspositionTable,
    pub evaluation: &'a Evaluation,
    pub parameters: &'a Parameters,
    pub tablebases: Option<&'a Tablebases>,
    /// The side that wins the root by tables without distances, and has to make progress.
    pub converting: Option<Side>,
    /// Set when the main thread has its answer.
    pub done: AtomicBool,
    pub nodes: AtomicU64,
}

/// What a thread keeps from one search to the next.
pub(crate) struct ThreadData {
    pub(super) history: History,
    table: ThreadTable,
    eval_cache: EvalCache,
    /// The best line from each ply of the principal variation.
    pub(super) lines: Vec<Vec<Move>>,
}

impl Default for ThreadData {
    fn default() -> ThreadData {
        ThreadData {
            history: History::default(),
            table: ThreadTable::default(),
            eval_cache: EvalCache::default(),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }
}

impl ThreadData {
    pub fn clear(&mut self) {
        self.history.clear();
        self.table.clear();
    }
}

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub table: &'a TranspositionTable,
    pub data: &'a mut ThreadData,
    /// With margins in this evaluation's hundredths of a man.
    pub parameters: Parameters,
    pub evaluator: Evaluator<'a>,
    pub started: Instant,
    pub nodes: u64,
    /// Once set, scores are meaningless and nothing is stored.
    pub stopped: bool,
    /// Limits apply only once there is a move to give.
    pub may_stop: bool,
    pub is_answering_threat: bool,
    pub failure: Option<damier_tablebase::Error>,
    rules: DrawRules,
    tablebase_pieces: u32,
    /// The keys of the game's last reversible moves, then of the line being searched.
    path: Vec<u64>,
    root_index: usize,
    next_check: u64,
    reported_nodes: u64,
}

impl<'a> Worker<'a> {
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub fn new(shared: &'a Shared<'a>, data: &'a mut ThreadData) -> Worker<'a> {
        data.eval_cache.use_for(shared.evaluation);
        let positions = shared.game.positions();
        let root_index = shared.game.clock().king_plies().min(positions.len() - 1);
        let mut path = Vec::with_capacity(root_index + MAX_PLY + 2);
        path.extend(positions[positions.len() - 1 - root_index..].iter().map(Position::key));
        path.resize(root_index + MAX_PLY + 2, 0);
        let evaluator = shared.evaluation.evaluator();
        Worker {
            shared,
            table: shared.table,
            data,
            parameters: shared.parameters.in_men(&evaluator),
            evaluator,
            started: Instant::now(),
            nodes: 0,
            stopped: false,
            may_stop: false,
            is_answering_threat: false,
            failure: None,
            rules: shared.game.rules(),
            tablebase_pieces: shared.tablebases.map_or(0, Tablebases::max_pieces),
            path,
            root_index,
            next_check: 0,
            reported_nodes: 0,
        }
    }

    pub fn root(&self) -> Node {
        let game = self.shared.game;
        Node { position: *game.position(), clock: game.clock(), ply: 0, is_cut: false }
    }

    /// Plays a move, which counts as a node.
    #[inline(always)]
    pub fn child(&mut self, node: &Node, played: Move) -> Node {
        self.nodes += 1;
        Node {
            position: node.position.play(played),
            clock: self.rules.advance(node.clock, &node.position, played),
            ply: node.ply + 1,
            is_cut: !node.is_cut,
        }
    }

    /// Records the node on the path, and says whether the rules make it a draw.
    #[inline(always)]
    pub fn is_drawn(&mut self, node: &Node, key: u64) -> bool {
        let index = self.root_index + node.ply;
        self.path[index] = key;
        if node.clock == DrawClock::default() {
            return false;
        }
        self.is_repetition(index, node.clock.king_plies())
            || (self.rules.expired(node.clock).is_some() && node.position.can_move())
    }

    /// Within the tree one repetition is enough, since both sides chose it and can choose it again.
    /// A position of the game itself, the root included, must be coming up for the third time.
    #[inline(always)]
    fn is_repetition(&self, index: usize, reversible_plies: usize) -> bool {
        let earlier = (index.saturating_sub(reversible_plies)..index).rev().skip(3).step_by(2);
        let mut equal = earlier.filter(|&at| self.path[at] == self.path[index]);
        equal.next().is_some_and(|at| at > self.root_index || equal.next().is_some())
    }

    /// The static evaluation of the position with this key.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, key: u64) -> Score {
        self.data.eval_cache.get_or_insert_with(key, || self.evaluator.score(position))
    }

    /// Starts loading what a search of the position to `depth` will look up.
    #[inline(always)]
    pub fn prefetch(&self, key: u64, depth: i32) {
        self.data.eval_cache.prefetch(key);
        if depth > 0 {
            self.data.table.prefetch(key);
        }
        if depth >= TABLE_DEPTH {
            self.table.prefetch(key);
        }
    }

    /// What is known of a position that is to be searched to `depth`.
    #[inline(always)]
    pub fn probe_table(&self, key: u64, depth: i32) -> Option<Entry> {
        let stored = if depth >= TABLE_DEPTH { self.table.get(key) } else { None };
        stored.or_else(|| self.data.table.get(key))
    }

    #[inline(always)]
    pub fn store(&mut self, key: u64, entry: Entry) {
        self.data.table.put(key, entry);
        if entry.depth >= TABLE_DEPTH {
            self.table.put(key, entry);
        }
    }

    /// The tablebases' result for a position with no capture pending.
    #[inline(always)]
    pub fn probe_tablebases(&mut self, node: &Node) -> Option<Score> {
        if self.tablebase_pieces == 0 || node.position.occupied().len() > self.tablebase_pieces {
            return None;
        }
        match self.shared.tablebases?.result(&node.position) {
            Ok(Some(verdict)) if self.is_still_converting(&node.position, verdict) => None,
            Ok(verdict) => Some(Score::of_verdict(verdict?, node.ply)),
            Err(error) => {
                self.failure = Some(error);
                self.stopped = true;
                None
            }
        }
    }

    /// Keeping a win is no progress, so the search goes on until something is taken.
    #[inline(always)]
    fn is_still_converting(&self, position: &Position, verdict: Verdict) -> bool {
        self.shared.converting.is_some_and(|side| {
            winner(verdict, position.turn()) == Some(side)
                && position.occupied().len() == self.shared.game.position().occupied().len()
        })
    }

    /// Makes `first`, followed by the best line of its child, the best line at `ply`.
    pub fn extend_line(&mut self, ply: usize, first: Move) {
        let (above, below) = self.data.lines.split_at_mut(ply + 1);
        above[ply].clear();
        above[ply].push(first);
        above[ply].extend_from_slice(&below[0]);
    }

    #[inline(always)]
    pub fn watch_limits(&mut self) {
        if self.nodes >= self.next_check {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let limits = self.shared.limits;
        let total = self.total_nodes();
        let left = limits.nodes.map_or(u64::MAX, |nodes| nodes.saturating_sub(total));
        self.next_check = self.nodes + left.min(Worker::NODES_BETWEEN_CHECKS);
        self.stopped |= self.may_stop
            && (left == 0
                || self.shared.done.load(Relaxed)
                || limits.stop.as_ref().is_some_and(|flag| flag.load(Relaxed))
                || limits.time.is_some_and(|time| self.started.elapsed() >= time));
    }

    /// The nodes of all threads so far.
    pub fn total_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.reported_nodes, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }
}
