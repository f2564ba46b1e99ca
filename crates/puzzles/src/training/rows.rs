//! The SQL that reads and writes one profile's rows of a history file.

use std::{
    collections::{HashMap, HashSet},
    error::Error,
    str::FromStr,
    time::SystemTime,
};

use damier_rules::Variant;
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params, types::Type};

use super::{
    Rating, Record,
    schedule::Schedule,
    schema::{stamp, time},
};
use crate::{Difficulty, Puzzle, PuzzleId, file::json};

pub(super) struct Rows<'a> {
    pub db: &'a Connection,
    pub profile: &'a str,
}

impl Rows<'_> {
    pub fn add_attempt(
        &self,
        record: &Record,
        id: PuzzleId,
        difficulty: Option<Difficulty>,
    ) -> Result<()> {
        let values = params![
            self.profile,
            record.variant.name(),
            id.to_string(),
            stamp(record.time),
            record.occasion.name(),
            record.outcome.name(),
            record.seconds,
            record.themes.join(" "),
            difficulty.map(|difficulty| difficulty.0),
            record.rating
        ];
        let insert = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.db.execute(insert, values).map(drop)
    }

    pub fn attempts(&self) -> Result<Vec<Record>> {
        let query = "SELECT time, variant, occasion, outcome, seconds, themes, rating FROM attempts
                     WHERE profile = ? ORDER BY id";
        self.all(query, [self.profile], |row| {
            Ok(Record {
                time: time(row.get(0)?),
                variant: named(row, 1)?,
                occasion: named(row, 2)?,
                outcome: named(row, 3)?,
                seconds: row.get(4)?,
                themes: row.get::<_, String>(5)?.split_whitespace().map(String::from).collect(),
                rating: row.get(6)?,
            })
        })
    }

    pub fn rating(&self, variant: Variant) -> Result<Rating> {
        // SQLite takes a bare column from the row that holds the maximum.
        let query = "SELECT rating, count(*), max(id) FROM attempts
                     WHERE profile = ? AND variant = ? AND occasion = 'new'";
        self.db.query_row(query, [self.profile, variant.name()], |row| {
            let (points, puzzles): (Option<f64>, u32) = (row.get(0)?, row.get(1)?);
            Ok(points.map_or_else(Rating::default, |points| Rating { points, puzzles }))
        })
    }

    pub fn last_variant(&self) -> Result<Option<Variant>> {
        let query = "SELECT variant FROM attempts WHERE profile = ? ORDER BY id DESC LIMIT 1";
        self.db.query_row(query, [self.profile], |row| named(row, 0)).optional()
    }

    pub fn profiles(&self) -> Result<Vec<String>> {
        self.all("SELECT DISTINCT profile FROM attempts ORDER BY 1", [], |row| row.get(0))
    }

    pub fn has_tried(&self, id: PuzzleId) -> Result<bool> {
        let query = "SELECT count(*) > 0 FROM attempts
                     WHERE profile = ? AND puzzle_id = ? AND occasion != 'endgame'";
        self.db.query_row(query, [self.profile, &id.to_string()], |row| row.get(0))
    }

    pub fn tried_ids(&self) -> Result<HashSet<String>> {
        let query = "SELECT puzzle_id FROM attempts WHERE profile = ? AND occasion != 'endgame'";
        self.all(query, [self.profile], |row| row.get(0))
    }

    pub fn scheduled_puzzles(&self, variant: Variant) -> Result<Vec<Puzzle>> {
        let query = "SELECT puzzle FROM cards WHERE profile = ? AND variant = ?";
        self.all(query, [self.profile, variant.name()], stored_puzzle)
    }

    pub fn due_times(&self) -> Result<HashMap<String, SystemTime>> {
        let query = "SELECT puzzle_id, due FROM cards WHERE profile = ?";
        self.all(query, [self.profile], |row| Ok((row.get(0)?, time(row.get(1)?))))
    }

    pub fn schedule(&self, id: PuzzleId) -> Result<Option<Schedule>> {
        let query =
            "SELECT due, last_seen, stability, difficulty, reviews, lapses, stage FROM cards
                     WHERE profile = ? AND puzzle_id = ?";
        let read = |row: &Row| {
            let schedule = Schedule {
                due: time(row.get(0)?),
                last_seen: time(row.get(1)?),
                stability: row.get(2)?,
                difficulty: row.get(3)?,
                reviews: row.get(4)?,
                lapses: row.get(5)?,
                state: row.get(6)?,
            };
            let impossible =
                || damaged(0, format!("the schedule of the puzzle {id} is impossible"));
            Some(schedule).filter(Schedule::is_possible).ok_or_else(impossible)
        };
        self.db.query_row(query, [self.profile, &id.to_string()], read).optional()
    }

    pub fn set_schedule(&self, puzzle: &Puzzle, schedule: &Schedule) -> Result<()> {
        let values = params![
            self.profile,
            puzzle.id().to_string(),
            puzzle.variant().name(),
            json::text_of(puzzle),
            stamp(schedule.due),
            stamp(schedule.last_seen),
            schedule.stability,
            schedule.difficulty,
            schedule.reviews,
            schedule.lapses,
            schedule.state
        ];
        let insert = "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.db.execute(insert, values).map(drop)
    }

    pub fn all<T, C: FromIterator<T>>(
        &self,
        query: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<C> {
        self.db.prepare(query)?.query_map(values, read)?.collect()
    }
}

/// The puzzle in the first column.
pub(super) fn stored_puzzle(row: &Row) -> Result<Puzzle> {
    json::puzzle_of(&row.get::<_, String>(0)?)
        .map_err(|cause| damaged(0, format!("a stored puzzle cannot be read: {cause}")))
}

fn named<T: FromStr<Err: Error + Send + Sync + 'static>>(row: &Row, column: usize) -> Result<T> {
    row.get::<_, String>(column)?.parse().map_err(|cause: T::Err| damaged(column, cause))
}

fn damaged(column: usize, cause: impl Into<Box<dyn Error + Send + Sync>>) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, cause.into())
}
