//! A puzzle in a few dozen bytes, so that a result can carry it.

use damier_engine::review::Reason;
use damier_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::{
    Difficulty, GameError, Kind, Objective, Puzzle, Theme,
    puzzle::{MOST_ALTERNATIVES, MOST_PLIES},
};

/// A keyword is its place in its list, and a move its place among the sorted legal moves.
#[derive(Serialize, Deserialize)]
pub(super) struct Ticket {
    position: Vec<u8>,
    goal: u8,
    kind: Option<u8>,
    /// A bit for each.
    themes: u64,
    difficulty: u16,
    lines: Vec<Vec<usize>>,
    /// The reason, and the game's move with its refutation.
    game_error: Option<(u8, Vec<usize>)>,
}

impl Ticket {
    pub fn of(puzzle: &Puzzle) -> Ticket {
        let start = puzzle.position();
        let of_error = |error: &GameError| {
            (error.reason as u8, places(start, &[&[error.played][..], &error.refutation].concat()))
        };
        Ticket {
            position: start.to_bytes(),
            goal: puzzle.objective() as u8,
            kind: puzzle.source.kind.map(|kind| kind as u8),
            themes: puzzle.themes().iter().fold(0, |bits, &theme| bits | 1 << theme as u8),
            difficulty: puzzle.difficulty().0,
            lines: puzzle.lines().iter().map(|line| places(start, line)).collect(),
            game_error: puzzle.game_error().map(of_error),
        }
    }

    /// The puzzle again, unless this is none.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let start = Position::from_bytes(&self.position).ok()?;
        start.game_type().to_variant()?;
        let lines: Vec<_> =
            self.lines.iter().map(|line| moves(&start, line)).collect::<Option<_>>()?;
        let goal = *Objective::ALL.get(usize::from(self.goal))?;
        let mut puzzle = (1..=MOST_ALTERNATIVES + 1)
            .contains(&lines.len())
            .then(|| Puzzle::from_lines(start, lines, Some(goal)))?;
        let has = |theme: &Theme| self.themes >> *theme as u8 & 1 == 1;
        puzzle.themes = Theme::ALL.iter().copied().filter(has).collect();
        puzzle.difficulty = Difficulty(self.difficulty);
        puzzle.source.kind = self.kind.and_then(|kind| Kind::ALL.get(usize::from(kind)).copied());
        if let Some((reason, line)) = &self.game_error {
            let (reason, line) = (*Reason::ALL.get(usize::from(*reason))?, moves(&start, line)?);
            puzzle.source.game_move = start.line_name(&line[..1]);
            puzzle.game_error =
                Some(GameError { played: line[0], reason, refutation: line[1..].to_vec() });
        }
        Some(puzzle)
    }
}

fn places(start: &Position, line: &[Move]) -> Vec<usize> {
    let place = |position: &mut Position, played: &Move| {
        let place = position.legal_moves().iter().filter(|&other| other < played).count();
        *position = position.play(*played);
        Some(place)
    };
    line.iter().scan(*start, place).collect()
}

fn moves(start: &Position, places: &[usize]) -> Option<Vec<Move>> {
    let mut position = *start;
    let played = places.iter().map(|&place| {
        let mut legal = position.legal_moves();
        legal.sort_unstable();
        legal.get(place).copied().inspect(|&played| position = position.play(played))
    });
    (1..=MOST_PLIES).contains(&places.len()).then(|| played.collect())?
}
