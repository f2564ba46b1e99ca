//! Choosing games by their opening.

use damier_pdn::Line;
use damier_rules::{GameType, Position};

use super::FilterError;
use crate::{
    OpeningNames,
    openings::{early_positions, reached_by},
};

/// The games that have one of some names, or whose opening reaches one of some positions.
#[derive(Clone, Debug, Default)]
pub struct Openings {
    names: Vec<String>,
    positions: Vec<Position>,
}

impl Openings {
    /// Each text is a name, or moves from the start.
    pub fn new(texts: &[String], known: &OpeningNames) -> Result<Openings, FilterError> {
        let mut wanted = Openings::default();
        for text in texts {
            let is_played = text.contains(|c: char| c.is_ascii_digit());
            let names = known.meant_by(text);
            match reached_by(None, text, GameType::ALL) {
                Ok(positions) if is_played => wanted.positions.extend(positions),
                _ if !names.is_empty() => wanted.names.extend(names),
                failed => {
                    let cause = failed.err().filter(|_| is_played).map(|it| it.without_flags());
                    let advice = "no opening has that name; `damier stats openings --by name` lists an archive's";
                    let cause = cause.unwrap_or_else(|| advice.to_owned());
                    return Err(FilterError::Opening { text: text.clone(), cause });
                }
            }
        }
        Ok(wanted)
    }

    pub fn admit(&self, line: &Line, known: &OpeningNames) -> bool {
        let is_named = || known.of(line).is_some_and(|name| self.names.iter().any(|it| it == name));
        let is_reached = || early_positions(line).any(|it| self.positions.contains(&it));
        match (self.names.is_empty(), self.positions.is_empty()) {
            (true, true) => true,
            (no_names, no_positions) => !no_names && is_named() || !no_positions && is_reached(),
        }
    }
}
