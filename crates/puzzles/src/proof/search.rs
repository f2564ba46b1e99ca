//! The search that proofs use, which does not overlook a shot.

use damier_engine::{Engine, Limits, Line, SearchError};
use damier_rules::{Game, Position};

use crate::{line::after, shots::shots};

const MOST_SHOTS_SHOWN: usize = 4;
const NODES_TO_SHOW: u64 = 1_000;

/// The best line within the limits, unless there is no move.
pub(crate) fn search(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
) -> Result<Option<Line>, SearchError> {
    search_game(engine, &Game::new(*position), limits)
}

/// The same with the draw counters of a game.
pub(crate) fn search_game(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
) -> Result<Option<Line>, SearchError> {
    point_out_shots(engine, game.position())?;
    Ok(engine.search(game, &limits)?.lines.into_iter().next())
}

/// Walks back along each forcing line with tiny searches, so that the engine remembers its moves.
fn point_out_shots(engine: &mut Engine, position: &Position) -> Result<(), SearchError> {
    for shot in shots(position).iter().take(MOST_SHOTS_SHOWN) {
        for length in (2..shot.len()).step_by(2).rev() {
            let on_the_way = after(position, &shot[..length]);
            if on_the_way.legal_moves().len() > 1 {
                engine.search(&Game::new(on_the_way), &Limits::default().nodes(NODES_TO_SHOW))?;
            }
        }
    }
    Ok(())
}
