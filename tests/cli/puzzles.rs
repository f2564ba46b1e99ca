//! The puzzles commands.
