//! Tests that drive the `damier` binary.

mod analyze;
mod archive;
mod engine;
mod hub;
mod matches;
mod output;
mod perft;
mod puzzles;
mod sheet;
mod show;
mod support;
mod tablebase;
mod train;
