//! Playing a solution on until no capture is pending, so that the board shows what was won.

use damier_engine::{Engine, Limits, SearchError};
use damier_rules::{Move, Position};

use super::search::search;
use crate::{line::after, threshold::Threshold};

/// A puzzle whose last exchanges branch into more lines has no clear answer.
const MOST_LINES: usize = 24;

pub(super) struct Recaptures<'a> {
    pub engine: &'a mut Engine,
    pub start: Position,
    pub threshold: Threshold,
    pub nodes: u64,
}

impl Recaptures<'_> {
    /// The lines with their last captures, the solution still first, unless there are too many.
    pub fn added_to(
        &mut self,
        mut open: Vec<Vec<Move>>,
    ) -> Result<Option<Vec<Vec<Move>>>, SearchError> {
        let mut finished = Vec::new();
        open.reverse();
        while let Some(line) = open.pop() {
            let captures = self.captures(&after(&self.start, &line))?;
            open.extend(captures.iter().rev().map(|&capture| [&line[..], &[capture]].concat()));
            finished.extend(captures.is_empty().then_some(line));
            if finished.len() > MOST_LINES {
                return Ok(None);
            }
        }
        Ok(Some(finished))
    }

    /// The defender's best capture, or all of the solver's that keep the gain, the best first.
    fn captures(&mut self, position: &Position) -> Result<Vec<Move>, SearchError> {
        let mut moves = position.legal_moves().to_vec();
        moves.retain(|legal| legal.is_capture());
        if moves.len() < 2 {
            return Ok(moves);
        }
        let (is_solvers, mut chosen) = (position.turn() == self.start.turn(), Vec::new());
        while !moves.is_empty() && (is_solvers || chosen.is_empty()) {
            let limits = Limits::default().nodes(self.nodes).among(moves.clone());
            let best = search(self.engine, position, limits)?;
            let succeeds = |line: &damier_engine::Line| self.threshold.is_reached(line.score);
            let Some(best) = best.filter(|it| chosen.is_empty() || succeeds(it)) else { break };
            moves.retain(|other| *other != best.moves[0]);
            chosen.push(best.moves[0]);
        }
        Ok(chosen)
    }
}
