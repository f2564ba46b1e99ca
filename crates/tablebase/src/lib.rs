//! Builds and probes draughts endgame tablebases.
