//! How an outside engine can fail.

use std::{io, time::Duration};

use damier_rules::{MoveError, Variant};

/// An engine that failed.
#[derive(Debug, thiserror::Error)]
#[error("the engine \"{engine}\" {fault}")]
#[non_exhaustive]
pub struct ClientError {
    /// Its name, or its command if it gave none.
    pub engine: String,
    /// What it did.
    pub fault: Fault,
}

/// What an engine did wrong. It displays as the rest of a sentence about the engine.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum Fault {
    #[error("cannot be started: {0}")]
    Start(io::Error),
    #[error("crashed or ended before it said \"{awaited}\" ({how})")]
    Ended { awaited: &'static str, how: String },
    #[error("hung: it did not say \"{awaited}\" within {:.1} s", .waited.as_secs_f64())]
    Hung { awaited: &'static str, waited: Duration },
    #[error("reported an error: {0}")]
    Reported(String),
    #[error("played the illegal move {text:?} in {fen}: {cause}")]
    IllegalMove { text: String, fen: String, cause: Box<MoveError> },
    #[error("does not play {variant} draughts, only: {offered}")]
    Variant { variant: Variant, offered: String },
    #[error("has no parameter {name:?}; it has: {offered}")]
    Param { name: String, offered: String },
}
