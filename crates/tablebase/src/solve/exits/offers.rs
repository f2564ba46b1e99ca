//! The best exit of every position of a tile.

use damier_rules::Side;

use super::{
    exit::{Exit, Landing},
    priority::{counts_pieces, rank},
    target::Target,
    tile::Tile,
    ways::Ways,
};
use crate::{
    index::Squares,
    solve::{Cpu, Lanes, Successors},
};

/// What the exits of one rank offer in a row.
#[derive(Clone, Copy)]
pub struct Offer<R> {
    pub best: R,
    /// The lanes that have one.
    pub lanes: Squares,
}

impl<R: Copy> Offer<R> {
    #[inline(always)]
    fn none<L: Lanes<Row = R>>(lanes: L) -> Offer<R> {
        Offer { best: lanes.none(), lanes: Squares::NONE }
    }

    /// Leaves none in its place.
    #[inline(always)]
    pub fn take<L: Lanes<Row = R>>(&mut self, lanes: L) -> Offer<R> {
        std::mem::replace(self, Offer::none(lanes))
    }

    #[inline(always)]
    fn add<L: Lanes<Row = R>>(&mut self, lanes: L, open: Squares, value: R) {
        self.best = lanes.raise(self.best, open, value);
        self.lanes |= open;
    }
}

/// The offers of one rank, by the number of the row in its tile.
struct Level<R> {
    rank: u32,
    is_used: bool,
    offers: Vec<Offer<R>>,
}

/// Collects the exits of one side to move, a tile at a time.
pub struct Offers<'a, L: Lanes> {
    lanes: L,
    successors: &'a Successors<'a, L::Cell>,
    turn: Side,
    /// By [`Target::key`].
    targets: Vec<Option<Box<Target<'a, L::Cell>>>>,
    /// By rank. The first is that of the crownings.
    levels: Vec<Level<L::Row>>,
    /// For each number of victims and each row, the lanes in which the capture at hand goes on.
    going_on: Vec<Vec<Squares>>,
}

impl<'a, L: Lanes> Offers<'a, L> {
    /// For tiles of up to so many rows.
    pub fn new(lanes: L, successors: &'a Successors<'a, L::Cell>, turn: Side, rows: usize) -> Self {
        let layout = &successors.layout;
        let offers = vec![Offer::none(lanes); rows];
        let noted = if counts_pieces(layout.geometry.rules.priority) { 0 } else { rows };
        Offers {
            lanes,
            successors,
            turn,
            targets: Vec::new(),
            levels: vec![Level { rank: 0, is_used: false, offers }],
            going_on: vec![vec![Squares::NONE; noted]; layout.material.pieces(!turn) as usize + 1],
        }
    }

    /// Adds an exit, as [`Found`](super::walk::Found) describes it.
    #[inline(never)]
    pub fn add(&mut self, tile: &Tile, exit: &Exit, landings: &[Landing]) {
        self.lanes.cpu().accelerate(
            #[inline(always)]
            || self.add_each(tile, exit, landings),
        );
    }

    #[inline(always)]
    fn add_each(&mut self, tile: &Tile, exit: &Exit, landings: &[Landing]) {
        let (lanes, successors, turn) = (self.lanes, self.successors, self.turn);
        let (key, level) = (Target::<L::Cell>::key(exit), self.level(exit));
        if self.targets.len() <= key {
            self.targets.resize_with(key + 1, || None);
        }
        let target =
            self.targets[key].get_or_insert_with(|| Box::new(Target::new(successors, turn, exit)));
        let (shorter, own) = self.going_on.split_at_mut(exit.pieces_taken() as usize);
        let (own, offers) = (&mut own[0][..], &mut self.levels[level].offers[..]);
        let shorter = if let [_, .., shorter] = shorter { &mut shorter[..] } else { &mut [] };
        // The nearest landing has the rows of all the others, so it can wipe the notes.
        for (index, landing) in landings.iter().enumerate().rev() {
            target.aim(successors.shelf, tile, turn, exit, landing);
            let own = if exit.may_go_on { &mut own[..] } else { &mut [] };
            let ways = Ways { lanes, tile, target, landing, run_up: exit.run_up };
            if shorter.is_empty() && own.is_empty() {
                ways.for_each(
                    #[inline(always)]
                    |row, open, value| offers[row].add(lanes, open, value),
                );
                continue;
            }
            let kept = Squares::EVERY.when(index > 0);
            ways.for_each(
                #[inline(always)]
                |row, mut open, value| {
                    if let Some(going_on) = shorter.get_mut(row) {
                        *going_on |= open;
                    }
                    if let Some(going_on) = own.get_mut(row) {
                        (open, *going_on) = (open - *going_on, *going_on & kept);
                    }
                    offers[row].add(lanes, open, value);
                },
            );
        }
    }

    /// The index of an exit's level, which is added if it is new.
    #[inline(always)]
    fn level(&mut self, exit: &Exit) -> usize {
        let rank = rank(exit, self.successors.layout.geometry.rules.priority);
        let index = self.levels.iter().filter(|level| level.rank < rank).count();
        if self.levels.get(index).is_none_or(|level| level.rank != rank) {
            let offers = vec![Offer::none(self.lanes); self.levels[0].offers.len()];
            self.levels.insert(index, Level { rank, is_used: true, offers });
        }
        self.levels[index].is_used = true;
        index
    }

    /// Ends a tile of so many rows. For each it gives the lanes that have a capture, and the best
    /// legal exit of every lane. The caller must [take](Offer::take) them.
    #[inline(always)]
    pub fn finish(&mut self, rows: usize) -> &mut [Offer<L::Row>] {
        let lanes = self.lanes;
        self.targets.iter_mut().flatten().for_each(|target| target.forget());
        let Some((lowest, higher)) = self.levels.split_first_mut() else { return &mut [] };
        let totals = &mut lowest.offers[..rows];
        if std::mem::take(&mut lowest.is_used) {
            totals.iter_mut().for_each(|crownings| crownings.lanes = Squares::NONE);
        }
        for level in higher {
            if std::mem::take(&mut level.is_used) {
                for (total, offer) in totals.iter_mut().zip(&mut level.offers) {
                    let offer = offer.take(lanes);
                    let best = lanes.select(offer.lanes, offer.best, total.best);
                    *total = Offer { lanes: total.lanes | offer.lanes, best };
                }
            }
        }
        totals
    }
}
