//! What a run over the inputs met on its way.

use std::collections::BTreeMap;

use crate::{console, exit::Status};

/// Counts of a finished run. Call [`Tally::report`] once the results are written.
#[derive(Debug, Default)]
#[must_use = "report it"]
pub struct Tally {
    /// The files that were read.
    pub files: u64,
    /// The games that the command was given.
    pub games: u64,
    /// The games that did not pass the filters.
    pub filtered: u64,
    /// The unsound games that were skipped.
    pub skipped: u64,
    pub(super) status: Status,
    /// What was guessed, and for which files.
    guesses: BTreeMap<String, Vec<String>>,
}

impl Tally {
    pub(super) fn guessed(&mut self, what: String, file: &str) {
        self.guesses.entry(what).or_default().push(file.to_owned());
    }

    /// Says what was inferred and skipped, and gives the exit status that the input deserves.
    pub fn report(&self) -> Status {
        for (what, files) in &self.guesses {
            let files = match &files[..] {
                [only] => only.clone(),
                _ => console::count(files.len(), "file"),
            };
            console::note(format_args!("Inferred {what} for {files}."));
        }
        if self.skipped > 0 {
            let games = console::count(self.skipped, "unsound game");
            console::warn(format_args!("skipped {games}; `damier validate` says why"));
        }
        self.status.max(Status::data_errors_if(self.skipped > 0))
    }
}
