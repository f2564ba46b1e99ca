//! The tables of a history file, and opening one.

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};

/// "DAMR", in the file's header.
const APPLICATION_ID: i32 = 0x4441_4d52;
const VERSION: i32 = 2;
/// How long to wait for another trainer to finish writing.
const LOCK_WAIT: Duration = Duration::from_secs(30);

/// Version 1. Times are seconds since 1970. A card holds its puzzle, as JSON, so that it outlives its file.
const TABLES: &str = "
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        profile TEXT NOT NULL,
        variant TEXT NOT NULL,
        puzzle_id TEXT NOT NULL,
        time INTEGER NOT NULL,
        occasion TEXT NOT NULL,
        outcome TEXT NOT NULL,
        seconds REAL NOT NULL,
        themes TEXT NOT NULL,
        difficulty INTEGER,
        rating REAL
    ) STRICT;
    CREATE INDEX attempts_by_variant ON attempts (profile, variant, occasion);
    CREATE INDEX attempts_by_puzzle ON attempts (profile, puzzle_id);
    CREATE TABLE cards (
        profile TEXT NOT NULL,
        puzzle_id TEXT NOT NULL,
        variant TEXT NOT NULL,
        puzzle TEXT NOT NULL,
        due INTEGER NOT NULL,
        last_seen INTEGER NOT NULL,
        stability REAL NOT NULL,
        difficulty REAL NOT NULL,
        reviews INTEGER NOT NULL,
        lapses INTEGER NOT NULL,
        stage INTEGER NOT NULL,
        PRIMARY KEY (profile, puzzle_id)
    ) STRICT;
";

/// What version 2 adds, besides cards with the goal `avoid`: more about the attempts that were sent
/// back as homework. `started` is in milliseconds, by the pupil's clock.
const HOMEWORK: &str = "
    CREATE TABLE homework (
        attempt INTEGER PRIMARY KEY REFERENCES attempts,
        started INTEGER NOT NULL,
        sheet TEXT NOT NULL,
        hints INTEGER NOT NULL,
        wrong_moves TEXT NOT NULL
    ) STRICT;
    PRAGMA user_version = 2;
";

/// Why a history cannot be read or added to.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HistoryError {
    /// The database failed, or the file is none.
    #[error("{0}")]
    Database(String),
    /// The file is another program's database.
    #[error("it is a database, but not a training history")]
    Foreign,
    /// The file comes from a later release.
    #[error("it has format version {0}, and this release reads version {VERSION}; upgrade damier")]
    Later(i32),
    /// A stored value makes no sense.
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// Not a `From`, which would make the database library part of this crate's interface.
pub(super) fn failure(error: rusqlite::Error) -> HistoryError {
    match error {
        rusqlite::Error::FromSqlConversionFailure(_, _, cause) => {
            HistoryError::Damaged(cause.to_string())
        }
        _ if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
            HistoryError::Damaged(error.to_string())
        }
        _ => HistoryError::Database(error.to_string()),
    }
}

pub(super) fn open(path: &Path) -> Result<Connection, HistoryError> {
    // SQLite gives names such as `:memory:` a meaning of its own, and would keep nothing.
    let path =
        std::path::absolute(path).map_err(|error| HistoryError::Database(error.to_string()))?;
    let mut connection = Connection::open(path).map_err(failure)?;
    connection.busy_timeout(LOCK_WAIT).map_err(failure)?;
    // Only a new file is written to, so that one on a full or read-only disk can still be read.
    if is_new(&connection)? {
        // Looking again under the write lock keeps two trainers from both making the tables.
        let db = connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .map_err(failure)?;
        if is_new(&db)? {
            let mark = format!("PRAGMA application_id = {APPLICATION_ID};");
            db.execute_batch(&format!("{TABLES} {HOMEWORK} {mark}")).map_err(failure)?;
        }
        db.commit().map_err(failure)?;
    }
    Ok(connection)
}

/// Starts a change. A file of version 1 becomes one of version 2 with it.
pub(super) fn begin(connection: &mut Connection) -> rusqlite::Result<Transaction<'_>> {
    let db = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    if !has_homework(&db)? {
        db.execute_batch(HOMEWORK)?;
    }
    Ok(db)
}

pub(super) fn has_homework(db: &Connection) -> rusqlite::Result<bool> {
    db.query_row("SELECT user_version > 1 FROM pragma_user_version", [], |row| row.get(0))
}

/// Whether a database is empty, or else a history that this release reads.
fn is_new(db: &Connection) -> Result<bool, HistoryError> {
    // One statement, so that all three are of the same moment.
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match db.query_row(query, [], |row| <(i32, i32, i32)>::try_from(row)).map_err(failure)? {
        (APPLICATION_ID, 1..=VERSION, _) => Ok(false),
        (APPLICATION_ID, later, _) if later > VERSION => Err(HistoryError::Later(later)),
        (0, 0, 0) => Ok(true),
        _ => Err(HistoryError::Foreign),
    }
}

/// The year 9000, which every calendar library can still show.
const LATEST: u64 = 221_845_392_000;

pub(super) fn stamp(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH)
        .map_or(0, |since| since.as_secs().min(LATEST) as i64)
}

pub(super) fn time(stamp: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(u64::try_from(stamp).unwrap_or(0).min(LATEST))
}
