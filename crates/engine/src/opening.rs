//! Varied openings for engine games.

use std::collections::HashSet;

use damier_rules::{Board, DrawRules, Game, Position, Variant};

use crate::{Engine, Limits};

/// An endless, seeded supply of short random openings that leave a fair game.
pub struct Openings {
    engine: Engine,
    random: fastrand::Rng,
    plies: usize,
    seen: HashSet<Position>,
}

impl Openings {
    /// An opening is fair if a short search scores it within this many hundredths of a man.
    const FAIR: i32 = 40;
    const JUDGING_NODES: u64 = 20_000;
    /// After this many failures in a row, openings of the present length are taken to be used up.
    const ATTEMPTS: usize = 200;

    /// Openings of the usual length: six plies on the large board and four on the small one.
    pub fn new(variant: Variant, seed: u64) -> Openings {
        Openings {
            engine: Engine::new(variant).with_hash(1),
            random: fastrand::Rng::with_seed(seed),
            plies: if variant.board() == Board::Ten { 6 } else { 4 },
            seen: HashSet::new(),
        }
    }

    /// Sets the number of random plies. It grows by itself when no new opening is left.
    #[must_use]
    pub fn with_plies(self, plies: usize) -> Openings {
        Openings { plies, ..self }
    }

    /// A game under [`DrawRules::for_engines`] whose position has not been given before.
    pub fn next_game(&mut self) -> Game {
        loop {
            for _ in 0..Openings::ATTEMPTS {
                let game = random_game(self.engine.variant(), self.plies, &mut self.random);
                if self.seen.insert(*game.position()) && self.is_fair(&game) {
                    return game;
                }
            }
            self.plies = self.plies % 30 + 1;
        }
    }

    fn is_fair(&mut self, game: &Game) -> bool {
        self.engine
            .search(game, &Limits::default().nodes(Openings::JUDGING_NODES))
            .is_ok_and(|analysis| analysis.score().hundredths().abs() <= Openings::FAIR)
    }
}

impl Iterator for Openings {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        Some(self.next_game())
    }
}

/// A game of `plies` random moves, or fewer if it ends.
pub(crate) fn random_game(variant: Variant, plies: usize, random: &mut fastrand::Rng) -> Game {
    let mut game = Game::with_rules(Position::start(variant), DrawRules::for_engines(variant));
    for _ in 0..plies {
        let Some(chosen) = random.choice(game.position().legal_moves()) else { break };
        game.play(chosen);
    }
    game
}
