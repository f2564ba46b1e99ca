//! Training: what to solve next, the answer to a wrong move, and a solver's history.
//!
//! ```
//! use std::time::{Duration, SystemTime};
//!
//! use damier_puzzles::{starter_set, training::{Course, History, Outcome}};
//! use damier_rules::Variant;
//!
//! # let folder = tempfile::tempdir()?;
//! let mut history = History::open(&folder.path().join("training.sqlite"), "Player A")?;
//! let mut course = Course::new(starter_set(Variant::English));
//! let now = SystemTime::now();
//! let task = course.next(&history, now)?.expect("nothing has been tried");
//! let effect = history.record(&task, Outcome::Failed, Duration::from_secs(40), now)?;
//! assert!(effect.due.is_some_and(|due| due > now));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod course;
mod endgame;
mod history;
mod rating;
mod refutation;
mod rows;
mod schedule;
mod schema;

pub use course::{Course, Order, Task};
pub use endgame::{Endgame, EndgameError, Turn};
pub use history::{Effect, History, Occasion, Outcome, Record};
pub use rating::Rating;
pub use refutation::{Answer, Harm, answer};
pub use schema::HistoryError;

#[cfg(test)]
mod tests;
