//! Table files, as `docs/tablebase-format.md` describes them.

mod block;
mod coder;
mod directory;
mod folder;
mod header;
mod journal;
mod model;
mod reader;
mod writer;

pub use block::{BlockEncoder, EncodedBlock, Results, StoredRow};
pub use folder::Folder;
pub use header::{Header, LongestWin, Summary};
pub use journal::Journal;
pub use reader::{Blocks, TableFile};
pub use writer::BuildLock;
