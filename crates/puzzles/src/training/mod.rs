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
//!
//! [`session`] puts these together into a dialogue with the solver.

mod class;
mod course;
mod endgame;
mod history;
mod homework;
mod rating;
mod record;
mod refutation;
mod rows;
mod schedule;
mod schema;
pub mod session;
mod statistics;

pub use class::{HardPuzzle, NextSheet};
pub use course::{Course, Order};
pub use endgame::{Endgame, EndgameError, Turn};
pub use history::{Effect, History};
pub use homework::{BadCode, CodeError, Homework, HomeworkAttempt, Imported};
pub use rating::Rating;
pub use record::{Occasion, Outcome, Record, Task};
pub use refutation::{Answer, Harm, answer, answers};
pub use schema::HistoryError;
pub use statistics::{Group, Grouping, Statistics};

#[cfg(test)]
mod tests;
