//! Playing an ending out against the tables.

use std::sync::Arc;

use damier_rules::{Draw, Game, Material, Move, Outcome, Position};
use damier_tablebase::{Error, ProbeResult, RuleSearch, Ruling, Tablebases, Value, Verdict};

use crate::{
    Studies,
    ending::{RULE_PROBES, outlasts_the_rules, random_position},
    material::is_quiescent,
};

/// Wins that are neither over at once nor a chore.
const WINNING_PLIES: std::ops::RangeInclusive<u16> = 7..=29;
const TRIES: usize = 20_000;
/// The solver can wait longer before the first move than after each.
const FIRST_RULE_PROBES: u64 = 20 * RULE_PROBES;

/// Why an ending cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EndgameError {
    /// A table is damaged.
    #[error(transparent)]
    Tablebase(#[from] Error),
    /// A table is missing.
    #[error("the tables do not hold {0}")]
    Missing(Material),
    /// There is nothing to play for.
    #[error("the side to move is lost; give the position with the other side to move")]
    Lost,
    /// No random position of the materials, in tables of up to this many pieces, would do.
    #[error("found no such ending that needs care, in tables of up to {0} pieces")]
    NotFound(u32),
}

/// What came of the solver's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// It keeps the result. The opponent's reply, if the game goes on, has been played too.
    Kept(Option<Move>),
    /// It gives the result away, and leaves this one. It was not played.
    Slipped(Verdict),
    /// The win is still there, but a draw rule has run out. Play is over.
    TooSlow(Draw),
}

/// A won or drawn ending, with perfect defence.
#[derive(Clone, Debug)]
pub struct Endgame {
    tables: Arc<Tablebases>,
    game: Game,
    goal: Verdict,
    /// False where no win comes in time for the draw rules.
    draw_rules_apply: bool,
    drawn_by: Option<u16>,
}

impl Endgame {
    /// A draw counts as held after this many moves.
    pub const MOVES_TO_HOLD: usize = 12;

    /// The ending from a position in which the solver is to move.
    pub fn new(tables: Arc<Tablebases>, position: Position) -> Result<Endgame, EndgameError> {
        if let Some(material) = tables.missing(&position)? {
            return Err(EndgameError::Missing(material));
        }
        let goal = tables.result(&position)?.ok_or(EndgameError::Missing(position.material()))?;
        if goal == Verdict::Loss {
            return Err(EndgameError::Lost);
        }
        let line = tables.best_line(&position)?.ok_or(Error::NoDistances(position.material()))?;
        let game = Game::new(position);
        let ruling = RuleSearch::new(&tables, &game, FIRST_RULE_PROBES).ruling()?;
        let draw_rules_apply = match ruling {
            Ruling::Unsettled => !outlasts_the_rules(&position, &line),
            settled => settled == Ruling::Stands,
        };
        Ok(Endgame { tables, game, goal, draw_rules_apply, drawn_by: ruling.drawn_by() })
    }

    /// A random ending with this result in which most first moves spoil it, if one can be found.
    /// The solver has White's share of one of the materials.
    pub fn random(
        tables: &Arc<Tablebases>,
        materials: &[Material],
        goal: Verdict,
        seed: u64,
    ) -> Result<Option<Endgame>, EndgameError> {
        let random = &mut fastrand::Rng::with_seed(seed);
        let lacks_distances = |&&it: &&Material| tables.has(it) && !tables.has_distances(it);
        if let Some(&bare) = materials.iter().find(lacks_distances)
            && !materials.iter().any(|&material| tables.has_distances(material))
        {
            return Err(Error::NoDistances(bare).into());
        }
        for _ in 0..TRIES {
            let Some(&material) = random.choice(materials) else { break };
            let Some(position) = random_position(tables.variant(), material, random) else {
                continue;
            };
            if is_instructive(tables, &position, goal)? {
                let position = if random.bool() { position } else { position.flipped() };
                let endgame = Endgame::new(tables.clone(), position)?;
                if endgame.draw_rules_apply {
                    return Ok(Some(endgame));
                }
            }
        }
        Ok(None)
    }

    /// [`Endgame::random`] endings without end. Without a material they have any that the tables
    /// hold, and without a goal about two in three are wins.
    pub fn random_series(
        tables: Arc<Tablebases>,
        material: Option<Material>,
        goal: Option<Verdict>,
        seed: u64,
    ) -> impl Iterator<Item = Result<Endgame, EndgameError>> {
        let all = || Studies::materials_up_to(tables.max_pieces() as u8);
        let materials = material.map_or_else(all, |material| vec![material]);
        let mut random = fastrand::Rng::with_seed(seed);
        std::iter::repeat_with(move || {
            let goals: &[Verdict] = match &goal {
                Some(goal) => std::slice::from_ref(goal),
                None if random.u8(..3) == 0 => &[Verdict::Draw, Verdict::Win],
                None => &[Verdict::Win, Verdict::Draw],
            };
            let found = goals.iter().find_map(|&goal| {
                Endgame::random(&tables, &materials, goal, random.u64(..)).transpose()
            });
            found.unwrap_or(Err(EndgameError::NotFound(tables.max_pieces())))
        })
    }

    /// The moves so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The result that the solver must get.
    pub fn goal(&self) -> Verdict {
        self.goal
    }

    /// Whether the counting rules can end this game. They are set aside for a win that outlasts them.
    pub fn draw_rules_apply(&self) -> bool {
        self.draw_rules_apply
    }

    /// The moves that a rule allows, if it draws the ending that was set.
    pub fn drawn_by(&self) -> Option<u16> {
        self.drawn_by
    }

    /// What the counting rules, where they apply, make of the win after a move of the solver's.
    pub fn ruling_after(&self, tried: Move) -> Result<Ruling, EndgameError> {
        let keeps_win =
            self.tables.result(&self.game.position().play(tried))? == Some(Verdict::Loss);
        if !keeps_win || !self.draw_rules_apply {
            return Ok(Ruling::Stands);
        }
        Ok(RuleSearch::new(&self.tables, &self.game, RULE_PROBES).ruling_after(tried)?)
    }

    /// Whether the win is complete or the draw has been held.
    pub fn is_achieved(&self) -> bool {
        let position = self.game.position();
        match self.goal {
            Verdict::Win => !position.can_move(),
            _ => {
                self.game.outcome().is_some() || self.game.moves().len() >= 2 * Self::MOVES_TO_HOLD
            }
        }
    }

    /// The best move now and its result, unless the game is over.
    pub fn best_move(&self) -> Result<Option<(Move, ProbeResult)>, EndgameError> {
        let mut moves = self.values(self.game.position())?;
        moves.sort_by_key(|&(_, result)| result);
        for &(best, result) in moves.iter().rev().take_while(|it| it.1.verdict() == self.goal) {
            if self.ruling_after(best)?.drawn_by().is_none() {
                return Ok(Some((best, result)));
            }
        }
        Ok(moves.pop())
    }

    /// [`Endgame::best_move`], where the distance is known.
    #[deprecated = "use `best_move`"]
    pub fn best(&self) -> Result<Option<(Move, Value)>, EndgameError> {
        Ok(self.best_move()?.and_then(|(best, result)| Some((best, result.value()?))))
    }

    /// Plays a legal move of the solver's unless it spoils the result, and then the defence.
    pub fn play(&mut self, tried: Move) -> Result<Turn, EndgameError> {
        let values = self.values(self.game.position())?;
        let left = values
            .iter()
            .find(|found| found.0 == tried)
            .map_or(Verdict::Loss, |found| found.1.verdict());
        if left < self.goal {
            return Ok(Turn::Slipped(left));
        }
        if self.ruling_after(tried)?.drawn_by().is_some() {
            return Ok(Turn::Slipped(Verdict::Draw));
        }
        self.game.play(tried);
        let is_over = self.is_achieved() || self.expired().is_some();
        let reply = if is_over { None } else { self.toughest(self.game.position())? };
        reply.into_iter().for_each(|reply| self.game.play(reply));
        Ok(self.expired().map_or(Turn::Kept(reply), Turn::TooSlow))
    }

    /// The opponent's answer to a move that spoils the result. An illegal move gets none.
    pub fn punishment(&self, tried: Move) -> Result<Option<Move>, EndgameError> {
        let position = self.game.position();
        if !position.legal_moves().contains(&tried) {
            return Ok(None);
        }
        self.toughest(&position.play(tried))
    }

    fn expired(&self) -> Option<Draw> {
        match self.game.outcome() {
            Some(Outcome::Draw(draw)) if self.goal == Verdict::Win && self.draw_rules_apply => {
                Some(draw)
            }
            _ => None,
        }
    }

    /// Of the best moves, the one after which the solver can most easily go wrong.
    fn toughest(&self, position: &Position) -> Result<Option<Move>, EndgameError> {
        let mut ranked = Vec::new();
        for (reply, value) in self.values(position)? {
            let after = position.play(reply);
            let is_fresh = !self.game.positions().contains(&after);
            ranked.push(((value, is_fresh, spoiling_percent(&self.values(&after)?)), reply));
        }
        Ok(ranked.into_iter().max().map(|(_, reply)| reply))
    }

    fn values(&self, position: &Position) -> Result<Vec<(Move, ProbeResult)>, EndgameError> {
        self.tables.probe_moves(position)?.ok_or_else(|| EndgameError::Missing(position.material()))
    }
}

/// The share of moves that give a worse result than the best.
fn spoiling_percent(values: &[(Move, ProbeResult)]) -> usize {
    let verdicts = values.iter().map(|(_, value)| value.verdict());
    let best = verdicts.clone().max();
    100 * verdicts.filter(|&verdict| Some(verdict) < best).count() / values.len().max(1)
}

fn is_instructive(
    tables: &Tablebases,
    position: &Position,
    goal: Verdict,
) -> Result<bool, EndgameError> {
    if !is_quiescent(position) || tables.result(position)? != Some(goal) {
        return Ok(false);
    }
    let plies = tables.probe(position)?.and_then(ProbeResult::plies);
    if goal == Verdict::Win && !plies.is_some_and(|plies| WINNING_PLIES.contains(&plies)) {
        return Ok(false);
    }
    Ok(tables
        .probe_moves(position)?
        .is_some_and(|values| values.len() >= 3 && spoiling_percent(&values) >= 60))
}
