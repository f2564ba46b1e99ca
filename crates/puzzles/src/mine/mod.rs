//! Finding the puzzles in a game.
//!
//! Tiny searches pick candidates, a short proof weeds them out, and only the survivors get the real
//! proof.

mod candidate;
mod miner;
mod record;
mod self_play;

pub use miner::Mining;
pub use self_play::self_play;
