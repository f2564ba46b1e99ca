//! Whether a win can be had before a rule that counts moves draws the game.

use damier_rules::{DrawClock, Game, Move, Position};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::{Error, ProbeResult, Tablebases, Verdict};

/// Keeps the search within a thread's stack.
const DEEPEST: usize = 500;

/// What the rules that count moves make of a result from the tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ruling {
    /// They do not change it.
    #[default]
    Stands,
    /// The loser holds out until the rule that allows this many moves draws the game.
    Drawn(u16),
    /// The search gave up.
    Unsettled,
}

impl Ruling {
    /// The result under the rules, if it is known.
    pub fn on(self, verdict: Verdict) -> Option<Verdict> {
        match self {
            Ruling::Stands => Some(verdict),
            Ruling::Drawn(_) => Some(Verdict::Draw),
            Ruling::Unsettled => None,
        }
    }

    /// The moves that the rule allows, if one draws the game.
    pub fn drawn_by(self) -> Option<u16> {
        if let Ruling::Drawn(moves) = self { Some(moves) } else { None }
    }
}

/// A search from a game's position and counters, in which the winner tries only moves that keep the
/// win. Earlier repetitions are ignored.
#[derive(Debug)]
pub struct RuleSearch<'a> {
    tables: &'a Tablebases,
    game: &'a Game,
    probes_left: u64,
    /// A win stands with lower counters too, and a draw with higher ones.
    known: FxHashMap<u64, SmallVec<[(DrawClock, Ruling); 1]>>,
}

impl<'a> RuleSearch<'a> {
    /// A search that gives up after so many `probes` in all.
    pub fn new(tables: &'a Tablebases, game: &'a Game, probes: u64) -> RuleSearch<'a> {
        RuleSearch { tables, game, probes_left: probes, known: FxHashMap::default() }
    }

    /// The ruling on the game's position.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn ruling(&mut self) -> Result<Ruling, Error> {
        self.start(self.game.position(), self.game.clock())
    }

    /// The ruling on the position after a legal move.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn ruling_after(&mut self, played: Move) -> Result<Ruling, Error> {
        let before = self.game.position();
        self.start(
            &before.play(played),
            self.game.rules().advance(self.game.clock(), before, played),
        )
    }

    fn start(&mut self, position: &Position, clock: DrawClock) -> Result<Ruling, Error> {
        match self.tables.probe(position)? {
            Some(result) if result.verdict() == Verdict::Draw => Ok(Ruling::Stands),
            Some(result) => self.visit(position, clock, result.plies(), 0),
            None => Ok(Ruling::Unsettled),
        }
    }

    /// `plies` is the length of the position's win or loss, if the tables have it.
    fn visit(
        &mut self,
        position: &Position,
        clock: DrawClock,
        plies: Option<u16>,
        depth: usize,
    ) -> Result<Ruling, Error> {
        let Some(left) = self.game.rules().plies_left(clock) else { return Ok(Ruling::Stands) };
        if plies.is_some_and(|plies| plies <= left) || !position.can_move() {
            return Ok(Ruling::Stands);
        }
        if let Some(moves) = self.game.rules().expired(clock).and_then(|draw| draw.moves()) {
            return Ok(Ruling::Drawn(moves));
        }
        if let Some(ruling) = self.recall(position, clock) {
            return Ok(ruling);
        }
        if self.probes_left == 0 || depth == DEEPEST {
            return Ok(Ruling::Unsettled);
        }
        let ruling = self.try_moves(position, clock, depth)?;
        if ruling != Ruling::Unsettled {
            let known = self.known.entry(position.key()).or_default();
            known.retain(|&mut (other, _)| !implies((clock, ruling), other));
            known.push((clock, ruling));
        }
        Ok(ruling)
    }

    fn recall(&self, position: &Position, clock: DrawClock) -> Option<Ruling> {
        let mut known = self.known.get(&position.key())?.iter();
        known.find(|&&found| implies(found, clock)).map(|&(_, ruling)| ruling)
    }

    /// The winner needs one move whose win stands, and the loser one that draws.
    fn try_moves(
        &mut self,
        position: &Position,
        clock: DrawClock,
        depth: usize,
    ) -> Result<Ruling, Error> {
        let Some(mut moves) = self.tables.probe_moves(position)? else {
            return Ok(Ruling::Unsettled);
        };
        self.probes_left = self.probes_left.saturating_sub(moves.len() as u64);
        let is_win = |&(_, result): &(Move, ProbeResult)| result.verdict() == Verdict::Win;
        let is_winner = moves.first().is_some_and(is_win);
        moves.retain(|found| is_win(found) == is_winner);
        // Without distances, the winner first tries what starts the count again, and the loser last.
        moves.sort_by_key(|&(played, result)| {
            let goes_on = self.game.rules().advance(clock, position, played).king_plies() > 0;
            (std::cmp::Reverse(result), goes_on == is_winner)
        });
        let mut first = None;
        for (played, result) in moves {
            let (after, plies) = (position.play(played), result.plies().map(|plies| plies - 1));
            let later = self.game.rules().advance(clock, position, played);
            let ruling = self.visit(&after, later, plies, depth + 1)?;
            if ruling == Ruling::Unsettled || (ruling == Ruling::Stands) == is_winner {
                return Ok(ruling);
            }
            first.get_or_insert(ruling);
        }
        Ok(first.unwrap_or_default())
    }
}

/// Whether a ruling on a position holds with other counters too.
fn implies((known, ruling): (DrawClock, Ruling), clock: DrawClock) -> bool {
    if ruling == Ruling::Stands { clock.is_within(known) } else { known.is_within(clock) }
}
