//! Tests that drive the `damier` binary.

mod analyze;
mod archive;
mod board;
mod coaching;
mod ending;
mod engine;
mod every;
mod help;
mod homework;
mod hostile;
mod hub;
mod languages;
mod limits;
mod manual;
mod matches;
mod output;
mod perft;
mod puzzles;
mod released;
mod saved;
mod sheet;
mod show;
mod stored;
mod support;
mod tablebase;
mod train;
