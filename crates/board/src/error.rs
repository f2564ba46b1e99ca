//! What ends a session early.

use damier_engine::{SearchError, review::ReviewError};

/// Why a session at the board cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The console failed, or the file of results cannot be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// A search failed.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// The review of a game failed.
    #[error(transparent)]
    Review(#[from] ReviewError),
}
