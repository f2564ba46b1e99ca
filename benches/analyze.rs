//! Benchmarks of analyze.

fn main() {}
