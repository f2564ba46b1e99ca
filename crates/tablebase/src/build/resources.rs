//! What the machine can spare.

use std::path::Path;

use sysinfo::{MemoryRefreshKind, System};

use crate::Error;

/// The `limit`, unless the machine or container has less to give.
pub fn usable_memory(limit: Option<u64>) -> u64 {
    let Ok(mut system) = System::new() else { return limit.unwrap_or(u64::MAX) };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    // Someone who names a limit may know that other programs will give way.
    let machine =
        if limit.is_some() { system.total_memory() } else { system.available_memory() / 10 * 9 };
    let container = system.cgroup_limits().map(|limits| limits.total_memory / 10 * 9);
    // Systems that cannot tell report zero.
    let known = [Some(machine), container].into_iter().flatten().filter(|&bytes| bytes > 0);
    known.chain(limit).min().unwrap_or(u64::MAX)
}

/// Checks that there is room for `needed` more bytes in a folder, which need not exist yet.
pub fn check_disk(folder: &Path, needed: u64) -> Result<(), Error> {
    let mut places = folder.ancestors().chain([Path::new(".")]);
    match places.find_map(|place| fs4::available_space(place).ok()) {
        Some(free) if free < needed => {
            Err(Error::NotEnoughDisk { path: folder.to_owned(), needed, free })
        }
        _ => Ok(()),
    }
}
