//! A row for every game.

use damier_output::{Cell, Row, row};
use damier_pdn::{Date, Record};
use damier_rules::Side;

use crate::{Error, Found, GameId, GameReader, Origin, ReadSummary};

/// A game, sound or not.
#[derive(Debug)]
#[non_exhaustive]
pub struct GameRow<'a> {
    /// Where it is.
    pub origin: Origin<'a>,
    /// The game.
    pub record: Record,
    /// When it was played.
    pub date: Option<Date>,
    /// The last position of a sound game.
    pub final_fen: Option<String>,
    /// Of a sound game.
    pub id: Option<GameId>,
    /// The name of its opening.
    pub opening: Option<&'a str>,
}

impl Row for GameRow<'_> {
    const COLUMNS: &'static [&'static str] = &[
        "file",
        "game",
        "variant",
        "event",
        "date",
        "white",
        "black",
        "result",
        "winner",
        "legal",
        "plies",
        "final_fen",
        "site",
        "round",
        "white_rating",
        "black_rating",
        "id",
        "year",
        "opening",
    ];

    fn cells(&self) -> Vec<Cell<'_>> {
        let (record, tags) = (&self.record, self.record.tags());
        let plies = record.game().map(|game| game.line.moves().len());
        Vec::from(row![
            &**self.origin.file,
            self.origin.number,
            record.game_type(),
            tags.event(),
            self.date.map(Cell::display),
            tags.white(),
            tags.black(),
            record.result_text(),
            record.result().winner(),
            plies.is_some(),
            plies,
            self.final_fen.as_ref(),
            tags.get("Site"),
            tags.get("Round"),
            tags.rating(Side::White),
            tags.rating(Side::Black),
            self.id.map(Cell::display),
            self.date.map(Date::year),
            self.opening,
        ])
    }
}

/// Gives `emit` every game, as it is read.
pub fn games<E: From<Error>>(
    reader: &GameReader,
    mut emit: impl FnMut(GameRow) -> Result<(), E>,
) -> Result<ReadSummary, E> {
    let prepare = |Found { game: record, .. }: Found<Record>| {
        let line = record.game().map(|game| &game.line);
        let opening = line.and_then(|line| reader.opening_names().of(line));
        (
            record.tags().date(),
            line.map(|line| line.end().fen()),
            line.map(GameId::of),
            opening,
            record,
        )
    };
    reader.scan_all(prepare, |origin, (date, final_fen, id, opening, record)| {
        emit(GameRow { origin, record, date, final_fen, id, opening })
    })
}
