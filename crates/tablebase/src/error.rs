//! What can go wrong.

use std::{
    io,
    path::{Path, PathBuf},
};

use bytesize::ByteSize;
use damier_rules::{Material, Variant};

use crate::{MAX_PIECES, version::VERSION};

/// A failure to build or read tables.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum Error {
    /// A file or folder could not be read or written.
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },

    /// A file is not as it was written.
    #[error("{} is damaged: {fault}; delete it and build it again", path.display())]
    Damaged { path: PathBuf, fault: String },

    /// A file is in a format that this release does not know.
    #[error("{} has format version {version}, and this program reads up to version {VERSION}", path.display())]
    UnknownVersion { path: PathBuf, version: u32 },

    /// A file is a sound table, but not the one that its name and folder promise.
    #[error("{} holds the table for {found}, not for {expected}", path.display())]
    WrongTable { path: PathBuf, found: String, expected: String },

    /// The variant cannot have tables.
    #[error(
        "{0} draughts has no tablebases: its limit on king moves is part of the position, so a placement of the pieces has no single value"
    )]
    Unsupported(Variant),

    /// There are no tables of this many pieces.
    #[error("a table has from 2 to {MAX_PIECES} pieces, not {0}")]
    PieceCount(u32),

    /// One side has no pieces.
    #[error("{0} needs no table: each side must have a piece")]
    BareSide(Material),

    /// A table was asked for before those that it leads to.
    #[error("{material} needs tables that are not built yet: {}", list(missing))]
    MissingTables { material: Material, missing: Vec<Material> },

    /// The work would not fit in the memory allowed. Both figures are bytes.
    #[error("{material} needs {} of memory, and only {} may be used", size(*needed), size(*allowed))]
    NotEnoughMemory { material: Material, needed: u64, allowed: u64 },

    /// The tables would probably not fit on the disk. Both figures are bytes.
    #[error("the tables need about {} in {}, and only {} is free", size(*needed), path.display(), size(*free))]
    NotEnoughDisk { path: PathBuf, needed: u64, free: u64 },

    /// The system refused memory that it had reported as free.
    #[error("cannot get the memory for {material}: {cause}")]
    OutOfMemory { material: Material, cause: io::Error },

    /// A temporary file could not be made.
    #[error("cannot write to the scratch folder {}: {cause}", path.display())]
    Scratch { path: PathBuf, cause: io::Error },

    /// A table that is asked for is not there.
    #[error("the table {0} is not built")]
    NoTable(Material),

    /// The tables hold only results, and the plies are needed.
    #[error(
        "the table {0} holds results only, and this needs distances; build it without --results-only to add them"
    )]
    NoDistances(Material),

    /// A win is longer than a [`Value`](crate::Value) can hold.
    #[error("{0} has wins that are too long to count")]
    TooLong(Material),
}

impl Error {
    /// For `map_err`.
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Error {
        move |cause| Error::Io { path: path.to_owned(), cause }
    }

    pub(crate) fn damaged(path: &Path, fault: impl Into<String>) -> Error {
        Error::Damaged { path: path.to_owned(), fault: fault.into() }
    }
}

fn list(materials: &[Material]) -> String {
    materials.iter().map(Material::to_string).collect::<Vec<_>>().join(", ")
}

fn size(bytes: u64) -> bytesize::Display {
    ByteSize(bytes).display().si()
}
