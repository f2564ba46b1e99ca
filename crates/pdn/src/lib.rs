//! Reads, replays and writes Portable Draughts Notation.
