//! Alpha-beta search.

mod deepening;
mod dispatch;
mod estimates;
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
