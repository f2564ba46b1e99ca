//! Reads, replays and writes Portable Draughts Notation. It reads generously, writes strictly, and
//! reports whatever it had to guess as a [`Finding`].
//!
//! ```
//! use damier_pdn::{Note, ReadOptions, read};
//!
//! let text = "[blancs \"Player A\"]\n1. 32-28 19-23 2. 28-19 14x23 1 - 1";
//! let record = read(text, &ReadOptions::default()).next().unwrap();
//! assert_eq!(record.findings.len(), 4);
//!
//! let mut game = record.into_game().unwrap();
//! assert_eq!(game.tags.white(), "Player A");
//! game.line.annotate(2, Note::Comment("an exchange".into()));
//! assert_eq!(
//!     game.to_string(),
//!     "[White \"Player A\"]\n[Result \"1-1\"]\n[GameType \"20\"]\n\n\
//!      1. 32-28 19-23 {an exchange} 2. 28x19 14x23 *\n\n"
//! );
//! ```
//!
//! A large file is read in flat memory, and on many threads, by cutting it into [`Chunks`], taking
//! its [`Conventions`] from the first, and calling [`Chunk::read`] on each.

mod chars;
mod date;
mod editor;
mod finding;
mod game;
mod header;
mod infer;
pub mod limits;
mod line;
mod merge;
mod options;
mod reader;
mod record;
mod replay;
mod result;
mod segments;
mod source;
mod syntax;
mod tag_name;
mod tag_value;
mod tags;
mod writer;

pub use date::{Date, DateError};
pub use editor::Editor;
pub use finding::{Finding, Kind, Severity};
pub use game::Game;
pub use infer::Conventions;
pub use line::{Line, Note, Ply};
pub use options::{ReadOptions, Repairs};
pub use reader::{Records, read, read_part};
pub use record::Record;
pub use result::GameResult;
pub use source::{Chunk, Chunks, Encoding, Locator, Place, ReadError, UnknownEncoding, decode};
pub use tags::Tags;
pub use writer::WriteOptions;
