//! Testing a problem that someone else composed.
//!
//! The check walks the solution backwards. A solution holds if its last position does and no other
//! defence on the way escapes, so the engine never has to find the whole combination by itself.

mod avoiding;
mod checker;
mod claim;
mod problem;
mod report;
mod rivals;
mod verify;

pub use claim::{Claim, Truth};
pub use problem::Problem;
pub use report::{Branch, Report, Soundness};
pub(crate) use rivals::{Rival, Rivalry};
