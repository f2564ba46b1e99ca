//! All that the tables say of one position.

use damier_rules::{Draw, Game, Move, Outcome, Position};

use crate::{Error, ProbeResult, RuleSearch, Ruling, Tablebases};

/// A position's result, the result of each move, and the best line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lookup {
    /// The result for the side to move.
    pub result: ProbeResult,
    /// Every legal move, best first.
    pub moves: Vec<(Move, ProbeResult)>,
    /// The best line, if it was asked for and the tables have distances.
    pub line: Vec<Move>,
    /// The first draw rule that would end that line, and after how many plies.
    pub draw: Option<(usize, Draw)>,
    /// What the rules that count moves make of the result, if that was asked for.
    pub ruling: Option<Ruling>,
}

impl Lookup {
    /// Looks a position up, or gives `None` if a table is missing. The line takes most of the time.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn of(
        tables: &Tablebases,
        position: &Position,
        with_line: bool,
    ) -> Result<Option<Lookup>, Error> {
        Lookup::in_game(tables, Game::new(*position), with_line)
    }

    fn in_game(tables: &Tablebases, game: Game, with_line: bool) -> Result<Option<Lookup>, Error> {
        let position = game.position();
        let Some(result) = tables.probe(position)? else { return Ok(None) };
        let Some(moves) = tables.probe_moves(position)? else { return Ok(None) };
        let is_wanted = with_line && result.value().is_some();
        let line = if is_wanted { tables.best_line(position)? } else { Some(Vec::new()) };
        if line.is_none() && tables.missing(position)?.is_some() {
            return Ok(None);
        }
        let line = line.unwrap_or_default();
        Ok(Some(Lookup { result, moves, draw: first_draw_in(game, &line), line, ruling: None }))
    }

    /// [`Lookup::of`] the position of a game, under its rules and with its counters. The search
    /// for the `ruling` gives up after so many `probes`.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn with_rules(
        tables: &Tablebases,
        game: &Game,
        with_line: bool,
        probes: u64,
    ) -> Result<Option<Lookup>, Error> {
        let Some(found) = Lookup::in_game(tables, game.clone(), with_line)? else {
            return Ok(None);
        };
        let ruling = Some(RuleSearch::new(tables, game, probes).ruling()?);
        Ok(Some(Lookup { ruling, ..found }))
    }
}

/// The first draw rule that a legal line runs into, and after how many plies. The tables ignore
/// those rules. Moves are counted from the position, since it does not say what came before.
pub fn first_draw(position: &Position, line: &[Move]) -> Option<(usize, Draw)> {
    first_draw_in(Game::new(*position), line)
}

fn first_draw_in(mut game: Game, line: &[Move]) -> Option<(usize, Draw)> {
    (1..).zip(line).find_map(|(plies, &played)| {
        game.play(played);
        match game.outcome()? {
            Outcome::Draw(draw) => Some((plies, draw)),
            Outcome::Win(_) => None,
        }
    })
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;

    #[test]
    fn a_line_runs_into_a_draw_rule_only_when_it_is_long_enough() {
        let start = Position::from_fen(Variant::Russian, "W:WKa1,Kc1:BKb8").unwrap();
        let mut position = start;
        let play = |name| {
            let played = position.parse_move(name).unwrap();
            position = position.play(played);
            played
        };
        let line = "a1-b2 b8-a7 b2-a3 a7-g1 c1-d2 g1-h2 d2-e1 h2-b8 a3-b4 b8-a7";
        let line: Vec<_> = line.split(' ').map(play).collect();
        assert_eq!(first_draw(&start, &line[..9]), None);
        assert!(matches!(first_draw(&start, &line), Some((10, Draw::Ending(_, 5)))));
    }
}
