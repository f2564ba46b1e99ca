//! Phrases that the exercises share.

use std::time::SystemTime;

use damier_puzzles::training::Outcome;

use crate::console::count;

/// `now`, `in 10 minutes`, `in 3 days`.
pub fn when(time: SystemTime, now: SystemTime) -> String {
    let minutes = time.duration_since(now).map_or(0, |wait| wait.as_secs().div_ceil(60));
    match minutes {
        0 => "now".to_owned(),
        1..90 => format!("in {}", count(minutes, "minute")),
        90..1_410 => format!("in {}", count((minutes + 30) / 60, "hour")),
        _ => format!("in {}", count((minutes + 720) / 1_440, "day")),
    }
}

/// The exercises of a session that were decided.
#[derive(Clone, Copy, Default)]
pub struct Count {
    done: u32,
    solved: u32,
}

impl Count {
    pub fn add(&mut self, outcome: Outcome) {
        self.done += 1;
        self.solved += u32::from(outcome != Outcome::Failed);
    }

    /// `3 of 4 solved`, once there is something to count.
    pub fn text(&self) -> Option<String> {
        (self.done > 0).then(|| format!("{} of {} solved", self.solved, self.done))
    }
}
