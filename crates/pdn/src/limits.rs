//! Sizes past which a game is refused. Reading goes on with the next one.

/// The text of one game, in bytes.
pub const GAME: usize = 4 << 20;

/// One comment, in bytes.
pub const COMMENT: usize = 1 << 20;

/// One tag, in bytes.
pub const TAG: usize = 64 << 10;

/// Variations inside variations.
pub const NESTING: usize = 128;

/// The errors reported for one game.
pub const ERRORS: usize = 100;
