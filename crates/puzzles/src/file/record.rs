//! A puzzle as named text fields, which every file format is made of.

use std::{collections::HashMap, str::FromStr};

use damier_engine::review::Reason;
use damier_rules::{Position, Variant};

use super::{FORMAT_VERSION, RowError};
use crate::{
    Difficulty, GameError, Objective, Puzzle, Source, Theme, UnknownName,
    names::{self, excerpt},
    puzzle::{parse_alternatives, parse_line},
};

/// The columns of CSV and the keys of JSON, in the order of [`fields`].
pub(super) const COLUMNS: [&str; 22] = [
    "id",
    "variant",
    "fen",
    "solution",
    "alternatives",
    "goal",
    "themes",
    "difficulty",
    "white",
    "black",
    "file",
    "game",
    "ply",
    "kind",
    "decisions",
    "lead_in",
    "game_move",
    "event",
    "date",
    "version",
    "reason",
    "refutation",
];

/// What people, spreadsheets and statistics programs put in a cell that has no value.
const NO_VALUE: [&str; 10] = ["-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none"];

/// The value of one column.
pub(super) enum Field {
    Text(String),
    Number(Option<u64>),
    /// Texts, and what separates them where a format has no lists.
    List(Vec<String>, &'static str),
}

impl Field {
    pub fn into_text(self) -> String {
        match self {
            Field::Text(text) => text,
            Field::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
            Field::List(items, separator) => items.join(separator),
        }
    }
}

pub(super) fn fields(puzzle: &Puzzle) -> [Field; COLUMNS.len()] {
    let (position, source) = (puzzle.position(), &puzzle.source);
    let text = |text: &str| Field::Text(text.to_owned());
    let alternatives = puzzle.alternatives().iter().map(|line| position.line_name(line));
    let error = puzzle.game_error();
    let refutation = error.map(|error| position.play(error.played).line_name(&error.refutation));
    [
        Field::Text(puzzle.id().to_string()),
        text(puzzle.variant().name()),
        Field::Text(position.fen()),
        Field::Text(position.line_name(puzzle.solution())),
        Field::List(alternatives.collect(), "|"),
        text(puzzle.objective().name()),
        Field::List(puzzle.themes().iter().map(Theme::to_string).collect(), " "),
        Field::Number(Some(puzzle.difficulty().0.into())),
        text(&source.white),
        text(&source.black),
        text(&source.file),
        Field::Number(source.game),
        Field::Number(source.ply),
        text(source.kind.map_or("", |kind| kind.name())),
        Field::Number(Some(puzzle.decisions() as u64)),
        text(&source.lead_in),
        text(&source.game_move),
        text(&source.event),
        text(&source.date),
        Field::Number(Some(if puzzle.objective() == Objective::Avoid { 2 } else { 1 })),
        text(error.map_or("", |error| error.reason.name())),
        Field::Text(refutation.unwrap_or_default()),
    ]
}

/// The fields that were read for one puzzle.
#[derive(Default)]
pub(super) struct Record(HashMap<&'static str, String>);

/// The column that a heading means, whatever its letter case and spacing.
pub(super) fn column_named(heading: &str) -> Option<&'static str> {
    let name = heading.trim().to_lowercase().replace([' ', '-'], "_");
    COLUMNS.into_iter().find(|&column| column == name)
}

impl Record {
    pub fn set(&mut self, column: &'static str, value: &str) {
        self.0.insert(column, value.trim().to_owned());
    }

    /// The puzzle, with `variant` standing in for a variant that the record does not name.
    pub fn puzzle(&self, variant: Option<Variant>) -> Result<Puzzle, RowError> {
        self.check_version()?;
        let variant = match self.value("variant") {
            "" => variant.ok_or(RowError::NoVariant)?,
            name => excerpt(name).parse()?,
        };
        let position = Position::from_fen(variant, self.required("fen")?)?;
        let solution = self.required("solution")?;
        let explain = |cause| match is_date_or_number(solution) {
            true => RowError::SolutionAsDate(excerpt(solution)),
            false => RowError::Solution(cause),
        };
        let mut lines = vec![parse_line(&position, solution).map_err(explain)?];
        let others = self.value("alternatives").split('|').filter(|line| !line.trim().is_empty());
        lines.extend(parse_alternatives(&position, others).map_err(RowError::Alternative)?);
        self.describe(Puzzle::from_lines(position, lines, self.name("goal")?))
    }

    pub fn check_version(&self) -> Result<(), RowError> {
        match self.number("version")? {
            Some(version) if version > FORMAT_VERSION => Err(RowError::NewerVersion(version)),
            _ => Ok(()),
        }
    }

    /// Adds the stated themes, difficulty, error and source.
    pub fn describe(&self, mut puzzle: Puzzle) -> Result<Puzzle, RowError> {
        if !self.value("themes").is_empty() {
            let names = self.value("themes").split([' ', ',', ';', '|']);
            let themes = names.filter(|name| !name.is_empty()).map(Theme::from_str);
            puzzle.themes = themes.collect::<Result<_, _>>()?;
        }
        if let Some(difficulty) = self.number("difficulty")? {
            puzzle.difficulty = Difficulty(difficulty);
        }
        puzzle.game_error = self.game_error(puzzle.position())?;
        let text = |column| self.text(column).to_owned();
        puzzle.source = Source {
            kind: self.name("kind")?,
            white: text("white"),
            black: text("black"),
            event: text("event"),
            date: text("date"),
            file: text("file"),
            game: self.number("game")?,
            ply: self.number("ply")?,
            lead_in: text("lead_in"),
            game_move: text("game_move"),
        };
        Ok(puzzle)
    }

    fn game_error(&self, position: &Position) -> Result<Option<GameError>, RowError> {
        if self.value("reason").is_empty() {
            return Ok(None);
        }
        let reason = names::parse(self.value("reason"), "reason", Reason::ALL, Reason::name)?;
        let moves = format!("{} {}", self.required("game_move")?, self.value("refutation"));
        let line = parse_line(position, &moves).map_err(RowError::GameError)?;
        Ok(Some(GameError { played: line[0], reason, refutation: line[1..].to_vec() }))
    }

    pub fn name<T: FromStr<Err = UnknownName>>(&self, column: &str) -> Result<Option<T>, RowError> {
        Ok(Some(self.value(column)).filter(|text| !text.is_empty()).map(T::from_str).transpose()?)
    }

    fn text(&self, column: &str) -> &str {
        self.0.get(column).map_or("", String::as_str)
    }

    /// The text of a column that holds no free text, or nothing if it only marks a missing value.
    fn value(&self, column: &str) -> &str {
        let text = self.text(column);
        if NO_VALUE.iter().any(|mark| mark.eq_ignore_ascii_case(text)) { "" } else { text }
    }

    fn required(&self, column: &'static str) -> Result<&str, RowError> {
        Some(self.text(column)).filter(|text| !text.is_empty()).ok_or(RowError::Missing(column))
    }

    fn number<T: FromStr>(&self, column: &'static str) -> Result<Option<T>, RowError> {
        let text = self.value(column);
        if text.is_empty() {
            return Ok(None);
        }
        let number = whole_digits(text).and_then(|digits| digits.parse().ok());
        number.map(Some).ok_or_else(|| RowError::NotANumber { column, text: excerpt(text) })
    }
}

/// The digits of a whole number that a spreadsheet has dressed up, as in `1,250` or `1250,00`.
fn whole_digits(text: &str) -> Option<String> {
    let zeros = [".0", ",0", ".00", ",00"];
    let whole = zeros.iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text);
    let mut groups = whole.split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']);
    let first = groups.next()?.to_owned();
    groups.try_fold(first, |digits, group| (group.len() == 3).then(|| digits + group))
}

/// Whether a text is what spreadsheets make of a lone move such as `11-15`: `15-Nov`, `15. Nov`,
/// `11/15/2026`, `15.11.2026`, `2026-11-15`, or the day's number.
fn is_date_or_number(text: &str) -> bool {
    let parts: Vec<_> =
        text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).take(4).collect();
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &str| {
        part.chars().all(char::is_alphabetic) && (3..=5).contains(&part.chars().count())
    };
    match parts[..] {
        [days] => is_number(days) && days.len() == 5,
        [a, b] => is_number(a) && is_month(b) || is_month(a) && is_number(b),
        [a, b, c] => {
            [a, b, c].into_iter().all(is_number)
                && (text.contains('/') || a.len().max(c.len()) == 4)
        }
        _ => false,
    }
}
