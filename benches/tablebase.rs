//! Benchmarks of tablebase.

fn main() {}
