//! The values of the positions in which a capture is due.

use damier_rules::Side;

use super::{Cpu, Lanes, Successors, priority::Capture, walk};
use crate::index::{Placement, Squares};

/// Which `positions` of a row have a capture, and the best that each can do. `found` is room to work in.
#[inline(never)]
pub fn best_captures<L: Lanes>(
    lanes: L,
    successors: &Successors<L::Cell>,
    fixed: &Placement,
    turn: Side,
    positions: Squares,
    found: &mut Vec<Capture>,
) -> (Squares, L::Row) {
    let capturing = walk::captures(lanes.cpu(), &successors.layout, fixed, turn, positions, found);
    let best = lanes.cpu().accelerate(
        #[inline(always)]
        || best_of(lanes, successors, fixed, turn, found),
    );
    (capturing, best)
}

#[inline(always)]
fn best_of<L: Lanes>(
    lanes: L,
    successors: &Successors<L::Cell>,
    fixed: &Placement,
    turn: Side,
    found: &[Capture],
) -> L::Row {
    let mut best = lanes.none();
    // Successive captures often differ only in where a king lands.
    let mut recent = None;
    for capture in found.iter().filter(|capture| capture.lanes.any()) {
        let rest = fixed.without(capture.cleared);
        let to = usize::from(capture.to);
        let offer = if capture.lane_king_stays {
            successors.row(lanes, &rest.with(turn, capture.ends_as_king, to), !turn, capture.lanes)
        } else if capture.ends_as_king {
            let line = match recent {
                Some((cleared, line)) if cleared == capture.cleared => line,
                _ => recent.insert((capture.cleared, successors.line(&rest, turn, !turn))).1,
            };
            lanes.splat(line.cell(to))
        } else {
            lanes.splat(successors.cell(&rest.with(turn, false, to), !turn))
        };
        best = lanes.raise(best, capture.lanes, offer);
    }
    best
}
