//! The words of a training session.

mod labels;
mod messages;
mod rows;

pub use labels::{panel, progress, status, task, title};
pub use messages::{text, when};
pub use rows::{write_class, write_profile};
