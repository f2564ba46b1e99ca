//! Table files, as `docs/tablebase-format.md` describes them.

mod block;
mod directory;
mod folder;
mod header;
mod journal;
mod reader;
mod writer;

pub use block::{BlockEncoder, EncodedBlock, Results};
pub use folder::Folder;
pub use header::{Header, LongestWin, Summary};
pub use journal::Journal;
pub use reader::{Blocks, TableFile};
pub use writer::BuildLock;
