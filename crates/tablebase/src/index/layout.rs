//! The order of the positions of one table.

use damier_rules::{Material, Side};

use super::{Geometry, Placement, Squares, combination};

/// The most pieces that a table may have. Memory sets a lower limit in practice.
pub const MAX_PIECES: u32 = 10;

/// Which of a material and its mirror image names their table: the one in which Black has kings,
/// but as few as possible, or else in which White has more men.
#[inline]
pub fn stored_material(material: Material) -> Material {
    let preference =
        |material: Material| (material.black_kings.wrapping_sub(1), material.black_men);
    let mirror = material.swapped();
    if preference(mirror) < preference(material) { mirror } else { material }
}

/// Numbers the rows of a table.
///
/// A *row* fixes every piece but one of Black's kings, the *lane king*, and has a lane for each
/// square on which that king might stand. Without kings, a row is one position. The rows of one
/// placement of the men make a *slice*.
#[derive(Clone, Copy)]
pub struct Layout {
    pub geometry: &'static Geometry,
    /// A [`stored_material`].
    pub material: Material,
    /// The side whose men change most slowly from slice to slice: the one that has more.
    pub major: Side,
    /// The placements of each side's men.
    pub men_placements: [u64; 2],
    /// The placements of each side's kings, the lane king apart.
    pub king_placements: [u64; 2],
}

impl Layout {
    pub fn new(geometry: &'static Geometry, material: Material) -> Layout {
        let men = |side| combination::count(geometry.man_squares(), material.men(side).into());
        let kings = |side| combination::count(geometry.squares, fixed_kings(material, side));
        Layout {
            geometry,
            material,
            major: if material.black_men > material.white_men { Side::Black } else { Side::White },
            men_placements: Side::BOTH.map(men),
            king_placements: Side::BOTH.map(kings),
        }
    }

    #[inline(always)]
    pub fn has_lane_king(&self) -> bool {
        self.material.black_kings > 0
    }

    /// The number of a side's kings that a row fixes.
    pub fn fixed_kings(&self, side: Side) -> usize {
        fixed_kings(self.material, side)
    }

    /// The number of lanes that a row has room for in memory.
    pub fn width(&self) -> usize {
        if self.has_lane_king() { self.geometry.squares.next_power_of_two() } else { 1 }
    }

    #[inline(always)]
    pub fn slice_rows(&self) -> u64 {
        self.king_placements[0] * self.king_placements[1]
    }

    /// The number of rows for one side to move.
    pub fn rows(&self) -> u64 {
        self.men_placements[0] * self.men_placements[1] * self.slice_rows()
    }

    /// The sides to move that a file holds. In a symmetric material, Black's follows from White's.
    pub fn stored_turns(&self) -> &'static [Side] {
        if self.material == self.material.swapped() { &[Side::White] } else { &Side::BOTH }
    }

    /// The number of positions for one side to move.
    pub fn positions(&self) -> u64 {
        let Material { white_men, white_kings, black_men, black_kings } = self.material;
        let [white_men, white_kings, black_men, black_kings] =
            [white_men, white_kings, black_men, black_kings].map(usize::from);
        let (count, geometry) = (combination::count, self.geometry);
        let shared_squares = geometry.man_squares() - geometry.row_length;
        // White's men on their own back row take no square from Black's men.
        let men = (0..=white_men).map(|advanced| {
            count(geometry.row_length, white_men - advanced)
                * count(shared_squares, advanced)
                * count(geometry.man_squares() - advanced, black_men)
        });
        let free = geometry.squares - white_men - black_men;
        men.sum::<u64>() * count(free, white_kings) * count(free - white_kings, black_kings)
    }

    /// The rank of a side's men, counted from its crowning row, so that every step lowers it.
    #[inline(always)]
    pub fn men_rank(&self, side: Side, men: Squares) -> u64 {
        let men = if side == Side::White { men } else { self.geometry.turned(men) };
        combination::rank(Squares(men.0 >> self.geometry.row_length))
    }

    /// The men of a side, from the set that [`Layout::men_rank`] ranks.
    #[inline(always)]
    pub fn men_on_board(&self, side: Side, ranked: Squares) -> Squares {
        let men = Squares(ranked.0 << self.geometry.row_length);
        if side == Side::White { men } else { self.geometry.turned(men) }
    }

    /// The ranks of the major side's men, and of the other side's.
    #[inline(always)]
    pub fn men_ranks(&self, men: [Squares; 2]) -> [usize; 2] {
        let white = self.men_rank(Side::White, men[0]) as usize;
        let black = self.men_rank(Side::Black, men[1]) as usize;
        if self.major == Side::White { [white, black] } else { [black, white] }
    }

    /// The row of a slice that fixes these kings.
    #[inline(always)]
    pub fn row_in_slice(&self, [white, black]: [Squares; 2]) -> u64 {
        combination::rank(white) * self.king_placements[1] + combination::rank(black)
    }

    /// The row that fixes these pieces.
    #[inline(always)]
    pub fn row(&self, fixed: &Placement) -> u64 {
        let [major, minor] = self.men_ranks(fixed.men).map(|rank| rank as u64);
        let slice = major * self.men_placements[!self.major as usize] + minor;
        slice * self.slice_rows() + self.row_in_slice(fixed.kings)
    }

    /// The row and lane of a position, taking Black's lowest king as the lane king.
    #[inline(always)]
    pub fn locate(&self, placement: &Placement) -> (u64, usize) {
        let [white, black] = placement.kings;
        let fixed = Placement { kings: [white, black.without_lowest()], ..*placement };
        (self.row(&fixed), black.lowest())
    }

    /// The position in a lane of a row.
    #[inline(always)]
    pub fn place(&self, fixed: &Placement, lane: usize) -> Placement {
        if self.has_lane_king() { fixed.with(Side::Black, true, lane) } else { *fixed }
    }

    /// The lanes of a row on an empty board.
    #[inline(always)]
    pub fn every_lane(&self) -> Squares {
        if self.has_lane_king() { self.geometry.board } else { Squares::single(0) }
    }

    /// The lanes of a row that are positions.
    #[inline(always)]
    pub fn lanes(&self, fixed: &Placement) -> Squares {
        (self.every_lane() - fixed.occupied().when(self.has_lane_king())).when(!fixed.overlaps())
    }

    /// The lanes of a row that [`Layout::locate`] gives. The others repeat positions of other rows.
    #[inline(always)]
    pub fn distinct_lanes(&self, fixed: &Placement) -> Squares {
        self.lanes(fixed) & fixed.kings[1].below_all()
    }

    /// The pieces that each row fixes, from row `first` on. It does not stop at the last row.
    pub fn rows_from(&self, first: u64) -> Rows {
        let (major, minor) = (self.major, !self.major);
        let digit = |size: usize, placements: u64| Digit { size, placements, ..Digit::default() };
        let kings = |side| digit(self.fixed_kings(side), self.king_placements[side as usize]);
        let men = |side| digit(self.material.men(side).into(), self.men_placements[side as usize]);
        let mut digits = [kings(Side::Black), kings(Side::White), men(minor), men(major)];
        let mut rest = first;
        for digit in &mut digits {
            digit.rank = rest % digit.placements;
            digit.set = combination::unrank(digit.rank, digit.size);
            rest /= digit.placements;
        }
        let fastest = digits.iter().position(|digit| digit.size > 0).unwrap_or(0);
        let mut rows = Rows { layout: *self, digits, fastest, men: Default::default() };
        rows.place_men();
        rows
    }

    /// The men of each slice, from slice `first` on.
    pub fn slices_from(&self, first: u64) -> Rows {
        Layout { king_placements: [1, 1], ..*self }.rows_from(first)
    }
}

fn fixed_kings(material: Material, side: Side) -> usize {
    usize::from(material.kings(side)).saturating_sub(usize::from(side == Side::Black))
}

/// Counts through the rows of a table like an odometer.
pub struct Rows {
    layout: Layout,
    /// The fastest first.
    digits: [Digit; 4],
    /// The first that has a piece.
    fastest: usize,
    men: [Squares; 2],
}

#[derive(Default)]
struct Digit {
    size: usize,
    placements: u64,
    rank: u64,
    set: Squares,
}

impl Rows {
    /// The pieces that the next row fixes.
    #[inline(always)]
    pub fn advance(&mut self) -> Placement {
        let fixed = Placement { men: self.men, kings: [self.digits[1].set, self.digits[0].set] };
        if self.digits[0].turn() && self.digits[1].turn() {
            _ = self.digits[2].turn() && self.digits[3].turn();
            self.place_men();
        }
        fixed
    }

    /// The square of the piece that moves most from row to row, in the next row: the lowest of the
    /// fastest digit. It goes up by one, or back to 0.
    #[inline(always)]
    pub fn runner(&self) -> usize {
        self.digits[self.fastest % 4].set.lowest()
    }

    #[inline(always)]
    fn place_men(&mut self) {
        let (minor, major) = (self.digits[2].set, self.digits[3].set);
        let (white, black) =
            if self.layout.major == Side::White { (major, minor) } else { (minor, major) };
        self.men = [
            self.layout.men_on_board(Side::White, white),
            self.layout.men_on_board(Side::Black, black),
        ];
    }
}

impl Digit {
    /// Goes to the next placement, and says whether that is the first again.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        let wraps = self.rank + 1 >= self.placements;
        (self.rank, self.set) = if wraps {
            (0, Squares::below(self.size))
        } else {
            (self.rank + 1, combination::next(self.set))
        };
        wraps
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;

    #[test]
    fn every_position_has_one_place() {
        for (variant, material) in [
            (Variant::English, "2m-1m"),
            (Variant::English, "1m-1k2m"),
            (Variant::Russian, "1m-3k"),
            (Variant::International, "1k1m-1k"),
        ] {
            let layout = Layout::new(Geometry::of(variant), material.parse().unwrap());
            assert_eq!(stored_material(layout.material.swapped()), layout.material);
            let (mut rows, mut positions) = (layout.rows_from(0), 0);
            for row in 0..layout.rows() {
                let fixed = rows.advance();
                assert_eq!(layout.rows_from(row).advance(), fixed);
                for lane in layout.distinct_lanes(&fixed) {
                    assert_eq!(layout.locate(&layout.place(&fixed, lane)), (row, lane));
                    positions += 1;
                }
            }
            assert_eq!(positions, layout.positions());
        }
    }
}
