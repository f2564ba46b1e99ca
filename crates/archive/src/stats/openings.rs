//! The first moves of games.

use std::{cmp::Reverse, num::NonZeroUsize};

use damier_output::{Cell, Row, row};
use damier_pdn::{Game, GameResult, Line};
use damier_rules::{GameType, Move, Position, Side};
use rustc_hash::FxHashMap;

use super::counting::Table;
use crate::{Error, Found, GameReader, OpeningNames, Results};

/// The usual length of an opening.
pub const OPENING_PLIES: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// The games that began with one order of moves, or whose opening has one name.
#[derive(Debug)]
#[non_exhaustive]
pub struct OpeningRow {
    /// Their rules.
    pub variant: GameType,
    /// The moves. In a table by name they are the commonest order of its games' first moves.
    pub opening: String,
    /// The name of those moves, or of the group.
    pub name: String,
    /// As White sees them.
    pub results: Results,
}

impl Row for OpeningRow {
    const COLUMNS: &'static [&'static str] = &[
        "variant",
        "opening",
        "games",
        "white_wins",
        "draws",
        "black_wins",
        "white_percent",
        "name",
    ];

    fn cells(&self) -> Vec<Cell<'_>> {
        let results = self.results;
        [
            &row![self.variant, &self.opening][..],
            &results.cells(),
            &row![results.percent(), &self.name],
        ]
        .concat()
    }
}

/// The first moves of a game from the starting position, or all of a shorter game.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Opening(Position, Vec<Move>);

impl Opening {
    pub fn of(line: &Line, plies: NonZeroUsize) -> Option<Opening> {
        let start = line.start();
        let usual = start.game_type().start();
        let mut expected = usual.with_turn(start.turn());
        let mut moves = Vec::with_capacity(plies.get().min(line.moves().len()));
        for ply in line.plies().take(plies.get()) {
            expected = (ply.position == expected).then(|| expected.play(ply.played))?;
            moves.push(ply.played);
        }
        (!moves.is_empty()).then_some(Opening(start, moves))
    }
}

#[derive(Debug, Default)]
pub(super) struct Openings(FxHashMap<Opening, Results>);

impl Openings {
    pub fn add(&mut self, opening: Opening, result: GameResult) {
        self.0.entry(opening).or_default().add(result, Side::White);
    }

    /// By variant, the commonest first.
    pub fn ranked(&self, names: &OpeningNames) -> Vec<OpeningRow> {
        let row = |(Opening(start, moves), &results): (&Opening, &Results)| OpeningRow {
            variant: start.game_type(),
            opening: start.line_name(moves),
            name: names.of(&Line::with_moves(*start, moves.clone())).unwrap_or_default().to_owned(),
            results,
        };
        in_order(self.0.iter().map(row).collect())
    }
}

fn in_order(mut rows: Vec<OpeningRow>) -> Vec<OpeningRow> {
    let key = |row: &OpeningRow| (row.variant, Reverse(row.results.games));
    rows.sort_by(|a, b| (key(a), &a.opening, &a.name).cmp(&(key(b), &b.opening, &b.name)));
    rows
}

/// Each order of the first `plies`, the commonest first. A game with a setup or without moves has
/// none.
pub fn openings(reader: &GameReader, plies: NonZeroUsize) -> Result<Table<OpeningRow>, Error> {
    let mut openings = Openings::default();
    let open =
        |Found { game, .. }: Found<Game>| Some((Opening::of(&game.line, plies)?, game.result));
    let read = reader.scan(open, |_, opened| {
        opened.into_iter().for_each(|(opening, result)| openings.add(opening, result));
        Ok::<_, Error>(())
    })?;
    Ok(Table { rows: openings.ranked(reader.opening_names()), read })
}

/// Each name of an opening, the commonest first. The games without one have a row with no name.
pub fn named_openings(
    reader: &GameReader,
    plies: NonZeroUsize,
) -> Result<Table<OpeningRow>, Error> {
    let (names, mut groups) =
        (reader.opening_names(), FxHashMap::<_, (Results, Openings)>::default());
    let open = |Found { game, .. }: Found<Game>| {
        let (name, first_moves) = (names.of(&game.line), Opening::of(&game.line, plies));
        (name.is_some() || first_moves.is_some()).then_some((
            (game.game_type(), name),
            first_moves,
            game.result,
        ))
    };
    let read = reader.scan(open, |_, opened| {
        if let Some((key, first_moves, result)) = opened {
            let (results, orders) = groups.entry(key).or_default();
            results.add(result, Side::White);
            first_moves
                .into_iter()
                .filter(|_| key.1.is_some())
                .for_each(|it| orders.add(it, result));
        }
        Ok::<_, Error>(())
    })?;
    let rows = groups.into_iter().map(|((variant, name), (results, orders))| {
        let opening =
            orders.ranked(names).into_iter().next().map(|row| row.opening).unwrap_or_default();
        OpeningRow { variant, opening, name: name.unwrap_or_default().to_owned(), results }
    });
    Ok(Table { rows: in_order(rows.collect()), read })
}
