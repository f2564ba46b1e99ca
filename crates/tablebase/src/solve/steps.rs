//! The moves of pieces that go one square, listed once for a whole table.
//!
//! Such a move does not depend on the other pieces: a step on to one leads to a row that holds no
//! positions, and so offers nothing.

use std::collections::BTreeSet;

use damier_rules::Side;
use smallvec::SmallVec;

use super::{Shape, sweep::GROUP};
use crate::index::{Layout, Squares, combination};

/// For each placement of the kings of one side that a row fixes, the placements one step away.
pub struct Steps {
    /// Every list has this length, by repeating a step, so that loops over them are predictable.
    length: usize,
    ranks: Vec<u32>,
    /// For each [`GROUP`] of Black's placements, itself and the groups that its steps lead to.
    groups: Vec<Vec<u32>>,
}

impl Steps {
    /// Those of both sides, unless kings fly.
    pub fn of(shape: &Shape) -> Option<[Steps; 2]> {
        let flies = shape.layout.geometry.rules.flying_kings;
        (!flies).then(|| Side::BOTH.map(|side| Steps::new(shape, side)))
    }

    /// The memory that [`Steps::of`] and [`minor_steps`] take.
    pub fn bytes(layout: &Layout) -> u64 {
        let of_side = |side| layout.king_placements[side as usize] * length(layout, side) as u64;
        let count = of_side(Side::White) + of_side(Side::Black);
        let of_kings =
            if layout.geometry.rules.flying_kings { 0 } else { count * size_of::<u32>() as u64 };
        of_kings + layout.men_placements[!layout.major as usize] * 3 * size_of::<ManSteps>() as u64
    }

    fn new(shape: &Shape, side: Side) -> Steps {
        let (sets, length) = (&shape.kings[side as usize].sets, length(&shape.layout, side));
        let mut ranks = Vec::with_capacity(sets.len() * length);
        for &set in sets {
            let end = ranks.len() + length;
            for from in set {
                let others = set - Squares::single(from);
                let reach = shape.layout.geometry.king_reach(from, set).into_iter();
                ranks
                    .extend(reach.map(|to| combination::rank(others | Squares::single(to)) as u32));
            }
            ranks.resize(end, ranks.last().copied().unwrap_or(0));
        }
        let around = |(own, ranks): (u32, &[u32])| {
            let groups: BTreeSet<_> =
                ranks.iter().map(|rank| rank / GROUP as u32).chain([own]).collect();
            groups.into_iter().collect()
        };
        let groups = (0..).zip(ranks.chunks(GROUP * length.max(1))).filter(|_| side == Side::Black);
        Steps { length, groups: groups.map(around).collect(), ranks }
    }

    #[inline(always)]
    pub fn groups_around(&self, group: usize) -> &[u32] {
        &self.groups[group]
    }

    /// The ranks that are one step from this one, either way.
    #[inline(always)]
    pub fn around(&self, rank: usize) -> &[u32] {
        &self.ranks[rank * self.length..][..self.length]
    }
}

fn length(layout: &Layout, side: Side) -> usize {
    4 * layout.fixed_kings(side)
}

/// The ranks that a side's men have after each step that crowns none.
pub type ManSteps = SmallVec<[u32; 6]>;

pub fn man_steps(layout: &Layout, side: Side, men: Squares) -> ManSteps {
    let (geometry, mut ranks) = (layout.geometry, ManSteps::new());
    for from in men {
        for to in geometry.man_steps(side, from) - men - geometry.crowning[side as usize] {
            ranks
                .push(layout.men_rank(side, (men - Squares::single(from)) | Squares::single(to))
                    as u32);
        }
    }
    ranks
}

/// Those of every placement of the minor side's men, by rank.
pub fn minor_steps(layout: &Layout) -> Vec<ManSteps> {
    let minor = !layout.major;
    let placements =
        combination::all(layout.geometry.man_squares(), layout.material.men(minor).into());
    placements.map(|men| man_steps(layout, minor, layout.men_on_board(minor, men))).collect()
}
