//! A solver's attempts and schedule, in SQLite.

use std::{
    collections::HashMap,
    path::Path,
    str::FromStr,
    time::{Duration, SystemTime},
};

use damier_rules::Variant;
use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use super::{
    Endgame, HistoryError, Rating, Task,
    schedule::Memory,
    schema::{self, stamp, time},
};
use crate::{Format, Puzzle, PuzzleFile, PuzzleId, PuzzleWriter, names::named_enum};

named_enum! {
    /// How an attempt went.
    Outcome, "outcome" {
        /// Without a wrong move or a hint.
        Solved = "solved",
        /// Without a wrong move, after a hint.
        Hinted = "hinted",
        /// A wrong move was played, or the move was shown.
        Failed = "failed",
    }
}

named_enum! {
    /// Why an exercise was set.
    Occasion, "occasion" {
        /// A puzzle not seen before. Only these change the rating.
        New = "new",
        /// A puzzle that came back on its schedule.
        Review = "review",
        /// A puzzle seen before, done again by choice.
        Practice = "practice",
        /// An ending played against the tables.
        Endgame = "endgame",
    }
}

/// One stored attempt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// When it was decided.
    pub time: SystemTime,
    /// The rules.
    pub variant: Variant,
    /// Why it was set.
    pub occasion: Occasion,
    /// How it went.
    pub outcome: Outcome,
    /// How long it took.
    pub seconds: f64,
    /// The puzzle's themes, or `endgame-win` or `endgame-draw`.
    pub themes: Vec<String>,
    /// The solver's rating afterwards, unless it was an ending.
    pub rating: Option<f64>,
}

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
    connection: Connection,
    profile: String,
}

impl History {
    /// Opens a file, or makes it.
    ///
    /// # Errors
    /// If it cannot be written, is no history, or is of a later format.
    pub fn open(path: &Path, profile: &str) -> Result<History, HistoryError> {
        Ok(History { connection: schema::open(path)?, profile: profile.to_owned() })
    }

    /// The solver's rating in a variant.
    pub fn rating(&self, variant: Variant) -> Result<Rating, HistoryError> {
        rating(&self.connection, &self.profile, variant)
    }

    /// Stores an attempt at a puzzle, and updates the rating and the schedule.
    pub fn record(
        &mut self,
        task: &Task,
        outcome: Outcome,
        took: Duration,
        now: SystemTime,
    ) -> Result<Effect, HistoryError> {
        let (profile, puzzle) = (self.profile.as_str(), &task.puzzle);
        let (id, variant) = (puzzle.id().to_string(), puzzle.variant());
        let db = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another trainer may have stored the same new puzzle since it was set.
        let is_repeat = task.occasion == Occasion::New && last_tried(&db, profile, &id)?.is_some();
        let occasion = if is_repeat { Occasion::Practice } else { task.occasion };
        let before = rating(&db, profile, variant)?;
        let after = if occasion == Occasion::New {
            before.after(puzzle.difficulty(), outcome)
        } else {
            before
        };
        let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.name()).collect();
        db.execute(
            INSERT_ATTEMPT,
            params![
                profile,
                variant.name(),
                id,
                stamp(now),
                occasion.name(),
                outcome.name(),
                took.as_secs_f64(),
                themes.join(" "),
                puzzle.difficulty().0,
                after.points
            ],
        )?;
        let due = reschedule(&db, profile, puzzle, outcome, now)?;
        db.commit()?;
        Ok(Effect { before, after, due })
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
        let theme = format!("endgame-{}", endgame.goal().name());
        self.connection.execute(
            INSERT_ATTEMPT,
            params![
                self.profile,
                start.variant().name(),
                PuzzleId::of(start).to_string(),
                stamp(now),
                Occasion::Endgame.name(),
                outcome.name(),
                took.as_secs_f64(),
                theme,
                None::<u16>,
                None::<f64>
            ],
        )?;
        Ok(())
    }

    /// Every attempt, oldest first.
    pub fn records(&self) -> Result<Vec<Record>, HistoryError> {
        let mut query = self.connection.prepare(
            "SELECT time, variant, occasion, outcome, seconds, themes, rating FROM attempts
             WHERE profile = ? ORDER BY id",
        )?;
        query.query_and_then([&self.profile], read_record)?.collect()
    }

    /// The variant of the latest attempt.
    pub fn last_variant(&self) -> Result<Option<Variant>, HistoryError> {
        let query = "SELECT variant FROM attempts WHERE profile = ? ORDER BY id DESC LIMIT 1";
        let name: Option<String> =
            self.connection.query_row(query, [&self.profile], |row| row.get(0)).optional()?;
        name.as_deref().map(parse).transpose()
    }

    /// The names of all the profiles in the file.
    pub fn profiles(&self) -> Result<Vec<String>, HistoryError> {
        let mut query =
            self.connection.prepare("SELECT DISTINCT profile FROM attempts ORDER BY 1")?;
        query.query_and_then([], |row| Ok(row.get(0)?))?.collect()
    }

    /// The puzzles of a variant that are on the schedule, whatever file they came from.
    pub fn scheduled_puzzles(&self, variant: Variant) -> Result<Vec<Puzzle>, HistoryError> {
        let mut query = self
            .connection
            .prepare("SELECT puzzle FROM cards WHERE profile = ? AND variant = ?")?;
        let read = |row: &Row| {
            let text: String = row.get(0)?;
            let puzzle =
                PuzzleFile::parse(&text, None).ok().and_then(|mut file| file.puzzles.pop());
            puzzle.ok_or_else(|| HistoryError::Damaged("a stored puzzle cannot be read".to_owned()))
        };
        query.query_and_then([&self.profile, variant.name()], read)?.collect()
    }

    /// When each puzzle on the schedule is due, by id.
    pub(super) fn due_times(&self) -> Result<HashMap<String, SystemTime>, HistoryError> {
        self.times("SELECT puzzle_id, due FROM cards WHERE profile = ?")
    }

    /// When each puzzle was last tried, by id.
    pub(super) fn tried_times(&self) -> Result<HashMap<String, SystemTime>, HistoryError> {
        self.times("SELECT puzzle_id, max(time) FROM attempts WHERE profile = ? AND occasion != 'endgame' GROUP BY 1")
    }

    fn times(&self, query: &str) -> Result<HashMap<String, SystemTime>, HistoryError> {
        let mut query = self.connection.prepare(query)?;
        query.query_and_then([&self.profile], |row| Ok((row.get(0)?, time(row.get(1)?))))?.collect()
    }
}

const INSERT_ATTEMPT: &str = "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

fn parse<T: FromStr<Err: ToString>>(name: &str) -> Result<T, HistoryError> {
    name.parse().map_err(|error: T::Err| HistoryError::Damaged(error.to_string()))
}

fn read_record(row: &Row) -> Result<Record, HistoryError> {
    let text = |column| row.get::<_, String>(column);
    Ok(Record {
        time: time(row.get(0)?),
        variant: parse(&text(1)?)?,
        occasion: parse(&text(2)?)?,
        outcome: parse(&text(3)?)?,
        seconds: row.get(4)?,
        themes: text(5)?.split_whitespace().map(String::from).collect(),
        rating: row.get(6)?,
    })
}

fn rating(db: &Connection, profile: &str, variant: Variant) -> Result<Rating, HistoryError> {
    // SQLite takes a bare column from the row that holds the maximum.
    let query = "SELECT rating, count(*), max(id) FROM attempts WHERE profile = ? AND variant = ? AND occasion = 'new'";
    let (points, puzzles): (Option<f64>, u32) =
        db.query_row(query, [profile, variant.name()], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(points.map_or_else(Rating::default, |points| Rating { points, puzzles }))
}

fn last_tried(db: &Connection, profile: &str, id: &str) -> Result<Option<i64>, HistoryError> {
    let query = "SELECT max(time) FROM attempts WHERE profile = ? AND puzzle_id = ? AND occasion != 'endgame'";
    Ok(db.query_row(query, [profile, id], |row| row.get(0))?)
}

/// A puzzle joins the schedule when it is first missed.
fn reschedule(
    db: &Connection,
    profile: &str,
    puzzle: &Puzzle,
    outcome: Outcome,
    now: SystemTime,
) -> Result<Option<SystemTime>, HistoryError> {
    let id = puzzle.id().to_string();
    let query = "SELECT due, last_seen, stability, difficulty, reviews, lapses, stage FROM cards
                 WHERE profile = ? AND puzzle_id = ?";
    let before = db.query_row(query, [profile, &id], read_memory).optional()?;
    if before.is_none() && outcome == Outcome::Solved {
        return Ok(None);
    }
    let Memory { due, last_seen, stability, difficulty, reviews, lapses, stage } =
        Memory::after(before, outcome, now);
    db.execute(
        "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            profile,
            id,
            puzzle.variant().name(),
            json(puzzle),
            stamp(due),
            stamp(last_seen),
            stability,
            difficulty,
            reviews,
            lapses,
            stage
        ],
    )?;
    Ok(Some(due))
}

fn read_memory(row: &Row) -> rusqlite::Result<Memory> {
    Ok(Memory {
        due: time(row.get(0)?),
        last_seen: time(row.get(1)?),
        stability: row.get(2)?,
        difficulty: row.get(3)?,
        reviews: row.get(4)?,
        lapses: row.get(5)?,
        stage: row.get(6)?,
    })
}

fn json(puzzle: &Puzzle) -> String {
    let mut bytes = Vec::new();
    let written =
        PuzzleWriter::new(&mut bytes, Format::Json).and_then(|mut writer| writer.write(puzzle));
    debug_assert!(written.is_ok(), "writing to memory does not fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
