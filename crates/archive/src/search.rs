//! Listing the games that pass a filter.

use damier_output::{Cell, Row, row};
use damier_pdn::Game;

use crate::{Error, Found, GameId, GameReader, Origin, ReadSummary};

/// A game that passed the filter.
#[derive(Debug)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// Where it is.
    pub origin: Origin<'a>,
    /// The game.
    pub game: Game,
    /// The plies before the first position that the filter asked for, if it asked for one.
    pub ply: Option<usize>,
    /// That position.
    pub fen: Option<String>,
}

impl Row for Hit<'_> {
    const COLUMNS: &'static [&'static str] = &[
        "file", "game", "ply", "white", "black", "winner", "event", "date", "plies", "variant",
        "result", "fen", "id",
    ];

    fn cells(&self) -> Vec<Cell<'_>> {
        let (game, tags) = (&self.game, &self.game.tags);
        Vec::from(row![
            &**self.origin.file,
            self.origin.number,
            self.ply,
            tags.white(),
            tags.black(),
            game.result.winner(),
            tags.event(),
            tags.date().map(Cell::display),
            game.line.moves().len(),
            game.game_type(),
            game.result_text(),
            self.fen.as_ref(),
            Cell::display(GameId::of(&game.line)),
        ])
    }
}

/// Gives `emit` each sound game that passes the reader's filter.
///
/// # Errors
/// As [`GameReader::scan`].
pub fn search<E: From<Error>>(
    reader: &GameReader,
    mut emit: impl FnMut(Hit) -> Result<(), E>,
) -> Result<ReadSummary, E> {
    let find = |Found { game, hit, .. }: Found<Game>| {
        let fen = hit.and_then(|ply| game.line.positions().nth(ply)).map(|found| found.fen());
        (game, hit, fen)
    };
    reader.scan(find, |origin, (game, ply, fen)| emit(Hit { origin, game, ply, fen }))
}
