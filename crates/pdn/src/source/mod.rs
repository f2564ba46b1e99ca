//! Bytes to text, in pieces that hold whole games.

mod chunks;
mod decode;
mod place;

pub use chunks::{Chunk, Chunks};
pub use decode::{Encoding, UnknownEncoding};
pub use place::{Locator, Place};

/// Why a file, or the rest of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("this is a binary file, not PDN or a list of FENs")]
    Binary,
    #[error("this is chess (PGN), not draughts")]
    Chess,
    #[error("there is no game or FEN in this text")]
    NoGames,
}
