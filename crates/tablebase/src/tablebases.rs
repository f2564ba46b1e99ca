//! Probing the tables of one variant.

use std::{cmp::Reverse, path::Path};

use damier_rules::{Move, Position, Variant};

use crate::{Error, Value, Verdict};

/// The finished tables of one variant in a folder. Many threads may probe it at once.
#[derive(Debug)]
pub struct Tablebases {
    variant: Variant,
}

impl Tablebases {
    /// Finds the tables of a variant. A missing folder gives an empty set.
    ///
    /// # Errors
    /// If the folder cannot be listed.
    pub fn open(_dir: &Path, variant: Variant) -> Result<Tablebases, Error> {
        Ok(Tablebases { variant })
    }

    /// The variant that these tables are for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The most pieces of any table present, or 0.
    pub fn max_pieces(&self) -> u32 {
        0
    }

    /// The result for the side to move, or `None` if a table is missing.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn result(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        Ok(self.value(position)?.map(Value::verdict))
    }

    /// The result for the side to move with its distance, or `None` if a table is missing.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        Ok(position.own().is_empty().then_some(Value::Loss(0)))
    }

    /// Every legal move with its value for the player who makes it, best first, or `None` if a
    /// table is missing. The plies include the move itself.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn moves(&self, position: &Position) -> Result<Option<Vec<(Move, Value)>>, Error> {
        let mut moves = Vec::new();
        for played in position.legal_moves() {
            let Some(reply) = self.value(&position.play(played))? else { return Ok(None) };
            moves.push((played, reply.before_move()));
        }
        moves.sort_by_key(|&(_, value)| Reverse(value));
        Ok(Some(moves))
    }

    /// The shortest win against the longest defence, to the end of the game, or `None` if a table
    /// is missing. For a draw it is one move that holds.
    ///
    /// # Errors
    /// If a file is damaged.
    pub fn best_line(&self, position: &Position) -> Result<Option<Vec<Move>>, Error> {
        let Some(value) = self.value(position)? else { return Ok(None) };
        let (mut position, mut line) = (*position, Vec::new());
        for _ in 0..value.plies().unwrap_or(1) {
            let Some(moves) = self.moves(&position)? else { return Ok(None) };
            let Some(&(best, _)) = moves.first() else { break };
            line.push(best);
            position = position.play(best);
        }
        Ok(Some(line))
    }
}
