//! A solver's attempts and schedule, in SQLite.

use std::{
    collections::{HashMap, HashSet},
    path::Path,
    time::{Duration, SystemTime},
};

use damier_rules::Variant;
use rusqlite::Connection;

use super::{
    Endgame, HistoryError, Occasion, Outcome, Rating, Record, Task,
    rows::Rows,
    schedule::Schedule,
    schema::{self, failure, stamp, time},
};
use crate::{Puzzle, PuzzleId};

/// What an attempt changed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The rating before.
    pub before: Rating,
    /// The rating now.
    pub after: Rating,
    /// When the puzzle comes back, if it does.
    pub due: Option<SystemTime>,
}

/// One profile in a history file. Every change is on disk when its call returns, and several
/// processes may use the file at once.
#[derive(Debug)]
pub struct History {
    pub(super) connection: Connection,
    pub(super) profile: String,
}

impl History {
    /// The profile of a solver who has given no name.
    pub const DEFAULT_PROFILE: &str = "default";

    /// Opens a file, or makes it.
    ///
    /// # Errors
    /// If it cannot be read or made, is no history, or is of a later format. The other methods
    /// fail if it is damaged, and those that store fail, storing nothing, if it cannot be written.
    pub fn open(path: &Path, profile: &str) -> Result<History, HistoryError> {
        Ok(History { connection: schema::open(path)?, profile: profile.to_owned() })
    }

    /// The name of the profile.
    pub fn profile(&self) -> &str {
        &self.profile
    }

    /// Goes on with another profile of the same file.
    pub fn switch_to(&mut self, profile: &str) {
        profile.clone_into(&mut self.profile);
    }

    /// The solver's rating in a variant.
    pub fn rating(&self, variant: Variant) -> Result<Rating, HistoryError> {
        self.rows().rating(variant).map_err(failure)
    }

    /// Stores an attempt at a puzzle, and updates the rating and the schedule.
    pub fn record(
        &mut self,
        task: &Task,
        outcome: Outcome,
        took: Duration,
        now: SystemTime,
    ) -> Result<Effect, HistoryError> {
        let mut store = || {
            let db = schema::begin(&mut self.connection)?;
            let rows = Rows { db: &db, profile: &self.profile };
            // As it is stored, which is within the calendar of the scheduler.
            let effect = add_attempt(&rows, task, outcome, took, time(stamp(now)))?;
            db.commit().map(|()| effect)
        };
        store().map_err(failure)
    }

    /// Stores an attempt at an ending.
    pub fn record_endgame(
        &mut self,
        endgame: &Endgame,
        outcome: Outcome,
        took: Duration,
        now: SystemTime,
    ) -> Result<(), HistoryError> {
        let start = &endgame.game().positions()[0];
        let record = Record {
            time: now,
            variant: start.variant(),
            occasion: Occasion::Endgame,
            outcome,
            seconds: took.as_secs_f64(),
            themes: vec![format!("endgame-{}", endgame.goal().name())],
            rating: None,
        };
        self.rows().add_attempt(&record, PuzzleId::of(start), None).map_err(failure)
    }

    /// Every attempt, oldest first.
    pub fn records(&self) -> Result<Vec<Record>, HistoryError> {
        self.rows().attempts().map_err(failure)
    }

    /// The variant of the latest attempt.
    pub fn last_variant(&self) -> Result<Option<Variant>, HistoryError> {
        self.rows().last_variant().map_err(failure)
    }

    /// The names of all the profiles in the file.
    pub fn profiles(&self) -> Result<Vec<String>, HistoryError> {
        self.rows().profiles().map_err(failure)
    }

    /// The puzzles of a variant that are on the schedule, whatever file they came from.
    pub fn scheduled_puzzles(&self, variant: Variant) -> Result<Vec<Puzzle>, HistoryError> {
        self.rows().scheduled_puzzles(variant).map_err(failure)
    }

    /// When each puzzle on the schedule is due, by id.
    pub(super) fn due_times(&self) -> Result<HashMap<String, SystemTime>, HistoryError> {
        self.rows().due_times().map_err(failure)
    }

    /// The ids of the puzzles that have been tried.
    pub(super) fn tried_ids(&self) -> Result<HashSet<String>, HistoryError> {
        self.rows().tried_ids().map_err(failure)
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        Rows { db: &self.connection, profile: &self.profile }
    }
}

/// Stores an attempt, and puts its puzzle on the schedule or moves it along.
pub(super) fn add_attempt(
    rows: &Rows,
    task: &Task,
    outcome: Outcome,
    took: Duration,
    now: SystemTime,
) -> rusqlite::Result<Effect> {
    let effect = add_unscheduled(rows, task, outcome, took, now)?;
    // A puzzle joins the schedule when it is first missed.
    let schedule = rows.schedule(task.puzzle.id())?;
    if schedule.is_none() && outcome == Outcome::Solved {
        return Ok(effect);
    }
    let schedule = Schedule::after(schedule, outcome, now);
    rows.set_schedule(&task.puzzle, &schedule)?;
    Ok(Effect { due: Some(schedule.due), ..effect })
}

pub(super) fn add_unscheduled(
    rows: &Rows,
    task: &Task,
    outcome: Outcome,
    took: Duration,
    now: SystemTime,
) -> rusqlite::Result<Effect> {
    let puzzle = &task.puzzle;
    // Another trainer may have stored the same new puzzle since it was set.
    let is_repeat = task.occasion == Occasion::New && rows.has_tried(puzzle.id())?;
    let occasion = if is_repeat { Occasion::Practice } else { task.occasion };
    let before = rows.rating(puzzle.variant())?;
    let after =
        if occasion == Occasion::New { before.after(puzzle.difficulty(), outcome) } else { before };
    let record = Record {
        time: now,
        variant: puzzle.variant(),
        occasion,
        outcome,
        seconds: took.as_secs_f64(),
        themes: puzzle.themes().iter().map(ToString::to_string).collect(),
        rating: Some(after.points),
    };
    rows.add_attempt(&record, puzzle.id(), Some(puzzle.difficulty()))?;
    Ok(Effect { before, after, due: None })
}
