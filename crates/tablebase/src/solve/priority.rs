//! The captures of a row, and the choice among them.

use damier_rules::Priority;

use crate::index::{MAX_PIECES, Squares};

/// A capture that is legal in some lanes of a row, or in none.
#[derive(Clone, Copy, Debug)]
pub struct Capture {
    pub lanes: Squares,
    /// The squares that the capturer and its victims leave, the lane king's apart.
    pub cleared: Squares,
    pub to: u8,
    pub ends_as_king: bool,
    /// Whether the lane king neither captures nor is taken.
    pub lane_king_stays: bool,
    pub by_king: bool,
    /// A bit for each victim, set for a king, below a leading 1. The first victim's is the highest.
    pub victims: u32,
}

/// Takes from each capture the lanes in which another has priority.
#[inline(always)]
pub fn keep_highest(captures: &mut [Capture], priority: Priority) {
    let pieces = |capture: &Capture| (capture.victims | 1).ilog2();
    let kings = |capture: &Capture| capture.victims.count_ones();
    match priority {
        // Only Frisian draughts counts values, and it has no tables.
        Priority::Free | Priority::HighestValue => {}
        Priority::MostPieces => keep_most(captures, pieces),
        Priority::KingFirst => keep_highest_by(captures, |capture| capture.by_king.into()),
        Priority::MostPiecesThenKings => {
            keep_highest_by(captures, |capture| pieces(capture) << 4 | kings(capture));
        }
        Priority::Italian => keep_highest_by(captures, |capture| {
            pieces(capture) << 24
                | u32::from(capture.by_king) << 20
                | kings(capture) << 16
                | capture.victims
        }),
    }
}

/// Counts are few and small, so two passes do for all of them.
#[inline(always)]
fn keep_most(captures: &mut [Capture], pieces: impl Fn(&Capture) -> u32) {
    if captures.iter().all(|capture| pieces(capture) == 1) {
        return;
    }
    let mut with_more = [Squares::NONE; MAX_PIECES as usize];
    for capture in captures.iter() {
        with_more[pieces(capture) as usize - 1] |= capture.lanes;
    }
    for count in (1..with_more.len()).rev() {
        with_more[count - 1] |= with_more[count];
    }
    for capture in captures {
        capture.lanes -= with_more[pieces(capture) as usize];
    }
}

#[inline(always)]
fn keep_highest_by(captures: &mut [Capture], rank: impl Fn(&Capture) -> u32) {
    let highest_below = |captures: &[Capture], bound: u32| {
        captures.iter().map(&rank).filter(|&rank| rank < bound).max()
    };
    let mut level = highest_below(captures, u32::MAX);
    while let Some(higher) = level
        && let Some(lower) = highest_below(captures, higher)
    {
        let taken = captures.iter().fold(Squares::NONE, |taken, capture| {
            taken | capture.lanes.when(rank(capture) == higher)
        });
        for capture in captures.iter_mut() {
            capture.lanes -= taken.when(rank(capture) < higher);
        }
        level = Some(lower);
    }
}
