//! The opening tree: what was played in a position and after it, transpositions included.

mod precedents;
mod root;
mod rows;
mod tree;
mod visits;

use damier_pdn::Game;
use damier_rules::GameType;

use crate::{Error, Found, GameReader, Name, ReadSummary};
pub use precedents::Precedents;
use root::Roots;
pub(crate) use root::reach;
pub use root::{RootError, move_names};
pub use rows::Columns;
use tree::Tree;
pub use tree::{Branch, Example, MoveStats};
use visits::{Packed, Visits};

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
    visits: Visits,
    reached: u64,
    ended: u64,
}

impl OpeningTree {
    /// A tree without games.
    ///
    /// # Errors
    /// If the root exists in no variant, or not in the given one.
    pub fn new(options: TreeOptions) -> Result<OpeningTree, RootError> {
        let depth = options.depth.max(1);
        let roots = Roots::new(options.fen.as_deref(), &options.moves, options.variant, depth)?;
        Ok(OpeningTree {
            roots,
            depth,
            players: options.players,
            visits: Visits::default(),
            reached: 0,
            ended: 0,
        })
    }

    /// Counts the sound games of a reader.
    ///
    /// # Errors
    /// As [`GameReader::scan`].
    pub fn add_games(&mut self, reader: &GameReader) -> Result<ReadSummary, Error> {
        let pack = |found: Found<Game>| Packed::of(&found.game, &self.roots, &self.players);
        reader.scan(pack, |origin, packed| {
            let Some(packed) = packed else { return Ok(()) };
            self.reached += u64::from(packed.reaches_root);
            self.ended += u64::from(packed.ends_at_root);
            self.visits.push(origin, &packed)
        })
    }

    /// The games that reached the root.
    pub fn reached(&self) -> u64 {
        self.reached
    }

    /// The games that went no further.
    pub fn ended(&self) -> u64 {
        self.ended
    }

    /// Visits each move of at least `min_games`, the commonest first, and after it what followed.
    ///
    /// # Errors
    /// Those of `visit`, or if the games cannot be read back.
    pub fn walk<E: From<Error>>(
        &mut self,
        min_games: u64,
        mut visit: impl FnMut(Branch) -> Result<(), E>,
    ) -> Result<(), E> {
        let roots: Vec<_> =
            GameType::ALL.iter().filter_map(|&variant| self.roots.of(variant)).collect();
        let tree = Tree::grow(&roots, self.depth, min_games, &mut self.visits)?;
        roots.into_iter().try_for_each(|root| tree.walk(root, self.depth, &mut visit))
    }
}
