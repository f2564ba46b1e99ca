//! Benchmarks of puzzles.

fn main() {}
