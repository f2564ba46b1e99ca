//! Weights files: a [sealed](crate::sealed) sequence of little-endian 16-bit numbers.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::Network;
use crate::sealed::{Format, Unreadable};

const FORMAT: Format = Format { magic: *b"damier-w", version: 1 };
/// Many times the size of any weights.
const MOST_BYTES: u64 = 16 << 20;

/// Why a weights file cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The file cannot be read.
    #[error("cannot read the weights {}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file holds no weights that this release can use.
    #[error("cannot use the weights {}: {cause}", path.display())]
    Invalid {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
}

pub(super) fn read(path: &Path) -> Result<Network, WeightsError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|cause| WeightsError::Io { path: path.into(), cause })?;
    decode(&bytes)
        .map_err(|why| WeightsError::Invalid { path: path.into(), cause: why.to_string() })
}

pub(super) fn encode(network: &Network) -> Vec<u8> {
    let body: Vec<u8> = network.clone().numbers().flat_map(|n| n.to_le_bytes()).collect();
    FORMAT.seal(network.variant, &body)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Network, Unreadable> {
    let (variant, body) = FORMAT.open(bytes)?;
    let mut network = Network::untrained(variant);
    if 2 * network.numbers().count() != body.len() {
        return Err(Unreadable::Damaged);
    }
    for (number, bytes) in network.numbers().zip(body.as_chunks().0) {
        *number = i16::from_le_bytes(*bytes);
    }
    Ok(network)
}
