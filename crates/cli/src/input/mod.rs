//! The one road for games.
