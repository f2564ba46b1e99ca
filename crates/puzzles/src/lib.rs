//! Draughts puzzles: mining and proving them, their files, and training on them.
//!
//! ```
//! use damier_puzzles::{Attempt, Progress, Puzzle, Theme};
//! use damier_rules::{Position, Variant};
//!
//! let position = Position::from_fen(Variant::English, "W:W32,28,23,19:B20,11,9,5")?;
//! let solution = "28-24 20x27 19-15 11x18 23x14 9x18 32x14";
//! let puzzle = Puzzle::parse(position, solution)?;
//! assert!(puzzle.themes().contains(&Theme::Sacrifice));
//!
//! let mut attempt = Attempt::new(&puzzle);
//! assert_eq!(attempt.play(position.parse_move("32-27")?), Progress::Wrong);
//! assert!(matches!(attempt.play(position.parse_move("28-24")?), Progress::Reply(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod difficulty;
mod file;
mod id;
mod line;
mod material;
mod names;
mod puzzle;
mod source;
mod starter;
mod theme;
pub mod training;

pub use attempt::{Attempt, Progress};
pub use difficulty::Difficulty;
pub use file::{BadRow, FileError, Format, PuzzleFile, PuzzleWriter, RowError};
pub use id::PuzzleId;
pub use names::UnknownName;
pub use puzzle::{Goal, LineError, Puzzle};
pub use source::{Kind, Source};
pub use starter::{STARTER_VARIANTS, starter_set};
pub use theme::Theme;
