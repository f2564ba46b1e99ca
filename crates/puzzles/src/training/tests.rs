use std::time::{Duration, SystemTime};

use damier_engine::Engine;
use damier_rules::{Position, Variant};
use tempfile::TempDir;

use super::*;
use crate::{Attempt, Difficulty, Puzzle};

const MINUTE: Duration = Duration::from_secs(60);

fn puzzle(fen: &str, lines: &str) -> Puzzle {
    Puzzle::parse(Position::from_fen(Variant::Brazilian, fen).unwrap(), lines).unwrap()
}

/// One shot, made another puzzle by a spare man.
fn rung(spare: &str, difficulty: u16) -> Puzzle {
    let mut rung = puzzle(&format!("W:We3,f2,g1:Bc5,g5,{spare}"), "e3-f4 g5xe3 f2xb6");
    rung.difficulty = Difficulty(difficulty);
    rung
}

fn ladder() -> Vec<Puzzle> {
    vec![rung("b8", 600), rung("d8", 900), rung("f8", 1200), rung("h8", 1500)]
}

fn open(folder: &TempDir, profile: &str) -> History {
    History::open(&folder.path().join("history"), profile).unwrap()
}

#[test]
fn new_puzzles_follow_the_rating() {
    for (outcome, second) in [(Outcome::Solved, 1200), (Outcome::Failed, 600)] {
        let (folder, now) = (TempDir::new().unwrap(), SystemTime::now());
        let mut history = open(&folder, "a");
        let mut course = Course::new(ladder()).with_seed(1);
        let first = course.next(&history, now).unwrap().unwrap();
        assert_eq!(first.puzzle.difficulty(), Difficulty(900));
        history.record(&first, outcome, MINUTE, now).unwrap();
        let harder = Task { puzzle: rung("g7", 1050), occasion: Occasion::New };
        history.record(&harder, outcome, MINUTE, now).unwrap();
        assert_eq!(
            course.next(&history, now).unwrap().unwrap().puzzle.difficulty(),
            Difficulty(second)
        );
    }
}

#[test]
fn only_a_missed_puzzle_comes_back_and_as_an_unrated_review() {
    let (folder, now) = (TempDir::new().unwrap(), SystemTime::now());
    let mut history = open(&folder, "a");
    let mut course = Course::new(ladder()).with_order(Order::AsGiven);
    for outcome in [Outcome::Solved, Outcome::Failed, Outcome::Solved, Outcome::Solved] {
        let task = course.next(&history, now).unwrap().unwrap();
        history.record(&task, outcome, MINUTE, now).unwrap();
    }
    assert!(course.next(&history, now + MINUTE).unwrap().is_none());

    let mut history = open(&folder, "a");
    let stored = history.scheduled_puzzles(Variant::Brazilian).unwrap();
    assert_eq!(stored, ladder()[1..2]);
    let (mut course, later) = (Course::new(stored), now + 11 * MINUTE);
    let review = course.next(&history, later).unwrap().unwrap();
    assert_eq!(review.occasion, Occasion::Review);
    let effect = history.record(&review, Outcome::Solved, MINUTE, later).unwrap();
    assert_eq!(effect.before, effect.after);
    assert!(course.next(&history, later).unwrap().is_none());
}

#[test]
fn profiles_are_apart_whatever_their_names() {
    let folder = TempDir::new().unwrap();
    let name = "'; DROP TABLE attempts; --";
    let task = Task { puzzle: ladder().remove(0), occasion: Occasion::New };
    open(&folder, name).record(&task, Outcome::Failed, MINUTE, SystemTime::now()).unwrap();
    assert_eq!(open(&folder, name).records().unwrap()[0].outcome, Outcome::Failed);
    assert!(open(&folder, "b").records().unwrap().is_empty());
    assert_eq!(open(&folder, "b").profiles().unwrap(), [name]);
}

#[test]
fn trainers_at_once_lose_no_attempt_and_rate_a_puzzle_once() {
    let folder = TempDir::new().unwrap();
    let train = || {
        let mut history = open(&folder, "a");
        for puzzle in ladder() {
            let task = Task { puzzle, occasion: Occasion::New };
            history.record(&task, Outcome::Failed, MINUTE, SystemTime::now()).unwrap();
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(train))));
    let history = open(&folder, "a");
    assert_eq!(history.records().unwrap().len(), 16);
    assert_eq!(history.rating(Variant::Brazilian).unwrap().puzzles, 4);
}

#[test]
fn other_files_are_refused() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("history");
    let refusal = |change: &str| {
        rusqlite::Connection::open(&path).unwrap().execute_batch(change).unwrap();
        History::open(&path, "a").unwrap_err()
    };
    open(&folder, "a");
    assert!(matches!(refusal("PRAGMA user_version = 3"), HistoryError::Later(3)));
    assert!(matches!(refusal("PRAGMA application_id = 0"), HistoryError::Foreign));
    std::fs::write(&path, "some text that is no database").unwrap();
    assert!(History::open(&path, "a").unwrap_err().to_string().contains("not a database"));
}

fn fail(history: &mut History, puzzle: Puzzle, now: SystemTime) -> Result<Effect, HistoryError> {
    history.record(&Task { puzzle, occasion: Occasion::New }, Outcome::Failed, MINUTE, now)
}

#[test]
fn a_full_disk_stores_no_half_of_an_attempt_and_loses_no_earlier_one() {
    let (folder, now) = (TempDir::new().unwrap(), SystemTime::now());
    let mut history = open(&folder, "a");
    fail(&mut history, rung("b8", 600), now).unwrap();
    // The file may not grow, and the card of this puzzle needs it to.
    history.connection.execute_batch("PRAGMA max_page_count = 1").unwrap();
    let mut large = rung("d8", 900);
    large.source.event = "x".repeat(2 << 20);
    let error = fail(&mut history, large.clone(), now).unwrap_err();
    assert!(error.to_string().contains("disk is full"), "{error}");

    let mut history = open(&folder, "a");
    assert_eq!(history.records().unwrap().len(), 1);
    fail(&mut history, large.clone(), now).unwrap();
    assert!(history.scheduled_puzzles(Variant::Brazilian).unwrap().contains(&large));
}

#[test]
fn a_history_is_read_without_the_right_to_write() {
    let folder = TempDir::new().unwrap();
    let mut writer = open(&folder, "a");
    fail(&mut writer, rung("b8", 600), SystemTime::now()).unwrap();
    writer.connection.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(open(&folder, "a").records().unwrap().len(), 1);
}

#[test]
fn impossible_values_are_named_as_damage() {
    for change in [
        "cards SET reviews = 2147483647",
        "cards SET stability = -1",
        "cards SET difficulty = 9e999",
        "cards SET puzzle = '{'",
        "attempts SET outcome = 'won'",
    ] {
        let (folder, now) = (TempDir::new().unwrap(), SystemTime::now());
        let mut history = open(&folder, "a");
        fail(&mut history, rung("b8", 600), now).unwrap();
        history.connection.execute_batch(&format!("UPDATE {change}")).unwrap();
        let read = history.records().and(history.scheduled_puzzles(Variant::Brazilian));
        let result = read.and_then(|_| fail(&mut history, rung("b8", 600), now));
        assert!(matches!(result, Err(HistoryError::Damaged(_))), "{change}: {result:?}");
    }
}

#[test]
fn a_clock_beyond_every_calendar_stores_its_attempt() {
    let folder = TempDir::new().unwrap();
    let (mut history, mut now) = (open(&folder, "a"), SystemTime::now());
    while let Some(later) = now.checked_add(now.duration_since(SystemTime::UNIX_EPOCH).unwrap()) {
        now = later;
    }
    fail(&mut history, rung("b8", 600), now).unwrap();
    assert_eq!(history.records().unwrap().len(), 1);
}

fn answer_to(puzzle: &Puzzle, tried: &str) -> Answer {
    let tried = puzzle.position().parse_move(tried).unwrap();
    answer(&mut Engine::new(Variant::Brazilian), puzzle, &Attempt::new(puzzle), tried).unwrap()
}

#[test]
fn a_blunder_is_answered_by_the_capture_that_punishes_it() {
    let shot = puzzle("W:We3,f2,g1,a1:Bc5,g5,h8,b8", "e3-f4 g5xe3 f2xb6");
    let Answer::Refuted { line, .. } = answer_to(&shot, "a1-b2") else {
        panic!("it misses the shot")
    };
    assert!(!line.is_empty());

    let quiet = puzzle("W:We3,a1,c1:Bc5,g5,h8", "a1-b2");
    let Answer::Refuted { line, harm } = answer_to(&quiet, "e3-f4") else {
        panic!("it drops a man")
    };
    let after = quiet.position().play(quiet.position().parse_move("e3-f4").unwrap());
    assert_eq!((after.line_name(&line).as_str(), harm), ("g5xe3", Harm::Pieces(1)));
}

#[test]
fn a_win_that_the_puzzle_overlooks_is_not_called_wrong() {
    assert_eq!(answer_to(&puzzle("W:Wa1,c1,e1,g1,e3,g3:Ba7", "e3-d4"), "g3-f4"), Answer::AsGood);
}
