//! Endings from the tablebases in which one move alone wins or saves.

use std::collections::{HashSet, VecDeque};

use damier_rules::{Game, Material, Move, Position, Side};
use damier_tablebase::{Error, MAX_PIECES, RuleSearch, Tablebases, Verdict};
use rayon::prelude::*;

use crate::{
    Difficulty, Filter, Goal, Kind, Puzzle,
    ending::{RULE_PROBES, outlasts_the_rules, random_position},
    line::Play,
    material::{MaterialValue, settled_balance},
    proof::{FEWEST_CHOICES, is_same_combination},
};

const MOST_WINNING_PLIES: usize = 15;
/// A defence has no end of its own, and a long one is mere shuffling.
const MOST_SAVING_PLIES: usize = 9;
const POSITIONS_A_BATCH: u64 = 2_000;
/// After this many positions in a row without a new study, the tables are taken to have no more.
const MOST_FRUITLESS_POSITIONS: u64 = 200_000;

/// A seeded search for studies among random positions of the tables.
#[derive(Clone, Debug)]
pub struct Studies {
    /// The materials to draw positions from. White's pieces are the solver's.
    pub materials: Vec<Material>,
    /// [`Goal::Win`] or [`Goal::Draw`], or `None` for both.
    pub goal: Option<Goal>,
    /// The fewest only-moves in a row.
    pub fewest_decisions: usize,
}

impl Studies {
    /// Every material of three to `pieces` pieces in which both sides have something, as far as
    /// tables can go.
    pub fn materials_up_to(pieces: u8) -> Vec<Material> {
        let pieces = pieces.min(MAX_PIECES as u8);
        let armies =
            || (0..pieces).flat_map(move |men| (0..pieces - men).map(move |kings| (men, kings)));
        let pairs = armies().flat_map(|white| armies().map(move |black| (white, black)));
        pairs
            .map(|((white_men, white_kings), (black_men, black_kings))| Material {
                white_men,
                white_kings,
                black_men,
                black_kings,
            })
            .filter(|material| Side::BOTH.iter().all(|&side| material.pieces(side) > 0))
            .filter(|material| (3..=pieces.into()).contains(&material.total()))
            .collect()
    }

    /// The studies that pass a filter, each once, until the tables seem to have no more. It works
    /// on rayon's threads, and the order depends on `seed` alone. A damaged table gives an error.
    pub fn search<'a>(
        &'a self,
        tables: &'a Tablebases,
        filter: &'a Filter,
        seed: u32,
    ) -> impl Iterator<Item = Result<Puzzle, Error>> + 'a {
        let (mut next, mut fruitless) = (u64::from(seed) << 32, 0);
        let (mut seen, mut ready) = (HashSet::new(), VecDeque::new());
        std::iter::from_fn(move || {
            while ready.is_empty() && fruitless < MOST_FRUITLESS_POSITIONS {
                let seeds = (next..next + POSITIONS_A_BATCH).into_par_iter();
                let found: Vec<_> =
                    seeds.filter_map(|seed| self.sample(tables, seed).transpose()).collect();
                ready.extend(found.into_iter().filter(|found| {
                    found
                        .as_ref()
                        .map_or(true, |study| filter.accepts(study) && seen.insert(study.id()))
                }));
                next += POSITIONS_A_BATCH;
                fruitless = if ready.is_empty() { fruitless + POSITIONS_A_BATCH } else { 0 };
            }
            ready.pop_front()
        })
    }

    /// Looks at the one random position that `seed` fixes. Most give no study.
    ///
    /// # Errors
    /// If a table is damaged.
    pub fn sample(&self, tables: &Tablebases, seed: u64) -> Result<Option<Puzzle>, Error> {
        let mut random = fastrand::Rng::with_seed(seed);
        let (variant, material) = (tables.variant(), random.choice(&self.materials));
        match material.and_then(|&material| random_position(variant, material, &mut random)) {
            Some(position) if variant.first_player() == Side::White => {
                self.study(tables, &position)
            }
            Some(position) => self.study(tables, &position.flipped()),
            None => Ok(None),
        }
    }

    /// The study in a position, if it has one that is wanted.
    fn study(&self, tables: &Tablebases, position: &Position) -> Result<Option<Puzzle>, Error> {
        if position.can_capture() || position.legal_moves().len() < FEWEST_CHOICES {
            return Ok(None);
        }
        let (verdict, goal) = match tables.result(position)? {
            Some(Verdict::Win) => (Verdict::Win, Goal::Win),
            Some(Verdict::Draw) => (Verdict::Draw, Goal::Draw),
            _ => return Ok(None),
        };
        if self.goal.is_some_and(|wanted| wanted != goal) {
            return Ok(None);
        }
        let lines = Walk { tables, verdict, game: Game::new(*position) }.lines()?;
        let Some(solution) = lines.first() else { return Ok(None) };
        let play = Play::new(position, solution);
        // Where there are alternatives, the last move is a choice of landing squares and no test.
        let only_moves = play.decisions() - usize::from(lines.len() > 1);
        if only_moves < self.fewest_decisions
            || !has_a_tempting_error(position, solution[0])
            || outlasts_the_rules(position, &tables.best_line(position)?.unwrap_or_default())
            || RuleSearch::new(tables, &Game::new(*position), RULE_PROBES)
                .ruling()?
                .drawn_by()
                .is_some()
        {
            return Ok(None);
        }
        let mut puzzle = Puzzle::from_lines(*position, lines, Some(goal.into()));
        puzzle.difficulty = Difficulty::of_study(&play);
        puzzle.source.kind = Some(Kind::Study);
        Ok(Some(puzzle))
    }
}

/// Whether some wrong move does not simply leave a piece to be taken.
fn has_a_tempting_error(position: &Position, right: Move) -> bool {
    let balance = MaterialValue::balance(position, position.turn());
    let keeps_material = |wrong| settled_balance(&position.play(wrong), position.turn()) >= balance;
    position.legal_moves().into_iter().filter(|&other| other != right).any(keeps_material)
}

/// Follows the solver's only-moves against the toughest defence.
struct Walk<'a> {
    tables: &'a Tablebases,
    verdict: Verdict,
    game: Game,
}

impl Walk<'_> {
    /// The solution and its alternatives, or nothing if the first move is not the only one.
    fn lines(mut self) -> Result<Vec<Vec<Move>>, Error> {
        let most_plies =
            if self.verdict == Verdict::Win { MOST_WINNING_PLIES } else { MOST_SAVING_PLIES };
        let mut lines = Vec::new();
        loop {
            let good = self.good_moves(self.game.position())?;
            let extended: Vec<_> =
                good.iter().map(|&last| [self.game.moves(), &[last]].concat()).collect();
            let [only] = good[..] else {
                return Ok(if self.differ_only_in_landing(&extended) { extended } else { lines });
            };
            lines = extended;
            self.game.play(only);
            let is_over =
                self.game.moves().len() >= most_plies && !self.game.position().can_capture();
            match self.toughest()? {
                Some(reply) if !is_over && self.game.outcome().is_none() => self.game.play(reply),
                _ => return Ok(lines),
            }
        }
    }

    fn differ_only_in_landing(&self, lines: &[Vec<Move>]) -> bool {
        let mut plays = lines.iter().map(|line| Play::new(&self.game.positions()[0], line));
        plays.next().is_some_and(|main| plays.all(|other| is_same_combination(&main, &other)))
    }

    fn good_moves(&self, position: &Position) -> Result<Vec<Move>, Error> {
        let moves = self.tables.probe_moves(position)?.unwrap_or_default().into_iter();
        Ok(moves
            .filter(|(_, value)| value.verdict() == self.verdict)
            .map(|(good, _)| good)
            .collect())
    }

    /// The longest defence, or in a draw the try that leaves one answer among most moves. It never
    /// repeats a position.
    fn toughest(&self) -> Result<Option<Move>, Error> {
        let position = self.game.position();
        let mut best = None;
        for (reply, value) in self.tables.probe_moves(position)?.unwrap_or_default() {
            let next = position.play(reply);
            let is_repeat = self.game.positions().iter().any(|earlier| earlier.repeats(&next));
            if value.verdict() == -self.verdict && !is_repeat {
                let choices = next.legal_moves().len();
                let is_testing = choices > 1 && self.good_moves(&next)?.len() == 1;
                let rank = (value, is_testing, !next.can_capture(), choices);
                best = best.max(Some((rank, reply)));
            }
        }
        Ok(best.map(|(_, reply)| reply))
    }
}
