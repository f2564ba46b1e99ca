//! Games for mining when there is no archive.

use damier_engine::{Engine, Limits, Openings, SearchError};
use damier_rules::Game;

/// Few enough to fall for a deep shot now and then, as a club player does.
const NODES_A_MOVE: u64 = 1_500;
const MOST_PLIES: usize = 140;
const FEWEST_PIECES: u32 = 6;

/// A quick game of the engine against itself, from a random opening that `seed` fixes. It is broken
/// off when few pieces are left.
///
/// # Errors
/// If a tablebase is damaged.
pub fn self_play(engine: &mut Engine, seed: u64) -> Result<Game, SearchError> {
    let variant = engine.variant();
    let mut game =
        Openings::new(variant, seed).with_plies(variant.board().size().into()).next_game();
    engine.clear();
    while game.outcome().is_none()
        && game.moves().len() < MOST_PLIES
        && game.position().occupied().len() >= FEWEST_PIECES
        && let Some(best) =
            engine.search(&game, &Limits::default().nodes(NODES_A_MOVE))?.best_move()
    {
        game.play(best);
    }
    Ok(game)
}
