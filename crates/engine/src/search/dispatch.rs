//! The search's two recursive functions, compiled for each kind of processor.

use multiversion::multiversion;

use super::worker::{Node, Window, Worker};
use crate::Score;

impl Worker<'_> {
    #[inline(always)]
    pub fn search_deeper(&mut self, node: &Node, window: Window, depth: i32, prune: bool) -> Score {
        expand(self, node, window, depth, prune)
    }

    #[inline(always)]
    pub fn quiesce(&mut self, node: &Node, window: Window) -> Score {
        play_out(self, node, window)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand(worker: &mut Worker, node: &Node, window: Window, depth: i32, prune: bool) -> Score {
    worker.expand(node, window, depth, prune)
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play_out(worker: &mut Worker, node: &Node, window: Window) -> Score {
    worker.play_out(node, window)
}
