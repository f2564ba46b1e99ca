//! All that the tables say of one position.

use damier_rules::{Draw, Game, Move, Outcome, Position};
use damier_tablebase::{Error, Tablebases, Value};

pub struct Answer {
    pub value: Value,
    /// Best first.
    pub moves: Vec<(Move, Value)>,
    /// Empty unless it was asked for.
    pub line: Vec<Move>,
    /// The first draw rule that would end the line, and after how many plies.
    pub draw: Option<(usize, Draw)>,
}

impl Answer {
    /// `None` if a table is missing.
    pub fn look_up(
        tables: &Tablebases,
        position: &Position,
        with_line: bool,
    ) -> Result<Option<Answer>, Error> {
        let Some(value) = tables.value(position)? else { return Ok(None) };
        let Some(moves) = tables.moves(position)? else { return Ok(None) };
        let line = if with_line { tables.best_line(position)? } else { Some(Vec::new()) };
        Ok(line.map(|line| Answer { value, moves, draw: first_draw(position, &line), line }))
    }
}

/// Counts from the position, since a FEN does not say what came before.
fn first_draw(position: &Position, line: &[Move]) -> Option<(usize, Draw)> {
    let mut game = Game::new(*position);
    line.iter().find_map(|&played| {
        game.play(played);
        match game.outcome()? {
            Outcome::Draw(draw) => Some((game.moves().len(), draw)),
            Outcome::Win(_) => None,
        }
    })
}
