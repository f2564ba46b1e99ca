//! The rules of a training session: what is asked, what counts, and what the solver is told.
//!
//! A session talks to the solver through a [`View`], in [`Message`]s that have no words yet. So it
//! runs the same on a screen, on lines of text and in a test.
//!
//! ```
//! use std::io;
//!
//! use damier_puzzles::training::session::{Action, Input, Prompt, Scene, View, solve_puzzles};
//! use damier_puzzles::{starter_set, training::{Course, History}};
//! use damier_rules::Variant;
//! use damier_tablebase::TablebaseFolder;
//!
//! /// A solver who gives up at once.
//! struct Hopeless;
//!
//! impl View for Hopeless {
//!     fn read(&mut self, _: &Scene, prompt: Prompt) -> io::Result<Input> {
//!         Ok(Input::Action(if prompt.wants_move { Action::Solution } else { Action::Next }))
//!     }
//! }
//!
//! # let folder = tempfile::tempdir()?;
//! let mut history = History::open(&folder.path().join("training.sqlite"), "Player A")?;
//! let mut course = Course::new(starter_set(Variant::English));
//! let tables = TablebaseFolder::default();
//! let summary = solve_puzzles(&mut Hopeless, &mut history, &mut course, &tables, Some(2))?;
//! assert_eq!((summary.progress.done, summary.progress.solved), (2, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod endgame;
mod error;
mod message;
mod picker;
mod presenter;
mod puzzle;
mod scene;
mod view;

pub use action::Action;
pub use endgame::play_endgames;
pub use error::SessionError;
pub use message::{Message, Tone};
pub use picker::{MovePicker, forbidding_rule};
pub use puzzle::{SessionSummary, solve_puzzles};
pub use scene::{Exercise, Scene, SessionProgress, Standing};
pub use view::{Input, Prompt, View};
