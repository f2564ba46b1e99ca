//! The sheet commands.
