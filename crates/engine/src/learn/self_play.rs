//! Fast games of the engine against itself.

use damier_rules::{Board, DrawRules, Game, Outcome, Position, Side, SquareSet};
use damier_tablebase::{Value, Verdict};
use fastrand::Rng;

use super::{
    Plan,
    record::{Kind, Ply, Record},
};
use crate::{Engine, Evaluation, Limits, Score, SearchError, evaluation::Quantum, opening};

/// The log-odds given to a proven win.
const WON: f32 = 6.0;
/// A side resigns when it has stood this badly for [`PLIES_TO_RESIGN`] searches.
const HOPELESS: f32 = 4.0;
const PLIES_TO_RESIGN: u32 = 4;
/// The share of games in which nobody resigns, so that the engine learns to finish.
const PLAYED_OUT: f32 = 0.15;
/// The share of games that start with men removed, to reach more kinds of endings.
const THINNED: f32 = 0.12;
/// The share of random moves, which show what errors lead to.
const RANDOM_MOVES: f32 = 0.008;
/// The random plies played inside the tablebases, each with its exact value.
const EXACT_PLIES: usize = 6;
const LONGEST_GAME: usize = 400;
const MOST_HASH_MEGABYTES: u64 = 256;

pub(super) fn play(
    plan: &Plan,
    weights: &Evaluation,
    count: u32,
    random: Rng,
) -> Result<Vec<Record>, SearchError> {
    let engine = Engine::new(weights.variant())
        .with_evaluation(weights.clone())
        .with_tablebases(plan.tablebases.clone())
        .with_hash(1 + (plan.nodes >> 14).min(MOST_HASH_MEGABYTES) as usize);
    let limits = Limits::default().nodes_at_least(plan.nodes).nodes(plan.nodes.saturating_mul(5));
    let mut player = Player { engine, limits, random };
    (0..count).map(|_| player.game()).collect()
}

struct Player {
    engine: Engine,
    limits: Limits,
    random: Rng,
}

impl Player {
    fn game(&mut self) -> Result<Record, SearchError> {
        self.engine.clear();
        let start = self.opening()?;
        // Long king walks cost much and teach little; short kings need longer to make progress.
        let king_moves = if start.variant().rules().flying_kings { 10 } else { 20 };
        let rules = DrawRules::official(start.variant()).with_king_moves(king_moves);
        let mut game = Game::with_rules(start, rules);
        let mut plies = Vec::new();
        let winner = self.play_out(&mut game, &mut plies)?;
        Ok(Record { start, plies, winner })
    }

    /// A random position that is not yet lost for either side.
    fn opening(&mut self) -> Result<Position, SearchError> {
        let variant = self.engine.variant();
        let lengths = if variant.board() == Board::Ten { 4..=14 } else { 3..=9 };
        let plies = self.random.usize(lengths);
        loop {
            let mut position = *opening::random_game(variant, plies, &mut self.random).position();
            if self.random.f32() < THINNED {
                position = self.thinned(&position);
            }
            let glance = self.engine.search(&Game::new(position), &Limits::default().depth(2))?;
            if glance.score().hundredths().abs() < self.random.i32(30..130) {
                return Ok(position);
            }
        }
    }

    fn thinned(&mut self, position: &Position) -> Position {
        let kept = self.random.usize(3..=position.own().len().max(3) as usize);
        let [white, black]: [SquareSet; 2] = Side::BOTH.map(|side| {
            self.random.choose_multiple(position.pieces(side).iter(), kept).into_iter().collect()
        });
        let kings = position.all_kings() & (white | black);
        Position::new_unchecked(position.variant(), position.turn(), white, black, kings)
    }

    /// Plays until the winner is known, and gives it.
    fn play_out(
        &mut self,
        game: &mut Game,
        plies: &mut Vec<Ply>,
    ) -> Result<Option<Side>, SearchError> {
        let may_resign = self.random.f32() >= PLAYED_OUT;
        let mut decided_for = 0;
        while plies.len() < LONGEST_GAME {
            let position = *game.position();
            match game.outcome() {
                Some(Outcome::Win(side)) => return Ok(Some(side)),
                Some(Outcome::Draw(_)) => break,
                None => {}
            }
            if let Some(value) = self.exact_value(&position)? {
                self.wander(position, plies)?;
                return Ok(match value.verdict() {
                    Verdict::Win => Some(position.turn()),
                    Verdict::Draw => None,
                    Verdict::Loss => Some(!position.turn()),
                });
            }
            let ply = self.choose(game)?;
            plies.push(ply);
            game.play(ply.played);
            if ply.kind != Kind::Forced {
                let is_decided = ply.log_odds.abs() >= in_whole_units(HOPELESS);
                decided_for = if is_decided { decided_for + 1 } else { 0 };
                if may_resign && decided_for >= PLIES_TO_RESIGN {
                    return Ok(Some(if ply.log_odds > 0 {
                        position.turn()
                    } else {
                        !position.turn()
                    }));
                }
            }
        }
        Ok(None)
    }

    fn choose(&mut self, game: &Game) -> Result<Ply, SearchError> {
        let moves = game.position().legal_moves();
        if let [played] = moves[..] {
            return Ok(Ply { played, kind: Kind::Forced, log_odds: 0 });
        }
        let analysis = self.engine.search(game, &self.limits)?;
        let log_odds = self.log_odds(analysis.score());
        Ok(match analysis.best_move().filter(|_| self.random.f32() >= RANDOM_MOVES) {
            Some(played) => Ply { played, kind: Kind::Best, log_odds },
            None => Ply {
                played: moves[self.random.usize(..moves.len())],
                kind: Kind::Random,
                log_odds,
            },
        })
    }

    /// Shows the network a few tablebase positions, for the sake of users who have no tables.
    fn wander(&mut self, mut position: Position, plies: &mut Vec<Ply>) -> Result<(), SearchError> {
        for _ in 0..EXACT_PLIES {
            let Some(value) = self.exact_value(&position)? else { break };
            let Some(played) = self.random.choice(position.legal_moves()) else { break };
            // Nearer wins count for more, which gives a search without tables a way forward.
            let worth = |plies: u16| (WON - f32::from(plies) / 12.0).max(WON / 3.0);
            let log_odds = in_whole_units(match value {
                Value::Win(plies) => worth(plies),
                Value::Draw => 0.0,
                Value::Loss(plies) => -worth(plies),
            });
            plies.push(Ply { played, kind: Kind::Exact, log_odds });
            position = position.play(played);
        }
        Ok(())
    }

    fn exact_value(&self, position: &Position) -> Result<Option<Value>, SearchError> {
        let Some(tables) = self.engine.tablebases() else { return Ok(None) };
        Ok(tables.value(position)?)
    }

    fn log_odds(&self, score: Score) -> i16 {
        in_whole_units(self.engine.evaluation().0.log_odds(score).clamp(-WON, WON))
    }
}

fn in_whole_units(log_odds: f32) -> i16 {
    (log_odds * Quantum::LOG_ODDS as f32) as i16
}
