//! Mines, proves and schedules draughts puzzles.
