//! The opening tree: what was played in a position and after it, transpositions included.

mod precedents;
mod root;
mod rows;
mod tree;

use damier_pdn::Game;
use damier_rules::GameType;

use crate::{Error, Found, GameReader, Name, ReadSummary};
pub use precedents::Precedents;
use root::Roots;
pub use root::{RootError, move_names};
pub use rows::Columns;
pub use tree::{Branch, Example, MoveStats};
use tree::{Tree, Visit};

/// Where a tree starts, and how far it goes.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TreeOptions {
    /// The position, if it is not the start of a game.
    pub fen: Option<String>,
    /// Moves that lead on from there to the root, with or without their numbers.
    pub moves: String,
    /// A variant in which the root must exist. The tree covers all those in which it does.
    pub variant: Option<GameType>,
    /// Its depth in plies, which is at least one.
    pub depth: u8,
    /// A player whose own choices and results are counted too.
    pub players: Vec<Name>,
}

/// The moves played in a position and after it, by whatever order of moves games came there.
pub struct OpeningTree {
    roots: Roots,
    depth: u8,
    players: Vec<Name>,
    tree: Tree,
}

impl OpeningTree {
    /// A tree without games.
    ///
    /// # Errors
    /// If the root exists in no variant, or not in the given one.
    pub fn new(options: TreeOptions) -> Result<OpeningTree, RootError> {
        let depth = options.depth.max(1);
        let roots = Roots::new(options.fen.as_deref(), &options.moves, options.variant, depth)?;
        Ok(OpeningTree { roots, depth, players: options.players, tree: Tree::default() })
    }

    /// Counts the sound games of a reader.
    ///
    /// # Errors
    /// As [`GameReader::scan`].
    pub fn add_games(&mut self, reader: &GameReader) -> Result<ReadSummary, Error> {
        let visit = |found: Found<Game>| Visit::of(found.game, &self.roots, &self.players);
        reader.scan(visit, |origin, visit| {
            visit.into_iter().for_each(|visit| self.tree.add(origin, &visit));
            Ok(())
        })
    }

    /// The games that reached the root.
    pub fn reached(&self) -> u64 {
        self.tree.reached
    }

    /// The games that went no further.
    pub fn ended(&self) -> u64 {
        self.tree.ended
    }

    /// Visits each move of at least `min_games`, the commonest first, and after it what followed.
    ///
    /// # Errors
    /// Those of `visit`.
    pub fn walk<E>(
        &self,
        min_games: u64,
        mut visit: impl FnMut(Branch) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut roots = GameType::ALL.iter().filter_map(|&variant| self.roots.of(variant));
        roots.try_for_each(|root| self.tree.walk(root, self.depth, min_games, &mut visit))
    }
}
