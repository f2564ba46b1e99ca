//! A position, what is to be achieved in it, and the lines that achieve it.

use damier_rules::{Move, MoveError, Position, Side, Variant};

use crate::{
    Difficulty, GameError, Goal, Objective, PuzzleId, Source, Theme, line::Play,
    material::MaterialValue, names::excerpt, theme,
};

/// Far above any real puzzle. Worksheets and checks search at every move of every line.
pub(crate) const MOST_PLIES: usize = 500;
pub(crate) const MOST_ALTERNATIVES: usize = 200;

/// Why text is no line of play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// There is no move in it.
    #[error("it has no moves")]
    Empty,
    /// It is longer than a puzzle may be.
    #[error("it has more than {MOST_PLIES} plies")]
    TooLong,
    /// There are more alternatives than a puzzle may have.
    #[error("a puzzle may have {MOST_ALTERNATIVES} alternatives at most")]
    TooManyAlternatives,
    /// One of its moves cannot be played.
    #[error("move {number}, {text:?}: {cause}")]
    BadMove {
        /// The move's place in the line, from 1.
        number: usize,
        /// The move as written.
        text: String,
        /// What is wrong with it.
        cause: MoveError,
    },
}

/// A puzzle. Its solution and alternatives are legal and not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    /// The solution, then the alternatives.
    lines: Vec<Vec<Move>>,
    goal: Objective,
    pub(crate) themes: Vec<Theme>,
    pub(crate) difficulty: Difficulty,
    pub(crate) game_error: Option<GameError>,
    /// Where it comes from.
    pub source: Source,
}

impl Puzzle {
    /// A puzzle from both sides' moves separated by spaces, with alternatives after `|`. Its goal,
    /// themes and difficulty are worked out from the moves. Nothing is proved.
    ///
    /// # Errors
    /// If a line is empty, holds a move that cannot be played or has more than 500 plies, or if
    /// there are more than 200 alternatives.
    pub fn parse(position: Position, lines: &str) -> Result<Puzzle, LineError> {
        let mut texts = lines.split('|');
        let mut lines = vec![parse_line(&position, texts.next().unwrap_or(""))?];
        lines.extend(parse_alternatives(&position, texts)?);
        Ok(Puzzle::from_lines(position, lines, None))
    }

    /// `lines` holds the solution and then the alternatives, all legal and none empty.
    pub(crate) fn from_lines(
        position: Position,
        lines: Vec<Vec<Move>>,
        goal: Option<Objective>,
    ) -> Puzzle {
        let play = Play::new(&position, &lines[0]);
        let goal = goal.unwrap_or_else(|| apparent_goal(&play));
        let difficulty = match goal {
            Objective::Avoid => Difficulty::of_avoiding(&position, lines.len(), 0),
            _ => Difficulty::estimate(&play, None),
        };
        let (themes, source) = (theme::of(&play, goal), Source::default());
        Puzzle { position, lines, goal, themes, difficulty, game_error: None, source }
    }

    /// The stable id, which comes from the position.
    pub fn id(&self) -> PuzzleId {
        PuzzleId::of(&self.position)
    }

    /// The position, with the solver to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The rules that apply.
    pub fn variant(&self) -> Variant {
        self.position.variant()
    }

    /// The side that is to find the solution.
    pub fn solver(&self) -> Side {
        self.position.turn()
    }

    /// Both sides' moves, with the toughest defence.
    pub fn solution(&self) -> &[Move] {
        &self.lines[0]
    }

    /// The other accepted lines, each in full.
    pub fn alternatives(&self) -> &[Vec<Move>] {
        &self.lines[1..]
    }

    /// Every accepted line: the solution, then the alternatives.
    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// What the solver is to achieve.
    pub fn objective(&self) -> Objective {
        self.goal
    }

    /// The [`Goal`] that comes closest to the objective.
    #[deprecated = "use `objective`, whose type can grow"]
    pub fn goal(&self) -> Goal {
        self.goal.nearest_goal()
    }

    /// The task as a sentence without its full stop: "White to move and win material".
    pub fn task(&self) -> String {
        format!("{} to move and {}", self.solver().title(), self.goal.task())
    }

    /// The themes of the solution.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The theme that tells most about the solution.
    pub fn main_theme(&self) -> Option<Theme> {
        theme::MOST_TELLING.into_iter().find(|theme| self.themes.contains(theme))
    }

    /// Where any of several moves will do, those that a line does not start with.
    pub fn other_ways(&self, line: &[Move]) -> Vec<Move> {
        let firsts = self.lines.iter().map(|it| it[0]).filter(|_| self.goal == Objective::Avoid);
        firsts.filter(|first| line.first() != Some(first)).collect()
    }

    /// How hard it is likely to be.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// What went wrong in this position in a game, if the puzzle was made of that.
    pub fn game_error(&self) -> Option<&GameError> {
        self.game_error.as_ref()
    }

    /// How often the solver has a choice of moves in the solution.
    pub fn decisions(&self) -> usize {
        self.play().decisions()
    }

    pub(crate) fn play(&self) -> Play {
        Play::new(&self.position, self.solution())
    }
}

fn apparent_goal(play: &Play) -> Objective {
    let end = play.end();
    let is_over = end.turn() != play.solver && !end.can_move();
    if !is_over && play.captured() > MaterialValue::NOTHING {
        Objective::Material
    } else {
        Objective::Win
    }
}

pub(crate) fn parse_alternatives<'a>(
    start: &Position,
    texts: impl Iterator<Item = &'a str>,
) -> Result<Vec<Vec<Move>>, LineError> {
    let parse = |(index, text)| match index {
        MOST_ALTERNATIVES.. => Err(LineError::TooManyAlternatives),
        _ => parse_line(start, text),
    };
    texts.enumerate().map(parse).collect()
}

/// Reads moves separated by spaces. Move numbers among them are passed over.
pub(crate) fn parse_line(start: &Position, text: &str) -> Result<Vec<Move>, LineError> {
    let mut position = *start;
    let mut line = Vec::new();
    let words = text.split_whitespace().filter_map(|word| word.rsplit('.').next());
    for word in words.filter(|word| !word.is_empty()) {
        if line.len() == MOST_PLIES {
            return Err(LineError::TooLong);
        }
        let played = position.parse_move(word).map_err(|cause| LineError::BadMove {
            number: line.len() + 1,
            text: excerpt(word),
            cause,
        })?;
        position = position.play(played);
        line.push(played);
    }
    if line.is_empty() { Err(LineError::Empty) } else { Ok(line) }
}
