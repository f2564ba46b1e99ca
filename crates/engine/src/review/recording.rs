//! The searches of a review, in the order in which it asked for them, so that it can be made again.

use std::{hash::Hash, time::Duration};

use damier_rules::Position;
use damier_tablebase::{Ruling, Verdict};
use serde::{Deserialize, Serialize};

use super::{key::Key, query::Query};
use crate::{Analysis, Line, Score};

/// One search.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Recorded {
    /// A digest of the position and the query, which a build that asks otherwise will not match.
    question: u32,
    depth: u8,
    nodes: u64,
    lines: Vec<RecordedLine>,
}

#[derive(Debug, Serialize, Deserialize)]
struct RecordedLine {
    score: i32,
    is_proven: bool,
    /// The moves of the rule that draws it.
    drawn_by: Option<u16>,
    /// Each move's place among the legal moves.
    moves: Vec<usize>,
}

impl Recorded {
    pub fn of(position: &Position, query: Query, analysis: &Analysis) -> Recorded {
        let lines = analysis.lines.iter().map(|line| {
            let places = line.moves.iter().scan(*position, |position, played| {
                let place = position.legal_moves().iter().position(|legal| legal == played);
                *position = position.play(*played);
                place
            });
            RecordedLine {
                score: line.score.hundredths(),
                is_proven: line.proven.is_some(),
                drawn_by: line.ruling.drawn_by(),
                moves: places.collect(),
            }
        });
        let (depth, nodes) = (analysis.depth, analysis.nodes);
        Recorded { question: question((position, query)), depth, nodes, lines: lines.collect() }
    }

    /// The analysis again, unless it does not answer this query.
    pub fn restore(&self, start: &Position, query: Query) -> Option<Analysis> {
        let lines = self.lines.iter().map(|recorded| {
            let mut position = *start;
            let moves = recorded.moves.iter().map(|&place| {
                let played = *position.legal_moves().get(place)?;
                position = position.play(played);
                Some(played)
            });
            let moves = moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())?;
            let mut line = Line::new(Score::from_hundredths(recorded.score), moves);
            line.proven = line.proven.or(recorded.is_proven.then_some(Verdict::Draw));
            line.ruling = recorded.drawn_by.map_or(Ruling::Stands, Ruling::Drawn);
            Some(line)
        });
        let analysis =
            Analysis::new(lines.collect::<Option<_>>()?, self.depth, self.nodes, Duration::ZERO);
        // No search gets this far, and sums of nodes cannot overflow.
        (self.question == question((start, query)) && self.nodes < 1 << 56).then_some(analysis)
    }
}

fn question(asked: impl Hash) -> u32 {
    Key::of(asked).0 as u32
}
