//! A line of play with its annotations.

use damier_rules::{Move, Position};

/// Legal moves from a position, with notes among them. Variations make it a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    pub(crate) end: Position,
    pub(crate) moves: Vec<Move>,
    /// Each with the number of moves before it, in order.
    pub(crate) notes: Vec<(usize, Note)>,
}

/// Something written after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// `!`, `?`, `!?`, `(?)` and the like.
    Strength(String),
    /// A numeric annotation glyph: `$7`.
    Nag(u32),
    /// Text without its braces, commands such as `[%clk 1:29:46]` included.
    Comment(String),
    /// A line that could have been played instead. It starts in the position before the move.
    Variation(Box<Line>),
    /// A new position, from which play goes on.
    Setup(Position),
}

impl Note {
    /// The words of the comments among some notes, one space apart and without commands.
    pub fn prose<'a>(notes: impl Iterator<Item = &'a Note>) -> String {
        let prose = notes.flat_map(|note| {
            let mut parts = note.comment().split("[%");
            parts.next().into_iter().chain(parts.map(|it| it.split_once(']').map_or(it, |it| it.1)))
        });
        prose.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    fn comment(&self) -> &str {
        if let Note::Comment(text) = self { text } else { "" }
    }
}

/// A move and the position in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub played: Move,
}

impl Line {
    /// A line without moves.
    pub fn new(start: Position) -> Line {
        Line::with_moves(start, Vec::new())
    }

    /// A line of legal moves.
    pub fn with_moves(start: Position, moves: Vec<Move>) -> Line {
        let end = moves.iter().fold(start, |position, &played| position.play(played));
        Line { start, end, moves, notes: Vec::new() }
    }

    /// The words of a move's comments, without commands such as `[%clk 1:29:46]`.
    pub fn prose(&self, ply: usize) -> String {
        Note::prose(self.notes(ply))
    }

    /// What follows the name in a move's command, such as `1:29:46` for `clk`.
    pub fn command(&self, ply: usize, name: &str) -> Option<&str> {
        let commands = self.notes(ply).flat_map(|note| note.comment().split("[%").skip(1));
        let mut parts =
            commands.filter_map(|it| it.split_once(']')?.0.split_once(char::is_whitespace));
        parts.find(|&(found, _)| found == name).map(|(_, value)| value.trim())
    }

    /// Adds a legal move at the end.
    pub fn push(&mut self, played: Move) {
        self.moves.push(played);
        self.end = self.end.play(played);
    }

    /// Adds a note to move `ply`, counted from 1, after those it has. Ply 0 is before the first
    /// move. A strength replaces the one the move had.
    pub fn annotate(&mut self, ply: usize, note: Note) {
        let ply = ply.min(self.moves.len());
        let end = self.notes.partition_point(|&(at, _)| at <= ply);
        match note {
            Note::Strength(_) => {
                let first = self.notes.partition_point(|&(at, _)| at < ply);
                let replaced = usize::from(self.strength(ply).is_some());
                self.notes.splice(first..first + replaced, [(ply, note)]);
            }
            Note::Setup(_) => {
                self.notes.insert(end, (ply, note));
                self.end = self.positions().last().unwrap_or(self.start);
            }
            _ => self.notes.insert(end, (ply, note)),
        }
    }

    /// The notes of move `ply`, counted from 1. Ply 0 is before the first move.
    pub fn notes(&self, ply: usize) -> impl Iterator<Item = &Note> {
        let later = &self.notes[self.notes.partition_point(|&(at, _)| at < ply)..];
        later.iter().take_while(move |&&(at, _)| at == ply).map(|(_, note)| note)
    }

    /// The strength of move `ply`, counted from 1.
    pub fn strength(&self, ply: usize) -> Option<&str> {
        match self.notes(ply).next()? {
            Note::Strength(strength) => Some(strength),
            _ => None,
        }
    }

    /// The number of notes, with those inside variations and the variations' moves.
    pub fn annotation_size(&self) -> usize {
        let size = |(_, note): &(usize, Note)| match note {
            Note::Variation(line) => 1 + line.moves.len() + line.annotation_size(),
            _ => 1,
        };
        self.notes.iter().map(size).sum()
    }

    /// The first position.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The moves. A [`Note::Setup`] may come between two, so replay them with [`Line::plies`].
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The positions that are set up after the start.
    pub fn setups(&self) -> impl Iterator<Item = Position> {
        self.placed_setups().map(|(_, position)| position)
    }

    fn placed_setups(&self) -> impl Iterator<Item = (usize, Position)> {
        self.notes.iter().filter_map(|(ply, note)| match note {
            Note::Setup(position) => Some((*ply, *position)),
            _ => None,
        })
    }

    /// The position before each move, then the last one.
    #[inline]
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut setups = self.placed_setups();
        let mut next_setup = setups.next();
        let mut position = self.start;
        (0..self.moves.len() + 1).map(move |ply| {
            while let Some((_, setup)) = next_setup.filter(|&(at, _)| at == ply) {
                (position, next_setup) = (setup, setups.next());
            }
            let before = position;
            if let Some(&played) = self.moves.get(ply) {
                position = before.play(played);
            }
            before
        })
    }

    /// Each move with the position before it.
    #[inline]
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        self.positions().zip(&self.moves).map(|(position, &played)| Ply { position, played })
    }

    /// The last position.
    pub fn end(&self) -> Position {
        self.end
    }
}
