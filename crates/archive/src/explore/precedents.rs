//! An archive's main lines in memory, for one position after another.

use std::cmp::Reverse;

use damier_pdn::{Game, GameResult, Line};
use damier_rules::{GameType, Move, Position, Side};
use rayon::prelude::*;

use crate::{Error, Found, GameReader, ReadSummary, Results};

/// The games of one variant, without their tags and notes.
#[derive(Clone, Debug)]
pub struct Precedents(Vec<(Line, GameResult)>);

impl Precedents {
    /// Keeps the sound games of a reader that have these rules.
    ///
    /// # Errors
    /// As [`GameReader::scan`].
    pub fn read(reader: &GameReader, rules: GameType) -> Result<(Precedents, ReadSummary), Error> {
        let bare = |Found { game, .. }: Found<Game>| {
            let Game { line, result, .. } = game;
            let is_whole = line.setups().next().is_none();
            (line.start().game_type() == rules).then(|| {
                (
                    if is_whole {
                        Line::with_moves(line.start(), line.moves().to_vec())
                    } else {
                        line
                    },
                    result,
                )
            })
        };
        let mut games = Vec::new();
        let read = reader.scan(bare, |_, game| {
            games.extend(game);
            Ok::<_, Error>(())
        })?;
        Ok((Precedents(games), read))
    }

    /// The moves played in a position, the commonest first, with their results as White sees them.
    pub fn moves_in(&self, position: &Position) -> Vec<(Move, Results)> {
        let choice = |(line, result): &(Line, GameResult)| {
            Some((line.plies().find(|ply| ply.position.repeats(position))?.played, *result))
        };
        let mut moves: Vec<(Move, Results)> = Vec::new();
        for (played, result) in self.0.par_iter().filter_map(choice).collect::<Vec<_>>() {
            match moves.iter_mut().find(|(known, _)| *known == played) {
                Some((_, results)) => results.add(result, Side::White),
                None => moves.push((played, Results::of(result, Side::White))),
            }
        }
        moves.sort_by_key(|(_, results)| Reverse(results.games));
        moves
    }
}
