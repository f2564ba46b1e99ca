//! The tablebase commands.
