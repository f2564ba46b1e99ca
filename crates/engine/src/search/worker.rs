//! The state of one thread's search.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use damier_rules::{DrawClock, DrawRules, Game, Move, Position};
use damier_tablebase::Tablebases;

use super::{
    MAX_PLY,
    estimates::Estimates,
    ordering::History,
    table::{Entry, RecentEntries, Table},
};
use crate::{Evaluation, Limits, Score, evaluation::Evaluator};

/// Shallower nodes stay out of the large table.
pub(super) const TABLE_DEPTH: i32 = 2;

/// What all the threads of one search have in common.
pub(crate) struct Shared<'a> {
    pub game: &'a Game,
    pub limits: &'a Limits,
    pub table: &'a Table,
    pub evaluation: &'a Evaluation,
    pub tablebases: Option<&'a Tablebases>,
    /// Set when the main thread has its answer.
    pub done: AtomicBool,
    pub nodes: AtomicU64,
}

/// What a thread keeps from one search to the next.
pub(crate) struct Memory {
    pub(super) history: History,
    recent: RecentEntries,
    estimates: Estimates,
    /// The best line from each ply of the principal variation.
    pub(super) lines: Vec<Vec<Move>>,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory {
            history: History::default(),
            recent: RecentEntries::default(),
            estimates: Estimates::default(),
            lines: vec![Vec::new(); MAX_PLY + 2],
        }
    }
}

impl Memory {
    pub fn clear(&mut self) {
        self.history.clear();
        self.recent.clear();
    }
}

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    pub clock: DrawClock,
    pub ply: usize,
}

/// The scores that matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Asks only whether the score is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// The window as the opponent sees it.
    #[inline(always)]
    pub fn reversed(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether an exact score, and with it a line, is wanted.
    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }
}

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub table: &'a Table,
    pub memory: &'a mut Memory,
    evaluator: Evaluator<'a>,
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
    const NODES_BETWEEN_CHECKS: u64 = 1024;

    pub fn new(shared: &'a Shared<'a>, memory: &'a mut Memory) -> Worker<'a> {
        memory.estimates.adopt(shared.evaluation);
        let positions = shared.game.positions();
        let root_index = shared.game.clock().king_plies().min(positions.len() - 1);
        let mut path = Vec::with_capacity(root_index + MAX_PLY + 2);
        path.extend(positions[positions.len() - 1 - root_index..].iter().map(Position::key));
        path.resize(root_index + MAX_PLY + 2, 0);
        Worker {
            shared,
            table: shared.table,
            memory,
            evaluator: shared.evaluation.evaluator(),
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
        Node { position: *self.shared.game.position(), clock: self.shared.game.clock(), ply: 0 }
    }

    /// Plays a move, which counts as a node.
    #[inline(always)]
    pub fn child(&mut self, node: &Node, played: Move) -> Node {
        self.nodes += 1;
        Node {
            position: node.position.play(played),
            clock: self.rules.advance(node.clock, &node.position, played),
            ply: node.ply + 1,
        }
    }

    /// Records the node on the path, and says whether the rules make it a draw. One repetition is
    /// enough: what could be repeated once can be repeated again.
    #[inline(always)]
    pub fn is_drawn(&mut self, node: &Node, key: u64) -> bool {
        let index = self.root_index + node.ply;
        self.path[index] = key;
        if node.clock == DrawClock::default() {
            return false;
        }
        let earlier = &self.path[index.saturating_sub(node.clock.king_plies())..index];
        earlier.iter().rev().skip(3).step_by(2).any(|&seen| seen == key)
            || (self.rules.expired(node.clock).is_some() && node.position.can_move())
    }

    /// The static evaluation of the position with this key.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, key: u64) -> Score {
        self.memory.estimates.get_or_insert_with(key, || self.evaluator.score(position))
    }

    /// What is known of a position that is to be searched to `depth`.
    #[inline(always)]
    pub fn recall(&self, key: u64, depth: i32) -> Option<Entry> {
        let stored = if depth >= TABLE_DEPTH { self.table.get(key) } else { None };
        stored.or_else(|| self.memory.recent.get(key))
    }

    #[inline(always)]
    pub fn record(&mut self, key: u64, entry: Entry) {
        self.memory.recent.put(key, entry);
        if entry.depth >= TABLE_DEPTH {
            self.table.put(key, entry);
        }
    }

    /// The tablebases' result for a position with no capture pending.
    #[inline(always)]
    pub fn probe(&mut self, node: &Node) -> Option<Score> {
        if self.tablebase_pieces == 0 || node.position.occupied().len() > self.tablebase_pieces {
            return None;
        }
        match self.shared.tablebases?.result(&node.position) {
            Ok(verdict) => Some(Score::of_verdict(verdict?, node.ply)),
            Err(error) => {
                self.failure = Some(error);
                self.stopped = true;
                None
            }
        }
    }

    /// Makes `first`, followed by the best line of its child, the best line at `ply`.
    pub fn extend_line(&mut self, ply: usize, first: Move) {
        let (above, below) = self.memory.lines.split_at_mut(ply + 1);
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
