//! The best exit of every position of a tile.

use damier_rules::Side;

use super::{
    Cell, Cpu, Lanes, Successors,
    exit::{Exit, Landing},
    priority::{counts_pieces, rank},
    target::{Reading, Target},
    tile::{MEN, Region, SPAN, Tile},
};
use crate::index::{Squares, geometry::slide};

/// What the exits of one rank offer in a row.
#[derive(Clone, Copy)]
pub struct Offer<R> {
    /// The lanes that have one.
    pub lanes: Squares,
    pub best: R,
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
        let offers = vec![Offer { lanes: Squares::NONE, best: lanes.none() }; rows];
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
            let (target, kept) = (&**target, Squares::EVERY.when(index > 0));
            let own = if exit.may_go_on { &mut own[..] } else { &mut [] };
            let mut rows = Rows { lanes, offers, shorter, own, kept };
            let (width, open) = (target.width, landing.lanes);
            match (target.reading, exit.run_up) {
                (Reading::Cell, Some(direction)) if L::WIDTH > 1 => for_each_row(
                    tile,
                    target,
                    landing.region,
                    #[inline(always)]
                    |at| {
                        let open = slide(open, direction.into(), at.occupied).0;
                        rows.offer(at.row, open, lanes.splat_cell(at.cells, width, at.place));
                    },
                ),
                (Reading::Row, _) if L::WIDTH > 1 => for_each_row(
                    tile,
                    target,
                    landing.region,
                    #[inline(always)]
                    |at| {
                        rows.offer(
                            at.row,
                            open,
                            lanes.load(at.cells, at.place / (L::STRIDE * L::Cell::PLACES)),
                        );
                    },
                ),
                (Reading::Column, _) if L::WIDTH > 1 => {
                    for_each_column(lanes, tile, target, landing, &mut rows)
                }
                _ => for_each_row(
                    tile,
                    target,
                    landing.region,
                    #[inline(always)]
                    |at| {
                        rows.offer(at.row, open, lanes.splat_cell(at.cells, width, at.place));
                    },
                ),
            }
        }
    }

    /// The index of an exit's level, which is added if it is new.
    #[inline(always)]
    fn level(&mut self, exit: &Exit) -> usize {
        let rank = rank(exit, self.successors.layout.geometry.rules.priority);
        let index = self.levels.iter().filter(|level| level.rank < rank).count();
        if self.levels.get(index).is_none_or(|level| level.rank != rank) {
            let none = Offer { lanes: Squares::NONE, best: self.lanes.none() };
            let offers = vec![none; self.levels[0].offers.len()];
            self.levels.insert(index, Level { rank, is_used: true, offers });
        }
        self.levels[index].is_used = true;
        index
    }

    /// Ends a tile of so many rows. For each it gives the lanes that have a capture, and the best
    /// legal exit of every lane. The caller takes them, and leaves none in their place.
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
                    let best = lanes.select(offer.lanes, offer.best, total.best);
                    *total = Offer { lanes: total.lanes | offer.lanes, best };
                    *offer = Offer { lanes: Squares::NONE, best: lanes.none() };
                }
            }
        }
        totals
    }
}

/// Where the offers of one landing go.
struct Rows<'a, L: Lanes> {
    lanes: L,
    offers: &'a mut [Offer<L::Row>],
    /// The notes of [`Offers::going_on`] for the capture that it goes on from, and its own. They are
    /// empty if not needed.
    shorter: &'a mut [Squares],
    own: &'a mut [Squares],
    /// What stays of its own notes.
    kept: Squares,
}

impl<L: Lanes> Rows<'_, L> {
    #[inline(always)]
    fn offer(&mut self, row: usize, mut open: Squares, value: L::Row) {
        if let Some(going_on) = self.shorter.get_mut(row) {
            *going_on |= open;
        }
        if let Some(going_on) = self.own.get_mut(row) {
            open -= *going_on;
            *going_on = *going_on & self.kept;
        }
        let offer = &mut self.offers[row];
        *offer =
            Offer { lanes: offer.lanes | open, best: self.lanes.raise(offer.best, open, value) };
    }
}

/// A row of a tile, and where an exit takes it.
struct At<'a, C> {
    row: usize,
    occupied: Squares,
    cells: &'a [C],
    place: usize,
}

/// The axis with most entries is run through fastest.
#[inline(always)]
fn for_each_row<'a, C>(
    tile: &Tile,
    target: &Target<'a, C>,
    Region(entries): Region,
    mut visit: impl FnMut(At<'a, C>),
) {
    let counts = [entries[0].len(), entries[1].len(), entries[2].len()];
    let [first, second, last] = match counts {
        [men, white, black] if men > white.max(black) => [1, 2, MEN],
        [_, white, black] if white > black => [MEN, 2, 1],
        _ => [MEN, 1, 2],
    };
    let (places, occupied, stride) =
        (&target.places[last], &tile.occupied[last], tile.strides[last]);
    for one in entries[first] {
        for other in entries[second] {
            let row = one * tile.strides[first] + other * tile.strides[second];
            let place = target.places[first][one] + target.places[second][other];
            let pieces = tile.occupied[first][one] | tile.occupied[second][other];
            for entry in entries[last] {
                visit(At {
                    row: row + entry * stride,
                    occupied: pieces | occupied[entry],
                    cells: target.slices[if last == MEN { entry } else { one } % SPAN],
                    place: place + places[entry],
                });
            }
        }
    }
}

#[inline(always)]
fn for_each_column<L: Lanes>(
    lanes: L,
    tile: &Tile,
    target: &Target<L::Cell>,
    &Landing { region: Region([men, white, black]), lanes: open, .. }: &Landing,
    rows: &mut Rows<L>,
) {
    let Some((table, _)) = target.table else { return };
    let (kings, last) = (&table.shape.kings[0], table.shape.layout.geometry.squares - 1);
    for men in men {
        for black in black {
            let ranks = kings.ranks_by_rank(target.places[2][black]);
            for white in white {
                let place = target.places[1][white];
                let (first, lane) =
                    (place / (L::STRIDE * L::Cell::PLACES), place % (L::STRIDE * L::Cell::PLACES));
                let wanted = open
                    - tile.occupied[0][men]
                    - tile.occupied[1][white]
                    - tile.occupied[2][black];
                let row_of = |square: usize| {
                    first + ranks[last.wrapping_sub(square) % 64] as usize * kings.stride
                };
                let column = lanes.column(target.slices[men], lane, wanted, row_of);
                rows.offer(men * tile.strides[0] + white * tile.strides[1] + black, open, column);
            }
        }
    }
}
