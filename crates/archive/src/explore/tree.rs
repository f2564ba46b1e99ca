//! The moves played in each position that the tree shows.

use std::{cmp::Reverse, fmt, sync::Arc};

use damier_rules::{Move, Position, Side};
use rustc_hash::{FxHashMap, FxHashSet};

use super::visits::{Visit, Visits};
use crate::{Error, Mean, Results};

const EXAMPLES: usize = 3;

/// The games in which one move was chosen in one position.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct MoveStats {
    /// Their results as White sees them.
    pub for_white: Results,
    /// As the side that made the move sees them.
    pub for_mover: Results,
    /// As the player being prepared for sees them.
    pub for_player: Results,
    /// The games in which the player being prepared for made the move.
    pub by_player: u64,
    /// Of those who made the move.
    pub rating: Mean,
    /// The best rated, and among equals the first.
    pub examples: Vec<Example>,
}

/// A game in which a move was played. It displays with its file and number.
#[derive(Debug)]
pub struct Example {
    /// Its players, event and date.
    pub about: String,
    file: Arc<str>,
    number: usize,
    rating: u32,
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.about.is_empty() { "" } else { ": " };
        write!(f, "{} game {}{space}{}", self.file, self.number, self.about)
    }
}

impl MoveStats {
    fn add(&mut self, visit: &Visit, mover: Side) {
        self.for_white.add(visit.result, Side::White);
        self.for_mover.add(visit.result, mover);
        if let Some(player) = visit.player {
            self.for_player.add(visit.result, player);
            self.by_player += u64::from(player == mover);
        }
        self.rating.add(visit.ratings[mover as usize]);
        let rating = visit.ratings.into_iter().flatten().map(u32::from).sum();
        let rank = self.examples.partition_point(|example| example.rating >= rating);
        if rank < EXAMPLES {
            let (about, file) = (String::from_utf8_lossy(visit.about).into(), visit.file.clone());
            self.examples.truncate(EXAMPLES - 1);
            self.examples.reserve_exact(1);
            self.examples.insert(rank, Example { about, file, number: visit.number, rating });
        }
    }
}

/// The moves of each position, which is [`Position::without_history`].
#[derive(Default)]
pub struct Tree(FxHashMap<Position, Vec<(Move, MoveStats)>>);

/// One row of the tree.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Branch<'a> {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// The games in which it was played there.
    pub stats: &'a MoveStats,
    /// The moves from the root, this one included.
    pub line: &'a [String],
    /// The lines that draw its place in the tree.
    pub indent: &'a str,
    /// Whether what follows it has been shown after another order of moves.
    pub transposes: bool,
}

type Write<'a, E> = dyn FnMut(Branch) -> Result<(), E> + 'a;

impl Tree {
    /// Grows a level at a time, so that it never holds a position that it does not show.
    pub fn grow(
        roots: &[Position],
        depth: u8,
        min_games: u64,
        visits: &mut Visits,
    ) -> Result<Tree, Error> {
        let (mut tree, mut reached) = (Tree::default(), roots.to_vec());
        for _ in 0..depth {
            let new = reached
                .drain(..)
                .map(|it| it.without_history())
                .filter(|it| !tree.0.contains_key(it));
            let mut level = Tree(new.map(|position| (position, Vec::new())).collect());
            level.count(visits)?;
            for (position, mut moves) in level.0 {
                moves.retain(|(_, stats)| stats.for_white.games >= min_games);
                moves.shrink_to_fit();
                reached.extend(moves.iter().map(|&(played, _)| position.play(played)));
                tree.0.insert(position, moves);
            }
        }
        Ok(tree)
    }

    /// A position that a game reached twice counts the first time.
    fn count(&mut self, visits: &mut Visits) -> Result<(), Error> {
        let Some(fewest) = self.0.keys().map(|it| it.occupied().len()).min() else { return Ok(()) };
        let mut counted = FxHashSet::default();
        visits.for_each(|visit| {
            counted.clear();
            for (position, played) in visit.plies().filter(|(it, _)| it.occupied().len() >= fewest)
            {
                let position = position.without_history();
                let Some(moves) = self.0.get_mut(&position).filter(|_| counted.insert(position))
                else {
                    continue;
                };
                let index =
                    moves.iter().position(|&(known, _)| known == played).unwrap_or_else(|| {
                        moves.reserve_exact(1);
                        moves.push((played, MoveStats::default()));
                        moves.len() - 1
                    });
                moves[index].1.add(&visit, position.turn());
            }
        })
    }

    /// Writes each move, the commonest first, and under it what followed.
    pub fn walk<E>(&self, root: Position, depth: u8, write: &mut Write<E>) -> Result<(), E> {
        let (line, shown) = Default::default();
        Walk { tree: self, depth: depth.into(), line, shown }.below(
            root.without_history(),
            "",
            write,
        )
    }
}

struct Walk<'a> {
    tree: &'a Tree,
    depth: usize,
    line: Vec<String>,
    /// The positions whose moves have been written, with how deep they lay.
    shown: FxHashSet<(Position, usize)>,
}

impl<'a> Walk<'a> {
    fn moves(&self, position: Position) -> Vec<&'a (Move, MoveStats)> {
        let mut common: Vec<_> = self.tree.0.get(&position).into_iter().flatten().collect();
        let number = |square| position.variant().number(square);
        common.sort_by_key(|(played, stats)| {
            (Reverse(stats.for_white.games), number(played.from), number(played.to))
        });
        common
    }

    fn below<E>(&mut self, position: Position, stem: &str, write: &mut Write<E>) -> Result<(), E> {
        let moves = self.moves(position);
        for (index, &&(played, ref stats)) in moves.iter().enumerate() {
            let (twig, trunk) = match (self.line.is_empty(), index + 1 == moves.len()) {
                (true, _) => ("", ""),
                (false, true) => ("└ ", "  "),
                (false, false) => ("├ ", "│ "),
            };
            self.line.push(position.move_name(played).to_string());
            let next = position.play(played).without_history();
            let goes_on = self.line.len() < self.depth && !self.moves(next).is_empty();
            let transposes = goes_on && !self.shown.insert((next, self.line.len()));
            let indent = &format!("{stem}{twig}");
            write(Branch { position, played, stats, line: &self.line, indent, transposes })?;
            if goes_on && !transposes {
                self.below(next, &format!("{stem}{trunk}"), write)?;
            }
            self.line.pop();
        }
        Ok(())
    }
}
