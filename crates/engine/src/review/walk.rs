//! Going through a game backwards, and again with deeper searches where the verdict is in doubt.

use std::collections::BTreeSet;

use damier_rules::{Board, Game, Outcome};

use super::{
    Judgement,
    appraisal::Appraisal,
    doubt::{STAGES, Searched, disagree},
    query::{Query, Search, up_to},
};
use crate::{Analysis, Evaluation, Score};

/// From this disagreement on, the next position is believed. With less, and no mark, the graph
/// falls by less than a blunder's loss.
const HINDSIGHT: f64 = 0.099;

/// What a game may cost for each judged move, as a multiple of a position's first search.
const BUDGET: u64 = 15;
/// On the small board the curves are steeper, so the scores must be nearer the truth.
const SMALL_BOARD_BUDGET: u64 = 18;
/// A shorter game gets the budget of this many moves, so that its errors too are searched deeply.
const FEWEST_MOVES: u64 = 30;
/// For each further pass: the deepest stage, and the hundredths of the budget that may be gone after it.
const PASSES: [(usize, u64); 4] = [(1, 35), (2, 65), (3, 90), (3, 100)];

/// One game and the settings of its review.
pub(super) struct Walk<'a> {
    pub game: &'a Game,
    /// For each move, whether it is a book move.
    pub book: &'a [bool],
    pub evaluation: &'a Evaluation,
    /// The nodes of a position's first search, if doubt is to decide on further ones.
    pub first_nodes: Option<u64>,
    pub draw_moves: Option<u16>,
}

impl Walk<'_> {
    /// An appraisal of every position. `progress` is told how many are left in each pass.
    pub fn run<E>(
        &self,
        search: &mut impl Search<E>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Appraisal>, E> {
        let mut searched: Vec<_> = self.game.positions().iter().map(|_| None).collect();
        let mut settled = self.pass(&mut searched, BTreeSet::new(), search, progress)?;
        for pass in PASSES {
            let doubted = self.most_doubted(pass, &searched, &settled);
            if !doubted.is_empty() {
                settled = self.pass(&mut searched, doubted, search, progress)?;
            }
        }
        Ok(settled)
    }

    /// The plies that a pass searches again: as many as it can afford, by their doubt.
    fn most_doubted(
        &self,
        (deepest, share): (usize, u64),
        searched: &[Option<Searched>],
        settled: &[Appraisal],
    ) -> BTreeSet<usize> {
        let Some(first_nodes) = self.first_nodes else { return BTreeSet::new() };
        let judged = (0..self.book.len())
            .filter(|&ply| !self.book[ply])
            .filter_map(|ply| Some((ply, searched[ply].as_ref()?)));
        let is_small = self.game.position().variant().board() == Board::Eight;
        let each = if is_small { SMALL_BOARD_BUDGET } else { BUDGET } * first_nodes;
        let budget = (judged.clone().count() as u64).max(FEWEST_MOVES) * each * share / 100;
        let doubt = |(ply, now): (usize, &Searched)| {
            Some((now.doubt(&settled[ply..], self.evaluation)?, ply, now.stage + 1))
        };
        let mut doubted: Vec<_> =
            judged.filter(|(_, now)| now.stage < deepest).filter_map(doubt).collect();
        doubted.sort_by(|a, b| b.0.total_cmp(&a.0));
        let spent = searched.iter().flatten().map(|now| now.appraisal.analysis.nodes);
        let mut left = spent.fold(budget, u64::saturating_sub);
        let is_affordable = |&(_, _, stage): &(f64, usize, usize)| {
            // A search goes on to the end of a depth, which takes about a third more.
            left.checked_sub(first_nodes * STAGES[stage] * 4 / 3).map(|rest| left = rest).is_some()
        };
        doubted.into_iter().filter(is_affordable).map(|(_, ply, _)| ply).collect()
    }

    /// Goes from the last position to the first. It searches those that are new or `doubted`.
    fn pass<E>(
        &self,
        searched: &mut [Option<Searched>],
        mut doubted: BTreeSet<usize>,
        search: &mut impl Search<E>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Appraisal>, E> {
        let positions = self.game.positions();
        let mut settled: Vec<Appraisal> = Vec::new();
        while let Some(ply) = (positions.len() - settled.len()).checked_sub(1) {
            progress(ply + 1);
            if let Some(next) = settled.last()
                && let [only] = positions[ply].legal_moves()[..]
            {
                settled.push(Appraisal::forced(positions[ply], only, next, self.evaluation));
                continue;
            }
            let due = match searched[ply].is_none() || doubted.remove(&ply) {
                true => Some(ply),
                false => settled.last().and_then(|next| shallow_dissenter(ply, searched, next)),
            };
            if let Some(due) = due {
                searched[due] = Some(self.deepen(due, searched[due].take(), search)?);
                settled.truncate(positions.len() - 1 - due);
            } else if let Some(now) = &mut searched[ply] {
                settled.push(self.settle(ply, now, &settled, search)?);
            }
        }
        settled.reverse();
        Ok(settled)
    }

    fn deepen<E>(
        &self,
        ply: usize,
        earlier: Option<Searched>,
        search: &mut impl Search<E>,
    ) -> Result<Searched, E> {
        let stage = earlier.as_ref().map_or(0, |earlier| earlier.stage + 1);
        let earlier = earlier.map(|earlier| earlier.appraisal);
        let appraisal = self.appraise(ply, stage, false, earlier.as_ref(), search)?;
        Ok(Searched { stage, appraisal, earlier_loss: earlier.and_then(|earlier| earlier.loss()) })
    }

    fn appraise<E>(
        &self,
        ply: usize,
        stage: usize,
        needs_second_line: bool,
        earlier: Option<&Appraisal>,
        search: &mut impl Search<E>,
    ) -> Result<Appraisal, E> {
        let (game, played) =
            (up_to(self.game, ply, self.draw_moves), self.game.moves().get(ply).copied());
        let nodes = self.first_nodes.map(|nodes| nodes * STAGES[stage]);
        let mut analysis = search(&game, Query::Compare { played, nodes, needs_second_line })?;
        analysis.nodes += earlier.map_or(0, |earlier| earlier.analysis.nodes);
        if played.is_none() && ply > 0 && matches!(game.outcome(), Some(Outcome::Draw(_))) {
            score_as_drawn(&mut analysis);
        }
        Ok(Appraisal::new(*game.position(), analysis, played, self.evaluation))
    }

    /// Where the graph would jump without a mark, the later search knows better. The move played
    /// is then compared with the best of the others, and if that is no better, the jump moves on
    /// to the ply before.
    fn settle<E>(
        &self,
        ply: usize,
        now: &mut Searched,
        settled: &[Appraisal],
        search: &mut impl Search<E>,
    ) -> Result<Appraisal, E> {
        let Some(next) = settled.last() else { return Ok(now.appraisal.clone()) };
        // A search ignores the draw rules once it reaches the tables, for every move alike.
        let is_ruled = next.drawn_by().is_some();
        if self.book[ply] || is_ruled || !jumps(&now.appraisal, settled) {
            return Ok(now.appraisal.clone().with_proof(next, self.evaluation));
        }
        if now.appraisal.analysis.lines.len() < 2 && now.appraisal.kept > Some(1.0 - next.expected)
        {
            now.appraisal = self.appraise(ply, now.stage, true, Some(&now.appraisal), search)?;
        }
        Ok(now.appraisal.clone().with_hindsight(next, self.evaluation))
    }
}

/// The next ply with a choice, if it contradicts this one on the strength of a shallower search.
fn shallow_dissenter(ply: usize, searched: &[Option<Searched>], next: &Appraisal) -> Option<usize> {
    let (now, mut later) = (searched[ply].as_ref()?, searched[ply + 1..].iter().zip(ply + 1..));
    let (stage, choice) = later.find_map(|(later, ply)| Some((later.as_ref()?.stage, ply)))?;
    (stage < now.stage && disagree(&now.appraisal, next, stage)).then_some(choice)
}

/// Whether the graph moves, in one ply or in two, by more than the marks account for.
fn jumps(now: &Appraisal, settled: &[Appraisal]) -> bool {
    let in_two_plies = |[after, next]: &[Appraisal; 2]| {
        (now.expected - after.expected).abs() >= Judgement::Blunder.least_loss()
            && now.judgement().or(next.judgement()).is_none()
    };
    settled.last().is_some_and(|next| now.disagreement(next) >= HINDSIGHT)
        || settled.last_chunk().is_some_and(in_two_plies)
}

/// An engine plays on where a draw could be claimed, but a game that stops there is drawn.
fn score_as_drawn(analysis: &mut Analysis) {
    for line in analysis.lines.iter_mut().filter(|line| line.proven.is_none()) {
        line.score = Score::DRAW;
    }
}
