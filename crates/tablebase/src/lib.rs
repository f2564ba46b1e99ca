//! Builds and probes draughts endgame tablebases.
//!
//! A table gives, for every position of a material, the result and the number of plies to the end
//! of the game with best play.
//!
//! ```
//! use damier_rules::{Position, Variant};
//! use damier_tablebase::{Build, Scope, Tablebases, Value};
//!
//! let folder = tempfile::tempdir()?;
//! Build::new(folder.path(), Variant::English, Scope::Pieces(3)).run(&|_progress| {})?;
//!
//! let tables = Tablebases::open(folder.path(), Variant::English)?;
//! let position = Position::from_fen(Variant::English, "W:WK18,K23:BK2")?;
//! let Some(Value::Win(plies)) = tables.value(&position)? else { panic!("two kings beat one") };
//! let line = tables.best_line(&position)?.expect("no table is missing");
//! assert_eq!(line.len(), usize::from(plies));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod consistency;
mod error;
mod format;
mod index;
mod probe;
mod solve;
mod value;
mod verify;

pub use build::{Build, Built, Progress, Scope, Step, check_variant, plan};
pub use error::Error;
pub use index::MAX_PIECES;
pub use probe::{Statistics, Tablebases};
pub use value::{Value, Verdict};
pub use verify::{Condition, Verification, Verified};
