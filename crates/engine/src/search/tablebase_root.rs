//! Play in positions that the tablebases hold.

use std::{
    cmp::Reverse,
    time::{Duration, Instant},
};

use damier_rules::{Game, Move, Side};
use damier_tablebase::{Conversion, Error, ProbeResult, RuleSearch, Ruling, Tablebases, Verdict};

use crate::{Analysis, Limits, Line, Score, SearchError, score::winner};

/// Every drawing move is perfect, so little is spent on finding the most awkward one.
const TIE_BREAK_NODES: u64 = 20_000;
/// The most nodes for converting a win, and the probes for the draw rules if only depth is limited.
const MOST_NODES: u64 = 5_000_000;
/// So many probes take a small part of a second's search.
const PROBES_A_SECOND: f64 = 200_000.0;
const CONVERSION_TIME: Duration = Duration::from_millis(500);

/// A search that chooses among equal moves. Given the side that wins, it uses the tables to convert
/// the win. Otherwise it does without them.
pub(crate) type TieBreak<'a> =
    dyn FnMut(&Limits, Option<Side>) -> Result<Analysis, SearchError> + 'a;

/// The shortest win or the longest defence under the game's draw rules. Among draws, and among wins
/// or losses of unknown length that `conversion` does not settle, `tie_break` chooses.
/// `None` if the tables lack the position.
pub(crate) fn tablebase_root(
    tablebases: &Tablebases,
    game: &Game,
    limits: &Limits,
    conversion: &mut Conversion,
    tie_break: &mut TieBreak,
) -> Result<Option<Analysis>, SearchError> {
    let (started, position) = (Instant::now(), game.position());
    if position.occupied().len() > tablebases.max_pieces() {
        return Ok(None);
    }
    let Some(mut moves) = tablebases.probe_moves(position)? else { return Ok(None) };
    if let Some(among) = &limits.among {
        moves.retain(|(first, _)| among.contains(first) || limits.compared == Some(*first));
    }
    let is_bare_win = moves.first().is_some_and(|&(_, best)| best == Verdict::Win.into());
    let converting = match is_bare_win && is_for_one_move(limits) {
        true => conversion.best_move(tablebases, position)?,
        false => None,
    };
    let searched = if converting.is_some() {
        None
    } else {
        break_tie(&moves, position.turn(), limits, tie_break)?
    };
    let searched =
        searched.unwrap_or(Analysis { depth: 1, nodes: moves.len() as u64, ..Analysis::default() });
    let liked = converting.or(searched.best_move());
    moves.sort_by_key(|&(first, result)| Reverse((result, Some(first) == liked)));

    let mut lines = Vec::new();
    for (rank, choice) in under_rules(tablebases, game, limits, &moves)?.into_iter().enumerate() {
        let Choice { first, result, ruling } = choice;
        if rank > limits.extra_lines && limits.compared != Some(first) {
            continue;
        }
        let moves = match (result.verdict(), result.plies(), searched.line_of(first)) {
            (Verdict::Draw, ..) => vec![first],
            (_, None, Some(converting)) => converting.moves.clone(),
            _ => {
                let rest = tablebases.best_line(&position.play(first))?.unwrap_or_default();
                [vec![first], rest].concat()
            }
        };
        let score = if choice.verdict() == Verdict::Draw { Score::DRAW } else { result.into() };
        lines.push(Line { score, moves, proven: Some(choice.verdict()), ruling });
    }
    Ok(Some(Analysis { lines, time: started.elapsed(), ..searched }))
}

/// Whether a move is wanted, and not a comparison of moves, with time to work a conversion out.
fn is_for_one_move(limits: &Limits) -> bool {
    let compares = limits.extra_lines > 0 || limits.compared.is_some() || limits.among.is_some();
    !compares && limits.time.is_none_or(|time| time >= CONVERSION_TIME)
}

/// Searches the best moves, if there are several and the tables cannot tell them apart.
fn break_tie(
    moves: &[(Move, ProbeResult)],
    mover: Side,
    limits: &Limits,
    tie_break: &mut TieBreak,
) -> Result<Option<Analysis>, SearchError> {
    let &[(_, best), (_, second), ..] = moves else { return Ok(None) };
    if best != second || best.plies().is_some() {
        return Ok(None);
    }
    let equals = moves.iter().filter(|&&(_, result)| result == best).map(|&(first, _)| first);
    let most = if best.verdict() == Verdict::Draw { TIE_BREAK_NODES } else { MOST_NODES };
    let plain = Limits { extra_lines: 0, compared: None, floor: None, ..limits.clone() };
    let limits = plain.among(equals).nodes(limits.nodes.unwrap_or(most).min(most));
    tie_break(&limits, winner(best.verdict(), mover)).map(Some)
}

#[derive(Clone, Copy)]
struct Choice {
    first: Move,
    result: ProbeResult,
    ruling: Ruling,
}

impl Choice {
    fn verdict(self) -> Verdict {
        self.ruling.on(self.result.verdict()).unwrap_or(self.result.verdict())
    }
}

/// The moves that may be reported, best first. If the search for one ruling gives up, none counts:
/// otherwise a move could seem better than another just for being less well known.
fn under_rules(
    tablebases: &Tablebases,
    game: &Game,
    limits: &Limits,
    moves: &[(Move, ProbeResult)],
) -> Result<Vec<Choice>, Error> {
    let by_time = limits.time.map(|time| (time.as_secs_f64() * PROBES_A_SECOND) as u64);
    let probes = [limits.nodes, by_time].into_iter().flatten().min().unwrap_or(MOST_NODES);
    let (mut search, mut choices) = (RuleSearch::new(tablebases, game, probes), Vec::new());
    for &(first, result) in moves {
        let at_best = result.verdict().max(Verdict::Draw);
        let as_good = choices.iter().filter(|choice: &&Choice| choice.verdict() >= at_best).count();
        if as_good <= limits.extra_lines || limits.compared == Some(first) {
            choices.push(Choice { first, result, ruling: search.ruling_after(first)? });
        }
    }
    if choices.iter().any(|choice| choice.ruling == Ruling::Unsettled) {
        let decided = choices.iter_mut().filter(|it| it.result.verdict() != Verdict::Draw);
        decided.for_each(|choice| choice.ruling = Ruling::Unsettled);
    }
    choices.sort_by_key(|choice| Reverse(choice.verdict()));
    Ok(choices)
}
