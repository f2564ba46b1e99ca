//! Tests that drive the `damier` binary.
#![allow(dead_code, reason = "until every command has landed")]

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
