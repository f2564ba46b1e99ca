//! Taking homework into a history.

use std::time::{Duration, SystemTime};

use rusqlite::{OptionalExtension, params};

use super::{Homework, HomeworkAttempt};
use crate::{
    Puzzle,
    training::{
        History, HistoryError, Occasion, Outcome, Task,
        history::{add_attempt, add_unscheduled},
        rows::Rows,
        schema::{self, failure, stamp, time},
    },
};

/// What an import changed. Only the first attempt at each puzzle counts as solved, hinted or failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The attempts that are new.
    pub new: u32,
    /// Those that the history had already.
    pub known: u32,
    /// The puzzles that were solved without help, new or not.
    pub solved: u32,
    /// Those that were solved after a hint.
    pub hinted: u32,
    /// The rest.
    pub failed: u32,
}

impl History {
    /// The profile of a pupil's name: one that differs from it only in capitals, or else a new one.
    pub fn profile_for(&self, name: &str) -> Result<String, HistoryError> {
        let mut known = self.profiles()?;
        known.retain(|profile| profile.to_lowercase() == name.to_lowercase());
        Ok(known.into_iter().max_by_key(|it| it == name).unwrap_or_else(|| name.to_owned()))
    }

    /// Stores the attempts that this profile does not have yet: all of them, or none.
    pub fn import(
        &mut self,
        homework: &Homework,
        now: SystemTime,
    ) -> Result<Imported, HistoryError> {
        let mut attempts = Vec::new();
        for (puzzle, tries) in &homework.puzzles {
            attempts.extend(tries.iter().enumerate().map(|(index, it)| (puzzle, it, index == 0)));
        }
        attempts.sort_by_key(|(_, attempt, _)| attempt.started);
        let mut store = || {
            let (db, mut counts) = (schema::begin(&mut self.connection)?, Imported::default());
            let import = Import { rows: Rows { db: &db, profile: &self.profile }, homework, now };
            for &(puzzle, attempt, is_first) in &attempts {
                let is_new = import.store(puzzle, attempt, is_first)?;
                *if is_new { &mut counts.new } else { &mut counts.known } += 1;
                *match attempt.outcome() {
                    Outcome::Solved => &mut counts.solved,
                    Outcome::Hinted => &mut counts.hinted,
                    Outcome::Failed => &mut counts.failed,
                } += u32::from(is_first);
            }
            db.commit().map(|()| counts)
        };
        store().map_err(failure)
    }
}

struct Import<'a> {
    rows: Rows<'a>,
    homework: &'a Homework,
    now: SystemTime,
}

impl Import<'_> {
    /// Says whether the attempt is new. One that was sent before it was finished gets its later
    /// wrong moves.
    fn store(
        &self,
        puzzle: &Puzzle,
        attempt: &HomeworkAttempt,
        is_first: bool,
    ) -> rusqlite::Result<bool> {
        let Rows { db, profile } = self.rows;
        let started = attempt.started.min(i64::MAX as u64) as i64;
        let query = "SELECT id FROM attempts JOIN homework ON attempt = id
                     WHERE profile = ? AND puzzle_id = ? AND started = ?";
        let known = db
            .query_row(query, params![profile, puzzle.id().to_string(), started], |row| row.get(0))
            .optional()?;
        let id: i64 = known.map_or_else(|| self.add(puzzle, attempt, is_first), Ok)?;
        let upsert = "INSERT INTO homework VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
                      SET hints = max(hints, excluded.hints), wrong_moves = max(wrong_moves, excluded.wrong_moves)";
        let wrong_moves = attempt.wrong_moves.join(" ");
        db.execute(upsert, params![id, started, self.homework.sheet, attempt.hints, wrong_moves])?;
        Ok(known.is_none())
    }

    /// Gives the attempt's id. Going over a puzzle again at once shows nothing of the memory, so it
    /// leaves the schedule alone.
    fn add(
        &self,
        puzzle: &Puzzle,
        attempt: &HomeworkAttempt,
        is_first: bool,
    ) -> rusqlite::Result<i64> {
        let occasion = match self.rows.schedule(puzzle.id())? {
            _ if !is_first => Occasion::Practice,
            Some(_) => Occasion::Review,
            None => Occasion::New,
        };
        let ended = (SystemTime::UNIX_EPOCH + attempt.took())
            .checked_add(Duration::from_millis(attempt.started))
            .map_or(self.now, |ended| ended.min(self.now));
        let store = if is_first { add_attempt } else { add_unscheduled };
        let task = Task { puzzle: puzzle.clone(), occasion };
        store(&self.rows, &task, attempt.outcome(), attempt.took(), time(stamp(ended)))?;
        self.rows.db.query_row("SELECT max(id) FROM attempts", [], |row| row.get(0))
    }
}
