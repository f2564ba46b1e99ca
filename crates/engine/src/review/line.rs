//! What the analysis of a position says of the move that led to it.

use damier_rules::Move;
use damier_tablebase::Verdict;

use crate::{Analysis, Line};

/// A move, then the best play from the position that it leads to.
pub(super) fn line_through(first: Move, after: &Analysis) -> Line {
    let rest = after.best().into_iter().flat_map(|line| &line.moves);
    Line {
        score: (-after.score()).delayed(1),
        moves: std::iter::once(first).chain(rest.copied()).collect(),
        proven: proven(after).map(|verdict| -verdict),
        ruling: after.best().map(|line| line.ruling).unwrap_or_default(),
    }
}

/// The result of a position, where search or tablebases prove it.
pub(super) fn proven(analysis: &Analysis) -> Option<Verdict> {
    analysis.best().map_or(Some(Verdict::Loss), |line| line.proven)
}
