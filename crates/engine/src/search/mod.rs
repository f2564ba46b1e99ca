//! Alpha-beta search.

mod deepening;
mod node;
mod ordering;
mod quiescence;
mod situation;
mod solved;
mod table;
mod worker;

pub(crate) use deepening::deepen;
pub(crate) use solved::solved;
pub(crate) use table::Table;
pub(crate) use worker::{Memory, Shared};

/// No line is followed further than this many plies.
const MAX_PLY: usize = 128;

thread_local! { static KNOBS: std::cell::Cell<[i32; 16]> = std::cell::Cell::new(std::array::from_fn(|i| std::env::var(format!("K{i}")).map_or(0, |v| v.parse().unwrap()))); }
pub(crate) fn knob(index: usize) -> i32 {
    KNOBS.get()[index]
}
/// Tuning.
pub fn set_knobs(k: [i32; 16]) {
    KNOBS.set(k)
}
