//! Builds and probes draughts endgame tablebases.
//!
//! A table gives, for every position of a material, the result with best play. Unless it holds
//! results only, it also gives the number of plies to the end of the game.
//!
//! ```
//! use damier_rules::{Position, Variant};
//! use damier_tablebase::{Build, Selection, Tablebases, Verdict};
//!
//! let folder = tempfile::tempdir()?;
//! Build::new(folder.path(), Variant::English, Selection::up_to(3)).run(&|_progress| {})?;
//!
//! let tables = Tablebases::open(folder.path(), Variant::English)?;
//! let position = Position::from_fen(Variant::English, "W:WK18,K23:BK2")?;
//! let result = tables.probe(&position)?.expect("no table is missing");
//! assert_eq!(result.verdict(), Verdict::Win);
//! let line = tables.best_line(&position)?.expect("no table is missing");
//! assert_eq!(result.plies(), Some(line.len() as u16));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod consistency;
mod error;
mod folder;
mod format;
mod index;
mod lookup;
mod probe;
mod probe_result;
mod selection;
mod solve;
mod value;
mod verify;
mod version;

pub use build::{Build, Built, Progress, Step, check_variant, plan};
pub use error::Error;
pub use folder::TablebaseFolder;
pub use index::MAX_PIECES;
pub use lookup::{Lookup, first_draw};
pub use probe::{Conversion, Listing, RuleSearch, Ruling, Statistics, Tablebases};
pub use probe_result::ProbeResult;
pub use selection::{Scope, Selection};
pub use value::{Value, Verdict};
pub use verify::{Condition, Verification, Verified};
