//! What a review asks of an engine.

use damier_rules::{Game, Move};

use crate::{Analysis, Limits, Score};

/// One search.
#[derive(Clone, Copy, Debug, Hash)]
pub(super) enum Query {
    /// The best lines and the played move's. Without `nodes`, the user's own limits apply.
    Compare { played: Option<Move>, nodes: Option<u64>, needs_second_line: bool },
    /// The best line, to show where an error leads.
    PlayOn { nodes: u64 },
    /// The score of every move that is above a floor.
    Rank { floor: Option<Score>, nodes: u64 },
}

/// Answers the queries of a review.
pub(super) trait Search<E>: FnMut(&Game, Query) -> Result<Analysis, E> {}

impl<E, F: FnMut(&Game, Query) -> Result<Analysis, E>> Search<E> for F {}

impl Query {
    /// The limits for this crate's engine, given the user's.
    pub fn limits(self, own: &Limits) -> Limits {
        let plain = Limits { stop: own.stop.clone(), ..Limits::default() };
        match self {
            Query::Compare { played, nodes, needs_second_line } => {
                let limits = nodes.into_iter().fold(own.clone(), Limits::about_nodes);
                let lines = (own.extra_lines + 1).max(1 + usize::from(needs_second_line));
                played.into_iter().fold(limits.lines(lines), Limits::comparing)
            }
            Query::PlayOn { nodes } => plain.about_nodes(nodes),
            Query::Rank { floor, nodes } => {
                floor.into_iter().fold(plain.about_nodes(nodes).lines(usize::MAX), Limits::floor)
            }
        }
    }
}

/// No draw rule looks further back than this, unless a user sets a longer count of king moves.
const REMEMBERED_PLIES: usize = 200;

/// The game up to a ply, without the past that cannot matter. With all of it, each search would
/// take time in step with the length of the game.
pub(super) fn up_to(game: &Game, ply: usize, draw_moves: Option<u16>) -> Game {
    let start = ply.saturating_sub(REMEMBERED_PLIES.max(2 * usize::from(draw_moves.unwrap_or(0))));
    let mut recent = Game::with_rules(game.positions()[start], game.rules());
    game.moves()[start..ply].iter().for_each(|&played| recent.play(played));
    recent
}
