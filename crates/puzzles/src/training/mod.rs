//! Scheduling puzzles, and the history of a solver.
