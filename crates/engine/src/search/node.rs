//! Principal-variation search of one node.

use damier_rules::{Move, MoveList};

use super::{
    MAX_PLY,
    ordering::{Picker, reduction},
    situation::{Situation, list_quiet_moves},
    table::{Entry, MoveEnds},
    worker::{Node, TABLE_DEPTH, Window, Worker},
};
use crate::Score;

/// Hundredths of a man per ply of depth by which the evaluation must exceed beta to end a node.
const STATIC_MARGIN: i32 = 25;
/// The same for a search to two fifths of the depth, which is used from [`SHALLOW_SEARCH_DEPTH`].
const SHALLOW_MARGIN: i32 = 10;
const SHALLOW_SEARCH_DEPTH: i32 = 3;

impl Worker<'_> {
    /// The score of a node, or a bound on it if it lies outside the window.
    #[inline(always)]
    pub fn search(&mut self, node: &Node, window: Window, depth: i32) -> Score {
        if depth <= 0 {
            self.quiesce(node, window)
        } else {
            self.search_deeper(node, window, depth, true)
        }
    }

    #[inline(always)]
    pub fn expand(&mut self, node: &Node, window: Window, depth: i32, prune: bool) -> Score {
        let key = node.position.key();
        if depth >= TABLE_DEPTH {
            self.table.prefetch(key);
        }
        self.watch_limits();
        if window.is_open() {
            self.memory.lines[node.ply].clear();
        }
        if self.stopped || self.is_drawn(node, key) {
            return Score::DRAW;
        }
        if node.ply >= MAX_PLY {
            return self.evaluate(&node.position, key);
        }
        let fastest_win = Score::win_in(node.ply + 1);
        if fastest_win <= window.alpha {
            return fastest_win;
        }

        let mut moves = MoveList::new();
        let situation = Situation::of(&node.position, &mut moves);
        match (situation, &moves[..]) {
            (Situation::NoMove, _) => return Score::loss_in(node.ply),
            // A forced capture costs no depth, and is not worth a place in the table.
            (_, &[only]) => return self.follow(node, only, window, depth),
            _ => {}
        }
        let is_quiet = situation != Situation::Capture;
        if is_quiet && let Some(score) = self.probe(node) {
            return score;
        }

        let mut remembered = MoveEnds::NONE;
        if let Some(entry) = self.recall(key, depth) {
            remembered = entry.best;
            let score = entry.score.delayed(node.ply as i32);
            if !window.is_open() && settles(entry, score, window, depth) {
                return score;
            }
        }
        if prune
            && !window.is_open()
            && !window.beta.is_decisive()
            && let Some(score) = self.cut_early(node, key, window.beta, depth, situation)
        {
            return score;
        }
        if remembered == MoveEnds::NONE && depth >= SHALLOW_SEARCH_DEPTH {
            // The shallow search, though it failed, has left a move to try first.
            remembered = self.recall(key, depth).map_or(MoveEnds::NONE, |entry| entry.best);
        }

        if is_quiet {
            list_quiet_moves(&node.position, &mut moves);
        }
        let (score, best) = self.search_moves(node, &mut moves, remembered, window, depth);
        if !self.stopped {
            let entry = Entry {
                best,
                score: score.delayed(-(node.ply as i32)),
                depth,
                is_lower_bound: score > window.alpha,
                is_upper_bound: score < window.beta,
            };
            self.record(key, entry);
        }
        score
    }

    #[inline(always)]
    fn follow(&mut self, node: &Node, only: Move, window: Window, depth: i32) -> Score {
        let child = self.child(node, only);
        let score = -self.search_deeper(&child, window.reversed(), depth, true);
        if window.is_open() {
            self.extend_line(node.ply, only);
        }
        score
    }

    /// A score at or above `beta`, if a much cheaper look finds the node far above it.
    #[inline(always)]
    fn cut_early(
        &mut self,
        node: &Node,
        key: u64,
        beta: Score,
        depth: i32,
        situation: Situation,
    ) -> Option<Score> {
        if depth < SHALLOW_SEARCH_DEPTH {
            // With a threat to answer, the evaluation promises nothing.
            let is_calm = situation == Situation::Calm;
            let score = is_calm.then(|| self.evaluate(&node.position, key) - STATIC_MARGIN * depth);
            return score.filter(|&score| score >= beta);
        }
        let margin = SHALLOW_MARGIN * depth;
        let raised = Window::above(beta + margin - 1);
        let score = self.search_deeper(node, raised, depth * 2 / 5, false);
        (score >= raised.beta).then(|| if score.is_decisive() { score } else { score - margin })
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        node: &Node,
        moves: &mut [Move],
        remembered: MoveEnds,
        mut window: Window,
        depth: i32,
    ) -> (Score, MoveEnds) {
        let is_open = window.is_open();
        let child_depth = if moves.len() == 1 { depth } else { depth - 1 };
        let mut picker = Picker::new(moves, remembered);
        let mut best_score = -Score::INFINITE;
        let mut best_index = None;
        for index in 0..moves.len() {
            let merit = picker.pick(moves, index, &node.position, &self.memory.history);
            let played = moves[index];
            let child = self.child(node, played);
            let score = if index == 0 {
                -self.search(&child, window.reversed(), child_depth)
            } else {
                let reduction = reduction(played, index, merit, depth, is_open);
                self.search_later_move(&child, window, child_depth, reduction)
            };
            best_score = best_score.max(score);
            if score > window.alpha {
                best_index = Some(index);
                if is_open {
                    self.extend_line(node.ply, played);
                }
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
        }
        let Some(index) = best_index.filter(|_| !self.stopped) else {
            return (best_score, MoveEnds::NONE);
        };
        self.memory.history.learn(&node.position, moves[index], &moves[..index], depth);
        (best_score, MoveEnds::of(moves[index]))
    }

    /// Expects the move to fail, and looks again with more care each time it does not.
    #[inline(always)]
    pub fn search_later_move(
        &mut self,
        child: &Node,
        window: Window,
        depth: i32,
        reduction: i32,
    ) -> Score {
        let narrow = Window::above(window.alpha).reversed();
        let mut score = -self.search(child, narrow, depth - reduction);
        if score > window.alpha && reduction > 0 {
            score = -self.search(child, narrow, depth);
        }
        if score > window.alpha {
            self.memory.lines[child.ply].clear();
            if window.is_open() {
                score = -self.search(child, window.reversed(), depth);
            }
        }
        score
    }
}

/// Whether what the table remembers answers the question that the window asks.
#[inline(always)]
fn settles(entry: Entry, score: Score, window: Window, depth: i32) -> bool {
    let is_deep = entry.depth >= depth;
    (entry.is_lower_bound && score >= window.beta && (is_deep || score.is_win()))
        || (entry.is_upper_bound && score <= window.alpha && (is_deep || score.is_loss()))
}
