//! Builds and probes draughts endgame tablebases.

mod error;
mod tablebases;
mod value;

pub use error::Error;
pub use tablebases::Tablebases;
pub use value::{Value, Verdict};
