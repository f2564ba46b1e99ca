//! The way to win with tables that hold results only.

use std::collections::VecDeque;

use damier_rules::{Move, Position, Side};
use rustc_hash::FxHashMap;

use crate::{Error, Tablebases, Verdict, index::combination};

/// With more placements of the kings, solving takes longer than a player would wait.
const MOST_PLACEMENTS: u64 = 1_000_000;

/// The plies to the next capture or man's move, with the winner keeping the win. It covers what the
/// kings can reach from one position, so the men stand still.
#[derive(Clone, Debug, Default)]
pub struct Conversion {
    plies: FxHashMap<u64, u16>,
}

struct Node {
    position: Position,
    /// How many more of its king moves must be solved before it is.
    waits_for: usize,
    predecessors: Vec<usize>,
}

impl Conversion {
    /// The move that converts a won position soonest, unless it has too many kings or a table is
    /// missing. What is solved is kept for the moves that follow.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn best_move(
        &mut self,
        tables: &Tablebases,
        position: &Position,
    ) -> Result<Option<Move>, Error> {
        let squares = position.variant().squares().count();
        let [white, black] =
            Side::BOTH.map(|side| combination::count(squares, position.kings(side).len() as usize));
        if white.saturating_mul(black) > MOST_PLACEMENTS {
            return Ok(None);
        }
        if !self.plies.contains_key(&position.key()) {
            self.plies = solve(explore(tables, position)?);
        }
        let plies = |played: Move| match converts(position, played) {
            true => Some(0),
            false => self.plies.get(&position.play(played).key()).copied(),
        };
        let known =
            winning_moves(tables, position)?.into_iter().filter_map(|it| Some((plies(it)?, it)));
        Ok(known.min_by_key(|&(plies, _)| plies).map(|(_, best)| best))
    }
}

fn converts(position: &Position, played: Move) -> bool {
    played.is_capture() || !position.all_kings().contains(played.from)
}

fn winning_moves(tables: &Tablebases, position: &Position) -> Result<Vec<Move>, Error> {
    let mut moves = Vec::new();
    for played in position.legal_moves() {
        if tables.result(&position.play(played))? == Some(Verdict::Loss) {
            moves.push(played);
        }
    }
    Ok(moves)
}

/// The positions that follow from a won one while the winner has no move that converts.
fn explore(tables: &Tablebases, start: &Position) -> Result<Vec<Node>, Error> {
    let node = |position| Node { position, waits_for: 0, predecessors: Vec::new() };
    let (mut nodes, mut next) = (vec![node(*start)], 0);
    let mut numbers = FxHashMap::from_iter([(start.key(), 0)]);
    while let Some(&Node { position, .. }) = nodes.get(next) {
        let is_winner = position.turn() == start.turn();
        let mut moves = if is_winner {
            winning_moves(tables, &position)?
        } else {
            position.legal_moves().to_vec()
        };
        let is_done = is_winner && moves.iter().any(|&played| converts(&position, played));
        moves.retain(|&played| !is_done && !converts(&position, played));
        nodes[next].waits_for = if is_winner { usize::from(!is_done) } else { moves.len() };
        for after in moves.into_iter().map(|played| position.play(played)) {
            let number = *numbers.entry(after.key()).or_insert_with(|| {
                nodes.push(node(after));
                nodes.len() - 1
            });
            nodes[number].predecessors.push(next);
        }
        next += 1;
    }
    Ok(nodes)
}

/// Works back from the positions that convert at once.
fn solve(mut nodes: Vec<Node>) -> FxHashMap<u64, u16> {
    let at_once = (0..nodes.len()).filter(|&number| nodes[number].waits_for == 0);
    let mut queue: VecDeque<_> = at_once.map(|number| (number, 1_u16)).collect();
    let mut solved = FxHashMap::default();
    while let Some((number, plies)) = queue.pop_front() {
        solved.insert(nodes[number].position.key(), plies);
        for before in std::mem::take(&mut nodes[number].predecessors) {
            let waits_for = &mut nodes[before].waits_for;
            if *waits_for == 1 {
                queue.push_back((before, plies.saturating_add(1)));
            }
            *waits_for = waits_for.saturating_sub(1);
        }
    }
    solved
}
