//! Finding the captures and crownings of a whole tile in one search.
//!
//! The search carries the rows and the lanes in which the way so far is possible. Wherever the
//! capturer passes, no piece can be; or, if it is an enemy, it is there and is taken.

use damier_rules::{FarRow, Side};
use smallvec::SmallVec;

use super::{
    exit::{Exit, Landing},
    priority::counts_pieces,
    tile::{MEN, Piece, Region, Tile},
};
use crate::index::{
    Geometry, Layout, Squares,
    geometry::{DIRECTIONS, forwards, reversed},
};

/// Is told of each jump that may end a capture, after all those that go on from it, with its
/// landings from the nearest on.
pub type Found<'a> = &'a mut dyn FnMut(&Exit, &[Landing]);

/// The steps of men on to their crowning row.
pub fn crownings(layout: &Layout, tile: &Tile, turn: Side, found: Found) {
    let (geometry, man) = (layout.geometry, Piece { side: turn, is_king: false });
    for from in tile.squares(man, tile.whole) {
        for to in geometry.man_steps(turn, from) & geometry.crowning[turn as usize] {
            let region = tile.whole.within(tile.with(man, from)).within(tile.without(to));
            let lanes = layout.every_lane() - Squares::single(to).when(layout.has_lane_king());
            let mut exit = Exit { ends_as_king: true, ..Exit::new(layout, false) };
            exit.cleared[MEN] = Squares::single(from);
            if !region.is_empty() {
                found(&exit, &[Landing { to, region, lanes }]);
            }
        }
    }
}

pub fn captures(layout: &Layout, tile: &Tile, turn: Side, found: Found) {
    let geometry = layout.geometry;
    let mut walk = Walk {
        geometry,
        tile,
        turn,
        empty: std::array::from_fn(|square| tile.without(square)),
        in_the_way: Squares::NONE,
        enemies: [layout.material.men(!turn), layout.fixed_kings(!turn) as u8],
        found,
    };
    if layout.has_lane_king() && turn == Side::Black {
        walk.capture_with_lane_king(Exit { lane_king_stays: false, ..Exit::new(layout, true) });
    }
    walk.in_the_way = Squares::EVERY.when(layout.has_lane_king());
    for is_king in [false, true] {
        let piece = Piece { side: turn, is_king };
        for from in tile.squares(piece, tile.whole) {
            let region = tile.whole.within(tile.with(piece, from));
            if region.is_empty() {
                continue;
            }
            let mut start = Progress { exit: Exit::new(layout, is_king), is_king };
            start.exit.cleared[piece.axis()] = Squares::single(from);
            // The capturer may come back over the square that it left.
            let before = std::mem::replace(&mut walk.empty[from], Region::EVERY);
            let lanes = layout.every_lane() - Squares::single(from).when(layout.has_lane_king());
            walk.jump(&start, Landing { to: from, region, lanes });
            walk.empty[from] = before;
        }
    }
}

/// A capture so far.
#[derive(Clone, Copy)]
struct Progress {
    exit: Exit,
    /// Whether the capturer goes on as a king.
    is_king: bool,
}

struct Walk<'a, 'b> {
    geometry: &'a Geometry,
    tile: &'a Tile<'a>,
    turn: Side,
    /// For each square, the rows that leave it empty. A victim stays until the move ends.
    empty: [Region; 64],
    /// The squares on which the lane king would block the capturer: all, or none.
    in_the_way: Squares,
    /// How many men, and how many kings but the lane king, the other side has.
    enemies: [u8; 2],
    found: Found<'b>,
}

impl Walk<'_, '_> {
    /// The lane king leaves its square, so all the lanes that face a victim from one side go on alike.
    fn capture_with_lane_king(&mut self, exit: Exit) {
        let (geometry, tile) = (self.geometry, self.tile);
        for is_king in [false, true] {
            let piece = Piece { side: Side::White, is_king };
            for victim in tile.squares(piece, tile.whole) & geometry.inner {
                let region = tile.whole.within(tile.with(piece, victim));
                for direction in DIRECTIONS {
                    let back = reversed(direction);
                    let (nearest, lanes) =
                        (geometry.next(victim, back), geometry.king_rays[victim][back]);
                    let run_up = (lanes.len() > 1).then_some(back as u8);
                    let exit = Exit { run_up, ..exit.taking(piece, victim) };
                    let region =
                        region.within(self.empty[nearest % 64]).within(tile.with_lanes(lanes));
                    self.land(&Progress { exit, is_king: true }, victim, direction, region, |_| {
                        lanes
                    });
                }
            }
        }
    }

    /// Follows every jump from a square, and says whether there is one.
    fn jump(&mut self, progress: &Progress, from: Landing) -> bool {
        let (geometry, exit) = (self.geometry, &progress.exit);
        let takes_kings = progress.is_king || geometry.rules.men_take_kings;
        let takes_lane_king = self.turn == Side::White && exit.lane_king_stays && takes_kings;
        let targets = [
            self.targets(exit, from.region, false),
            self.targets(exit, from.region, true).when(takes_kings),
        ];
        let rays = &(if progress.is_king { &geometry.king_rays } else { &geometry.steps })[from.to];
        let mut jumped = false;
        if !takes_lane_king
            && ((rays[0] | rays[1] | rays[2] | rays[3]) & (targets[0] | targets[1])).is_empty()
        {
            return false;
        }
        for direction in DIRECTIONS {
            if !progress.is_king
                && !geometry.rules.men_take_backwards
                && !forwards(self.turn).contains(&direction)
            {
                continue;
            }
            let lanes = (rays[direction] & geometry.inner & from.lanes).when(takes_lane_king);
            if lanes.any() {
                jumped |= self.take_lane_king(progress, from, direction, lanes);
            }
            let ahead = [rays[direction] & targets[0], rays[direction] & targets[1]];
            if (ahead[0] | ahead[1]).any() {
                jumped |= self.take_others(progress, from, direction, ahead);
            }
        }
        jumped
    }

    /// The squares on which a man, or a king that rows fix, may still be taken.
    #[inline(always)]
    fn targets(&self, exit: &Exit, region: Region, is_king: bool) -> Squares {
        let (piece, kind) = (Piece { side: !self.turn, is_king }, usize::from(is_king));
        if exit.fixed_victims[kind] == self.enemies[kind] {
            return Squares::NONE;
        }
        (self.tile.squares(piece, region) & self.geometry.inner) - exit.cleared[piece.axis()]
    }

    /// It may stand anywhere between the capturer's two squares.
    #[inline(always)]
    fn take_lane_king(
        &mut self,
        progress: &Progress,
        from: Landing,
        direction: usize,
        lanes: Squares,
    ) -> bool {
        let (nearest, between) =
            (self.geometry.next(from.to, direction), &self.geometry.between[from.to]);
        let taken = Progress { exit: progress.exit.taking_lane_king(), ..*progress };
        let region =
            from.region.within(self.empty[nearest % 64]).within(self.tile.with_lanes(lanes));
        self.land(&taken, nearest, direction, region, |to| lanes & between[to])
    }

    /// `ahead` has the squares on which a man may be met, and those on which a king may.
    #[inline(always)]
    fn take_others(
        &mut self,
        progress: &Progress,
        from: Landing,
        direction: usize,
        mut ahead: [Squares; 2],
    ) -> bool {
        let (between, in_the_way) = (&self.geometry.between[from.to], self.in_the_way);
        let lanes = |to: usize| from.lanes - (in_the_way & (between[to] | Squares::single(to)));
        let (mut square, mut region, mut jumped) = (from.to, from.region, false);
        while (ahead[0] | ahead[1]).any() && !region.is_empty() {
            square = self.geometry.next(square, direction);
            for is_king in [false, true] {
                let piece = Piece { side: !self.turn, is_king };
                if ahead[usize::from(is_king)].contains(square) {
                    let taken = Progress { exit: progress.exit.taking(piece, square), ..*progress };
                    let region = region.within(self.tile.with(piece, square));
                    jumped |= self.land(&taken, square, direction, region, lanes);
                }
            }
            ahead = [ahead[0] - Squares::single(square), ahead[1] - Squares::single(square)];
            region = region.within(self.empty[square % 64]);
        }
        jumped
    }

    /// Comes down behind a victim, and says whether that is possible anywhere.
    #[inline(always)]
    fn land(
        &mut self,
        progress: &Progress,
        victim: usize,
        direction: usize,
        mut region: Region,
        lanes_for: impl Fn(usize) -> Squares,
    ) -> bool {
        let geometry = self.geometry;
        let (mut landings, mut to) = (SmallVec::<[Landing; 8]>::new(), victim);
        let rays = if progress.is_king { &geometry.king_rays } else { &geometry.steps };
        for _ in rays[victim % 64][direction] {
            to = geometry.next(to, direction);
            region = region.within(self.empty[to % 64]);
            if region.is_empty() {
                break;
            }
            if lanes_for(to % 64).any() {
                landings.push(Landing { to, region, lanes: lanes_for(to % 64) });
            }
        }
        if !landings.is_empty() {
            self.go_on(progress, &landings);
        }
        !landings.is_empty()
    }

    /// The capturer may stop only where none of the landings lets it take again.
    fn go_on(&mut self, progress: &Progress, landings: &[Landing]) {
        let rules = self.geometry.rules;
        // A man has one landing.
        let crowns = self.geometry.crowning[self.turn as usize].contains(landings[0].to);
        let is_king = progress.is_king || (crowns && rules.far_row == FarRow::CrownsAtOnce);
        let mut went_on = false;
        for &landing in landings {
            went_on |= self.jump(&Progress { is_king, ..*progress }, landing);
        }
        let exit = Exit {
            ends_as_king: progress.is_king || crowns,
            may_go_on: went_on && !counts_pieces(rules.priority),
            ..progress.exit
        };
        (self.found)(&exit, landings);
    }
}
