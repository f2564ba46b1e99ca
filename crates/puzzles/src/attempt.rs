//! Following a solver through a puzzle's solution and alternatives.

use damier_rules::{Move, Position};

use crate::Puzzle;

/// What came of a solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// No accepted line has the move. It was not played.
    Wrong,
    /// The move is right, and this defence was played in answer. If the line ends on the defence,
    /// [`Attempt::is_solved`] now holds.
    Reply(Move),
    /// The move is right and ends the puzzle.
    Solved,
}

/// A solver's way through a puzzle so far.
#[derive(Clone, Debug)]
pub struct Attempt {
    position: Position,
    played: Vec<Move>,
    /// The accepted lines that begin with `played`. There is always one.
    lines: Vec<Vec<Move>>,
}

impl Attempt {
    /// An attempt in which nothing has been played.
    pub fn new(puzzle: &Puzzle) -> Attempt {
        Attempt { position: *puzzle.position(), played: vec![], lines: puzzle.lines().to_vec() }
    }

    /// The position now. Until the puzzle is solved, the solver is to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves so far.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// Both sides' moves from here to the end. The first is the one to hint at.
    pub fn remaining(&self) -> &[Move] {
        &self.lines[0][self.played.len()..]
    }

    /// Whether an accepted line has been played to its end.
    pub fn is_solved(&self) -> bool {
        self.remaining().is_empty()
    }

    /// Whether a move would be accepted now.
    pub fn accepts(&self, tried: Move) -> bool {
        self.lines.iter().any(|line| line.get(self.played.len()) == Some(&tried))
    }

    /// Plays the solver's move if it is accepted, and then the defence.
    pub fn play(&mut self, tried: Move) -> Progress {
        if !self.accepts(tried) {
            return Progress::Wrong;
        }
        self.advance(tried);
        let Some(&reply) = self.remaining().first() else { return Progress::Solved };
        self.advance(reply);
        Progress::Reply(reply)
    }

    fn advance(&mut self, played: Move) {
        self.lines.retain(|line| line.get(self.played.len()) == Some(&played));
        self.played.push(played);
        self.position = self.position.play(played);
    }
}
