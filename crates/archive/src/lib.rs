//! Reads archives of draughts games in parallel, and filters, checks, merges, splits and counts
//! them.
//!
//! ```
//! use damier_archive::{Error, Filter, FilterOptions, GameReader};
//!
//! # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/sample.pdn");
//! let mut wanted = FilterOptions::default();
//! wanted.min_plies = Some(40);
//! let reader = GameReader::open([path])?.filter(Filter::new(wanted, None)?);
//!
//! // The first closure runs on every core. The second gets its results in the order of the file.
//! let read = reader.scan(
//!     |found| found.game.line.end().fen(),
//!     |origin, fen| Ok::<_, Error>(println!("game {} ends in {fen}", origin.number)),
//! )?;
//! assert!(read.games > 0 && read.skipped == 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game is *sound* if its setup and its main line are legal. A *ply* is one move by one side.
//! Whatever else is here takes its games from a [`GameReader`].

pub mod convert;
mod dedupe;
mod describe;
mod error;
pub mod explore;
mod filter;
mod id;
mod located;
mod names;
mod openings;
mod reader;
mod results;
pub mod search;
mod spool;
pub mod stats;
pub mod validate;

pub use damier_input::Unreadable;
pub use describe::{describe, game_name};
pub use error::Error;
pub use filter::{
    Filter, FilterError, FilterOptions, Finder, Pattern, PatternError, SequenceError, Shard,
    TagFilter,
};
pub use id::GameId;
pub use located::Located;
pub use names::{AliasError, Aliases, Name, fold_name};
pub use openings::{OpeningListError, OpeningNames};
pub use reader::{Entry, Event, Found, GameReader, Origin, ReadSummary};
pub use results::{Mean, Results};
