//! The processor time of another process, as Linux reports it.

use std::{fs, time::Duration};

/// The time of a process and of those that it started. `None` where there is no `/proc`.
pub(super) fn of_process(id: u32) -> Option<Duration> {
    // The kernel reports in hundredths of a second on every common architecture.
    cpu_ticks(id).map(|ticks| Duration::from_millis(10 * ticks))
}

fn cpu_ticks(id: u32) -> Option<u64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    // User and system time, then the same for children that have ended.
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    let mut ticks = times.map(|field| field.parse::<u64>().ok()).sum::<Option<u64>>()?;
    for task in fs::read_dir(format!("/proc/{id}/task")).ok()?.flatten() {
        let children = fs::read_to_string(task.path().join("children")).unwrap_or_default();
        ticks += children
            .split_whitespace()
            .filter_map(|child| cpu_ticks(child.parse().ok()?))
            .sum::<u64>();
    }
    Some(ticks)
}
