//! An opponent for people, at ten levels.
//!
//! ```
//! use damier_engine::{Engine, opponent::{Level, Opponent}};
//! use damier_rules::{Game, Position, Variant};
//!
//! let game = Game::new(Position::start(Variant::Russian));
//! let mut beginner = Opponent::new(Level::WEAKEST, 7);
//! let chosen = beginner.choose(&mut Engine::new(Variant::Russian), &game)?;
//! assert!(chosen.is_some_and(|chosen| game.position().legal_moves().contains(&chosen)));
//! # Ok::<(), damier_engine::SearchError>(())
//! ```

mod sight;

use std::{fmt, str::FromStr, time::Duration};

use damier_rules::{Game, Move};
use fastrand::Rng;

use crate::{Engine, Limits, SearchError};
use sight::Sight;

/// The weakest levels, which look ahead as a person does.
const SIGHTS: [Sight; 5] = [
    Sight { plies: 1, oversight: 0.45, whim: 60, flair: 10 },
    Sight { plies: 1, oversight: 0.15, whim: 40, flair: 20 },
    Sight { plies: 2, oversight: 0.07, whim: 30, flair: 30 },
    Sight { plies: 3, oversight: 0.03, whim: 20, flair: 45 },
    Sight { plies: 4, oversight: 0.01, whim: 12, flair: 70 },
];
/// The nodes of the levels above those, but for the last.
const NODES: [u64; 4] = [100, 600, 5_000, 60_000];
/// In the first plies of a game, any move this close to the best may be chosen, for variety.
const VARIED_PLIES: usize = 6;
const VARIED_MARGIN: i32 = 6;
const VARIED_LINES: usize = 3;

/// A strength of play, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// One that a beginner can beat.
    pub const WEAKEST: Level = Level(1);
    /// The engine's full strength.
    pub const STRONGEST: Level = Level((SIGHTS.len() + NODES.len() + 1) as u8);

    /// From the weakest to the strongest.
    pub fn all() -> impl Iterator<Item = Level> {
        (Level::WEAKEST.0..=Level::STRONGEST.0).map(Level)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A text that is no level.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("write a level from {} to {}", Level::WEAKEST, Level::STRONGEST)]
#[non_exhaustive]
pub struct BadLevel;

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Level, BadLevel> {
        Level::all().find(|level| text.trim().parse() == Ok(level.0)).ok_or(BadLevel)
    }
}

/// Chooses moves at one level.
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    /// How long the strongest level thinks about a move. It is a second at first.
    pub time: Duration,
    random: Rng,
}

impl Opponent {
    /// Below the strongest level, the same seed gives the same moves.
    pub fn new(level: Level, seed: u64) -> Opponent {
        Opponent { level, time: Duration::from_secs(1), random: Rng::with_seed(seed) }
    }

    /// Its strength.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its move in the game's position, unless there is none.
    ///
    /// # Errors
    /// As [`Engine::search`].
    pub fn choose(
        &mut self,
        engine: &mut Engine,
        game: &Game,
    ) -> Result<Option<Move>, SearchError> {
        if let [] | [_] = game.position().legal_moves()[..] {
            return Ok(game.position().legal_moves().first().copied());
        }
        let rank = usize::from(self.level.0 - 1);
        if let Some(sight) = SIGHTS.get(rank) {
            return Ok(sight.choose(game, engine.evaluation(), &mut self.random));
        }
        let limits = match NODES.get(rank - SIGHTS.len()) {
            Some(&nodes) => Limits::default().about_nodes(nodes),
            None => Limits::default().time(self.time),
        };
        let is_varied = game.moves().len() < VARIED_PLIES && self.level < Level::STRONGEST;
        let analysis =
            engine.search(game, &limits.lines(if is_varied { VARIED_LINES } else { 1 }))?;
        let close = analysis.lines.iter().filter(|it| it.score + VARIED_MARGIN >= analysis.score());
        Ok(self.random.choice(close.collect::<Vec<_>>()).map(|line| line.moves[0]))
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::{DrawRules, Outcome, Position, Side, Variant};

    use super::*;

    /// The points of the first in twenty games. Without a level, a player moves at random.
    fn points(levels: [Option<u8>; 2]) -> f64 {
        let variant = Variant::Russian;
        let (mut engine, mut random) = (Engine::new(variant).with_hash(1), Rng::with_seed(1));
        let play = |seed: u64| {
            let first_has = Side::BOTH[seed as usize % 2];
            let mut players = levels.map(|level| level.map(|it| Opponent::new(Level(it), seed)));
            let mut game =
                Game::with_rules(Position::start(variant), DrawRules::for_engines(variant));
            while game.outcome().is_none() {
                let chosen = match &mut players[usize::from(game.position().turn() != first_has)] {
                    Some(player) => player.choose(&mut engine, &game).unwrap(),
                    None => random.choice(game.position().legal_moves()),
                };
                game.play(chosen.unwrap());
            }
            match game.outcome() {
                Some(Outcome::Win(side)) => f64::from(side == first_has),
                _ => 0.5,
            }
        };
        (0..20).map(play).sum()
    }

    #[test]
    fn the_weakest_level_beats_chance_and_loses_to_a_little_care() {
        assert!(points([Some(1), None]) >= 14.0);
        assert!(points([Some(1), Some(3)]) <= 5.0);
        assert!(points([Some(4), Some(7)]) <= 5.0);
    }

    #[test]
    fn a_beginner_overlooks_a_backward_capture_more_often_than_a_forward_one() {
        let drops = |fen, name| {
            let position = Position::from_fen(Variant::Russian, fen).unwrap();
            let (mut engine, game) = (Engine::new(Variant::Russian), Game::new(position));
            let chosen = |seed| Opponent::new(Level(2), seed).choose(&mut engine, &game).unwrap();
            (0..400).map(chosen).filter(|it| *it == position.parse_move(name).ok()).count()
        };
        let forward = drops("W:Wd4,a1:Bf6,h8", "d4-e5");
        let backward = drops("W:Wd4,a1:Bf4,h8", "d4-e5");
        assert!(0 < forward && forward < backward && backward < 150, "{forward} {backward}");
    }
}
