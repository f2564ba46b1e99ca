//! Mining a game from an archive, or one that the engine plays.

use damier_engine::{Engine, SearchError};
use damier_pdn::Game;
use damier_rules::{DrawRules, Side};

use super::{Mining, self_play};
use crate::Puzzle;

impl Mining {
    /// The puzzles of a recorded game, with its players, event and date in their source. If
    /// `mistakes_of` names sides, they are only the [`Mining::mistakes`] of those.
    ///
    /// # Errors
    /// As [`Mining::puzzles`].
    pub fn recorded_game(
        &self,
        engine: &mut Engine,
        game: &Game,
        mistakes_of: &[Side],
    ) -> Result<Vec<Puzzle>, SearchError> {
        let (mut found, mut earlier_plies) = (Vec::new(), 0);
        for segment in game.line.segments(usize::MAX, DrawRules::official(game.variant())) {
            let first = found.len();
            if mistakes_of.is_empty() {
                found.extend(self.puzzles(engine, &segment)?);
            }
            for &side in mistakes_of {
                found.extend(self.mistakes(engine, &segment, side)?);
            }
            for Puzzle { source, .. } in &mut found[first..] {
                source.name_game(&game.tags);
                source.ply = source.ply.map(|ply| ply + earlier_plies);
            }
            earlier_plies += segment.moves().len() as u64;
        }
        Ok(found)
    }

    /// The puzzles of the [`self_play`] game with this number, in the series that `seed` fixes.
    ///
    /// # Errors
    /// As [`Mining::puzzles`].
    pub fn self_play_game(
        &self,
        engine: &mut Engine,
        seed: u32,
        number: u32,
    ) -> Result<Vec<Puzzle>, SearchError> {
        let game = self_play(engine, u64::from(seed) << 32 | u64::from(number))?;
        let mut puzzles = self.puzzles(engine, &game)?;
        for Puzzle { source, .. } in &mut puzzles {
            (source.white, source.black) = ("damier".to_owned(), "damier".to_owned());
            (source.event, source.game) = ("Self-play".to_owned(), Some(number.into()));
        }
        Ok(puzzles)
    }
}
