//! A row for every move.

use damier_output::{Cell, Row, row};
use damier_pdn::{Game, Line, Ply};
use damier_rules::Side;

use crate::{Error, Found, GameId, GameReader, Origin, ReadSummary};

/// A move of a main line.
#[derive(Debug)]
pub struct MoveRow<'a> {
    origin: Origin<'a>,
    id: &'a str,
    game: &'a Game,
    number: usize,
    ply: Ply,
}

impl Row for MoveRow<'_> {
    const COLUMNS: &'static [&'static str] = &[
        "file",
        "game",
        "id",
        "ply",
        "side",
        "player",
        "fen",
        "move",
        "captured",
        "clock_seconds",
        "comment",
        "elapsed_seconds",
    ];

    fn cells(&self) -> Vec<Cell<'_>> {
        let (line, Ply { position, played }) = (&self.game.line, self.ply);
        let elapsed = line.command(self.number, "emt");
        Vec::from(row![
            &**self.origin.file,
            self.origin.number,
            self.id,
            self.number,
            position.turn(),
            self.game.tags.player(position.turn()),
            position.fen(),
            Cell::display(position.move_name(played)),
            played.captured.len(),
            clock(line, self.number, position.turn()).and_then(seconds),
            line.prose(self.number),
            elapsed.and_then(seconds),
        ])
    }
}

/// The mover's time in `[%clk 1:29:46]`, or in `[%clock w1:29:46 B1:29:40]`.
fn clock(line: &Line, ply: usize, mover: Side) -> Option<&str> {
    let letters = if mover == Side::White { ['w', 'W'] } else { ['b', 'B'] };
    let of_both =
        || line.command(ply, "clock")?.split_whitespace().find_map(|it| it.strip_prefix(letters));
    line.command(ply, "clk").or_else(of_both)
}

/// `1:29:46`, `29:46.5` or `46`, with as many decimals as it has.
fn seconds(time: &str) -> Option<Cell<'static>> {
    let is_time = time.split(':').count() <= 3
        && time.bytes().all(|it| it.is_ascii_digit() || b":.".contains(&it));
    let total =
        time.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?))?;
    is_time.then(|| {
        Cell::decimal(total, time.split_once('.').map_or(0, |(_, it)| it.len().min(3) as u8))
    })
}

/// Gives `emit` every move of the sound games, as they are read.
pub fn moves<E: From<Error>>(
    reader: &GameReader,
    mut emit: impl FnMut(MoveRow) -> Result<(), E>,
) -> Result<ReadSummary, E> {
    let prepare = |Found { game, .. }: Found<Game>| (GameId::of(&game.line).to_string(), game);
    reader.scan(prepare, |origin, (id, game)| {
        let mut plies = (1..).zip(game.line.plies());
        plies.try_for_each(|(number, ply)| {
            emit(MoveRow { origin, id: &id, game: &game, number, ply })
        })
    })
}
