//! What a history says of several pupils together.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    time::{Duration, SystemTime},
};

use rusqlite::{Row, params};

use super::{
    History, HistoryError,
    rows::{Rows, stored_puzzle},
    schema::{failure, has_homework, stamp},
};
use crate::Puzzle;

/// A sheet is solved later than it is made, so it takes the reviews of the next day too.
const SHEET_HORIZON: Duration = Duration::from_secs(24 * 3_600);

/// A puzzle that pupils failed at their first attempt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct HardPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// How many have tried it.
    pub tried_by: u32,
    /// The profiles that failed it.
    pub failed_by: Vec<String>,
    /// The wrong moves of those first attempts that came back as homework, the commonest first.
    pub wrong_moves: Vec<String>,
}

/// What there is to put on the next sheet of some pupils.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NextSheet {
    /// The puzzles that are due for any of them, the longest due first.
    pub due: Vec<Puzzle>,
    /// The given puzzles that any of them has not tried.
    pub new: Vec<Puzzle>,
    /// How many attempts they have made in all.
    pub attempts: usize,
}

impl History {
    /// The puzzles that any profile failed, those that most failed first.
    pub fn hard_puzzles(&self) -> Result<Vec<HardPuzzle>, HistoryError> {
        let mut hard = hard_puzzles(&self.rows()).map_err(failure)?;
        hard.sort_by_key(|it| (Reverse(it.failed_by.len()), it.tried_by, it.puzzle.id()));
        Ok(hard)
    }

    /// Sorts puzzles out for these profiles. A due puzzle is taken from `given` if it is there.
    pub fn next_sheet(
        &self,
        profiles: &[String],
        given: Vec<Puzzle>,
        now: SystemTime,
    ) -> Result<NextSheet, HistoryError> {
        let (mut due, mut tried, mut attempts) = (Vec::<(i64, Puzzle)>::new(), Vec::new(), 0);
        for profile in profiles {
            let rows = Rows { db: &self.connection, profile };
            let query = "SELECT puzzle, due FROM cards WHERE profile = ? AND due <= ?";
            let card = |row: &Row| Ok((row.get(1)?, stored_puzzle(row)?));
            let cards: Vec<_> = rows
                .all(query, params![profile, stamp(now + SHEET_HORIZON)], card)
                .map_err(failure)?;
            due.extend(cards);
            tried.push(rows.tried_ids().map_err(failure)?);
            attempts += rows.attempts().map_err(failure)?.len();
        }
        due.sort_by_key(|(time, puzzle)| (*time, puzzle.id()));
        let (mut due_ids, by_id) =
            (HashSet::new(), BTreeMap::from_iter(given.iter().map(|it| (it.id(), it))));
        let due = due.into_iter().map(|(_, puzzle)| puzzle).filter(|it| due_ids.insert(it.id()));
        let due = due.map(|it| by_id.get(&it.id()).map_or(it, |&full| full.clone())).collect();
        let is_new = |puzzle: &Puzzle| {
            let id = puzzle.id();
            !due_ids.contains(&id) && tried.iter().any(|tried| !tried.contains(&id.to_string()))
        };
        Ok(NextSheet { due, new: given.into_iter().filter(is_new).collect(), attempts })
    }
}

fn hard_puzzles(rows: &Rows) -> rusqlite::Result<Vec<HardPuzzle>> {
    let first_attempts = match has_homework(rows.db)? {
        true => {
            "SELECT profile, outcome = 'failed', coalesce(wrong_moves, '')
                 FROM attempts LEFT JOIN homework ON attempt = id"
        }
        false => "SELECT profile, outcome = 'failed', '' FROM attempts",
    };
    let first_attempts =
        format!("{first_attempts} WHERE puzzle_id = ? AND occasion = 'new' ORDER BY 1");
    // Of several copies, the longest is the one that names its game.
    let cards = "SELECT puzzle, max(length(puzzle)) FROM cards GROUP BY puzzle_id";
    let mut hard = Vec::new();
    for puzzle in rows.all::<_, Vec<_>>(cards, [], stored_puzzle)? {
        let attempts: Vec<(String, bool, String)> =
            rows.all(&first_attempts, [puzzle.id().to_string()], |row| row.try_into())?;
        let mut counts = BTreeMap::<&str, u32>::new();
        for name in attempts.iter().flat_map(|(_, _, wrong)| wrong.split_whitespace()) {
            *counts.entry(name).or_default() += 1;
        }
        let mut wrong_moves: Vec<String> = counts.keys().map(|&name| name.to_owned()).collect();
        wrong_moves.sort_by_key(|name| Reverse(counts[name.as_str()]));
        let failed_by = attempts.iter().filter(|it| it.1).map(|it| it.0.clone()).collect();
        hard.push(HardPuzzle { puzzle, tried_by: attempts.len() as u32, failed_by, wrong_moves });
    }
    hard.retain(|it| !it.failed_by.is_empty());
    Ok(hard)
}
