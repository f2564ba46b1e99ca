//! Limits on one game. A game beyond a limit of size is refused, and the next one is read.

/// The text of one game, in bytes.
pub const GAME: usize = 4 << 20;

/// One comment, in bytes.
pub const COMMENT: usize = 1 << 20;

/// One tag, in bytes.
pub const TAG: usize = 64 << 10;

/// Variations inside variations.
pub const NESTING: usize = 128;

/// The errors of one kind that are listed for a game. Further ones are only counted.
pub const ERRORS: usize = 100;
