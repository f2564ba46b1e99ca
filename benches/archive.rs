//! Benchmarks of archive.

fn main() {}
