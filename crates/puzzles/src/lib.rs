//! Draughts puzzles: mining and proving them, their files, and training on them.
//!
//! ```
//! use damier_puzzles::{Attempt, Progress, Puzzle, Theme};
//! use damier_rules::{Position, Variant};
//!
//! let position = Position::from_fen(Variant::Brazilian, "W:We3,f2,g1:Bc5,g5,h8")?;
//! let puzzle = Puzzle::parse(position, "e3-f4 g5xe3 f2xb6")?;
//! assert!(puzzle.themes().contains(&Theme::TwoForOne));
//!
//! let mut attempt = Attempt::new(&puzzle);
//! assert_eq!(attempt.play(position.parse_move("f2-g3")?), Progress::Wrong);
//! assert!(matches!(attempt.play(position.parse_move("e3-f4")?), Progress::Reply(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod check;
mod difficulty;
mod ending;
mod file;
mod filter;
mod game_error;
mod goal;
mod id;
mod line;
mod material;
mod mine;
mod mistakes;
mod names;
mod proof;
mod puzzle;
mod shots;
mod source;
mod starter;
mod study;
mod theme;
mod threshold;
pub mod training;
mod variety;

pub use attempt::{Attempt, Progress};
pub use check::{Branch, Claim, Problem, Report, Soundness, Truth};
pub use difficulty::Difficulty;
pub use file::{BadRow, FileError, Format, PuzzleFile, PuzzleWriter, RowError};
pub use filter::Filter;
pub use game_error::GameError;
pub use goal::{Goal, Objective};
pub use id::PuzzleId;
pub use mine::{Mining, self_play};
pub use mistakes::{Exercises, Mistakes};
pub use names::UnknownName;
pub use proof::{hash_megabytes, prove};
pub use puzzle::{LineError, Puzzle};
pub use source::{Kind, Source};
pub use starter::{STARTER_VARIANTS, starter_set};
pub use study::Studies;
pub use theme::Theme;
pub use variety::varied;
