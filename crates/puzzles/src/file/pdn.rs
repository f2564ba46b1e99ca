//! Puzzles as PDN: the solution is the main line, and the alternatives are its variations.

use damier_pdn::{
    Conventions, Game, GameResult, Line, Locator, Note, Place, ReadOptions, Severity,
};
use damier_rules::{Move, Position, Variant};

use super::{
    FileError, PuzzleFile, RowError,
    record::{COLUMNS, Record, fields},
};
use crate::{
    Claim, Kind, LineError, Objective, Problem, Puzzle,
    line::after,
    puzzle::{MOST_ALTERNATIVES, MOST_PLIES},
};

const VERSION_TAG: &str = "PuzzleVersion";

/// The tag of each column that PDN has no other place for.
const TAGS: [(&str, &str); 16] = [
    ("event", "Event"),
    ("white", "White"),
    ("black", "Black"),
    ("id", "PuzzleId"),
    ("goal", "PuzzleGoal"),
    ("themes", "PuzzleThemes"),
    ("difficulty", "PuzzleDifficulty"),
    ("kind", "PuzzleKind"),
    ("file", "PuzzleFile"),
    ("game", "PuzzleGame"),
    ("ply", "PuzzlePly"),
    ("lead_in", "PuzzleLeadIn"),
    ("game_move", "PuzzleGameMove"),
    ("version", VERSION_TAG),
    ("reason", "PuzzleReason"),
    ("refutation", "PuzzleRefutation"),
];

pub(super) fn game_of(puzzle: &Puzzle) -> Game {
    let mut game = Game::from_line(line_of(puzzle));
    for (column, field) in COLUMNS.into_iter().zip(fields(puzzle)) {
        let (tag, value) = (TAGS.iter().find(|&&(name, _)| name == column), field.into_text());
        if let Some((_, tag)) = tag.filter(|_| !value.is_empty()) {
            game.tags.set(tag, &value);
        }
    }
    if !puzzle.source.date.is_empty() {
        let parts = puzzle.source.date.split('-').chain(["??"; 2]).take(3);
        game.tags.set("Date", &parts.collect::<Vec<_>>().join("."));
    }
    game.result = match puzzle.objective() {
        Objective::Win => GameResult::Win(puzzle.solver()),
        Objective::Draw if puzzle.source.kind == Some(Kind::Study) => GameResult::Draw,
        _ => GameResult::Unknown,
    };
    game
}

fn line_of(puzzle: &Puzzle) -> Line {
    let (start, solution) = (puzzle.position(), puzzle.solution());
    let mut line = Line::with_moves(*start, solution.to_vec());
    line.annotate(0, Note::Comment(format!("{}.", puzzle.task())));
    for other in puzzle.alternatives() {
        let shared = solution.iter().zip(other).take_while(|(a, b)| a == b).count();
        // A variation replaces a move, so it must keep one of each line.
        let shared = shared.min(solution.len().min(other.len()) - 1);
        let rest = Line::with_moves(after(start, &other[..shared]), other[shared..].to_vec());
        line.annotate(shared + 1, Note::Variation(rest.into()));
    }
    line
}

pub(super) fn read(text: &str, variant: Option<Variant>) -> Result<PuzzleFile, FileError> {
    let mut options = ReadOptions::default();
    options.variant = variant;
    let conventions = Conventions::infer(text, &options).map_err(|_| FileError::NotPuzzles)?;
    let (mut file, mut locator) = (PuzzleFile::default(), Locator::new(text, Place::START));
    for record in damier_pdn::read_part(text, &options, conventions) {
        file.inferred = file.inferred.or(record.variant().filter(|_| record.is_variant_inferred));
        // An error in a variation counts too: it may have cost an accepted line.
        let error = record.findings.iter().find(|found| found.severity == Severity::Error);
        let (offset, read) = match (error, record.game()) {
            (Some(error), _) => (error.span.start, Err(RowError::Pdn(error.message.to_string()))),
            (None, Some(game)) => (record.span.start, puzzle_of(game)),
            (None, None) => (record.span.start, Err(RowError::Missing("solution"))),
        };
        let added = file.add(locator.place(offset).line as u64, read);
        added.map_err(|error| if holds_only_games(&file) { FileError::Games } else { error })?;
    }
    if holds_only_games(&file) { Err(FileError::Games) } else { Ok(file) }
}

fn holds_only_games(file: &PuzzleFile) -> bool {
    file.puzzles.is_empty() && file.bad_rows.iter().any(|row| row.cause == RowError::NoSetup)
}

fn puzzle_of(game: &Game) -> Result<Puzzle, RowError> {
    let mut record = Record::default();
    for (column, tag) in TAGS {
        record.set(column, game.tags.get(tag).unwrap_or_default());
    }
    record.set("date", &game.tags.date().map(|date| date.to_string()).unwrap_or_default());
    record.check_version()?;
    if !game.has_setup() {
        return Err(RowError::NoSetup);
    }
    let (mut start, mut solution) = (game.line.start(), unbroken_moves(&game.line));
    if game.result == GameResult::Win(!start.turn()) && !solution.is_empty() {
        // The loser moves first, and the puzzle starts after that move.
        record.set("lead_in", &start.line_name(&solution[..1]));
        start = start.play(solution.remove(0));
    }
    if solution.is_empty() {
        return Err(RowError::Missing("solution"));
    }
    if solution.len() > MOST_PLIES {
        return Err(RowError::Solution(LineError::TooLong));
    }
    let mut lines = vec![solution];
    // Other people's variations are as likely to be tries that fail.
    if game.tags.get(VERSION_TAG).is_some() && start == game.line.start() {
        collect_alternatives(&game.line, &[], &mut lines).map_err(RowError::Alternative)?;
    }
    let goal = record.name("goal")?.or(match game.result {
        GameResult::Win(_) => Some(Objective::Win),
        GameResult::Draw => Some(Objective::Draw),
        _ => None,
    });
    record.describe(Puzzle::from_lines(start, lines, goal))
}

/// Adds each variation of `line` that is not marked as bad to the solution in `lines`.
fn collect_alternatives(
    line: &Line,
    before: &[Move],
    lines: &mut Vec<Vec<Move>>,
) -> Result<(), LineError> {
    let moves = unbroken_moves(line);
    for shared in 0..moves.len() {
        for note in line.notes(shared + 1) {
            if let Note::Variation(other) = note
                && !other.strength(1).is_some_and(|strength| strength.starts_with('?'))
                && !other.moves().is_empty()
            {
                let before = [before, &moves[..shared]].concat();
                let whole = [&before[..], &unbroken_moves(other)].concat();
                if whole.len() > MOST_PLIES {
                    return Err(LineError::TooLong);
                } else if lines.len() > MOST_ALTERNATIVES {
                    return Err(LineError::TooManyAlternatives);
                }
                lines.push(whole);
                collect_alternatives(other, &before, lines)?;
            }
        }
    }
    Ok(())
}

/// The moves of a line up to the first setup within it.
fn unbroken_moves(line: &Line) -> Vec<Move> {
    let follow = |expected: &mut Position, ply: damier_pdn::Ply| {
        let is_next = ply.position == *expected;
        *expected = ply.position.play(ply.played);
        is_next.then_some(ply.played)
    };
    line.plies().scan(line.start(), follow).collect()
}

impl Problem {
    /// What a PDN game claims: its result, with its main line as the solution. Without a result
    /// the side to move is to win, and without moves either there is no claim.
    ///
    /// # Errors
    /// If the game starts from the opening position, or has a puzzle's tags with bad values.
    pub fn from_game(game: &Game) -> Result<Option<Problem>, RowError> {
        if !game.has_setup() {
            return Err(RowError::NoSetup);
        }
        if game.tags.get(VERSION_TAG).is_some() {
            return Ok(Some(Problem::from(&puzzle_of(game)?)));
        }
        let (position, solution) = (game.line.start(), unbroken_moves(&game.line));
        let (solver, claim) = match game.result {
            GameResult::Win(side) => (side, Claim::Win),
            GameResult::Draw => (position.turn(), Claim::Draw),
            _ if solution.is_empty() => return Ok(None),
            _ => (position.turn(), Claim::Win),
        };
        Ok(Some(Problem { position, solver, claim, solution, alternatives: vec![] }))
    }
}
