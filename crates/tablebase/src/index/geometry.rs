//! A variant's board and ways of moving, as look-up tables.

use std::{ops::Range, sync::OnceLock};

use damier_rules::{Direction, RuleSet, Side, Square, SquareSet, Variant};

use super::Squares;

/// The four diagonals, in the order of [`Direction::DIAGONALS`]. The first two lead to lower squares.
pub const DIRECTIONS: Range<usize> = 0..4;

/// In [`Geometry::next`], what lies beyond the edge.
pub const OFF_BOARD: u8 = u8::MAX;

/// From each square, some squares in each direction.
pub type Rays = [[Squares; 4]; 64];

/// The way back.
#[inline(always)]
pub const fn reversed(direction: usize) -> usize {
    3 - direction
}

/// How much the numbers of two neighbours differ at least, on the board whose rows have so many lanes.
/// It is a function so that a kernel's shifts are constants.
#[inline(always)]
pub const fn step_length(lanes: usize, direction: usize) -> u32 {
    lanes as u32 / 32 + [3, 2, 2, 3][direction]
}

/// Moves squares against a direction.
#[inline(always)]
pub const fn shift(bits: u64, direction: usize, by: u32) -> u64 {
    if direction < 2 { bits << by } else { bits >> by }
}

/// The directions in which a side's men step.
#[inline(always)]
pub const fn forwards(side: Side) -> [usize; 2] {
    match side {
        Side::White => [0, 1],
        Side::Black => [2, 3],
    }
}

/// The squares of `ray` before the first `occupied` one, and that one if there is any.
#[inline(always)]
pub fn slide(ray: Squares, direction: usize, occupied: Squares) -> (Squares, Squares) {
    let blockers = (ray & occupied).0;
    let (passed, stop) = if direction >= 2 {
        let lowest = blockers & blockers.wrapping_neg();
        (lowest.wrapping_sub(1), lowest)
    } else {
        // Square 0 stands in for a missing blocker: nothing lies beyond it.
        let highest = 1u64 << (blockers | 1).ilog2();
        (highest.wrapping_neg() & !blockers, highest & blockers)
    };
    (ray & Squares(passed), Squares(stop))
}

/// Everything about a variant that tables need.
pub struct Geometry {
    pub rules: &'static RuleSet,
    /// The number of squares.
    pub squares: usize,
    /// The number of squares in a row.
    pub row_length: usize,
    /// The most steps that a king takes in one move.
    pub king_range: usize,
    pub board: Squares,
    /// The squares on which a piece can be taken.
    pub inner: Squares,
    /// Where each side's men are crowned.
    pub crowning: [Squares; 2],
    /// To the edge of the board.
    pub rays: Rays,
    /// One step.
    pub steps: Rays,
    /// As far as a king moves.
    pub king_rays: Rays,
    /// A king's moves on an empty board.
    pub king_moves: [Squares; 64],
    /// The squares strictly between two that share a diagonal.
    pub between: Box<[[Squares; 64]; 64]>,
    /// In each direction, every square's neighbour.
    pub next: [[u8; 64]; 4],
    /// In each direction, the squares whose neighbour is a [`step_length`] away, and those whose
    /// neighbour is one further.
    pub steps_by_length: [[Squares; 2]; 4],
    padded: [Square; 64],
    numbers: [u8; 64],
}

impl Geometry {
    pub fn of(variant: Variant) -> &'static Geometry {
        static ALL: [OnceLock<Geometry>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[variant as usize].get_or_init(|| Geometry::new(variant))
    }

    fn new(variant: Variant) -> Geometry {
        let (rules, board) = (variant.rules(), variant.board());
        let squares = usize::from(board.square_count());
        let mut geometry = Geometry {
            rules,
            squares,
            row_length: usize::from(board.size() / 2),
            king_range: if rules.flying_kings { usize::from(board.size() - 1) } else { 1 },
            board: Squares::below(squares),
            inner: Squares::NONE,
            crowning: [Squares::NONE; 2],
            rays: [[Squares::NONE; 4]; 64],
            steps: [[Squares::NONE; 4]; 64],
            king_rays: [[Squares::NONE; 4]; 64],
            king_moves: [Squares::NONE; 64],
            between: Box::new([[Squares::NONE; 64]; 64]),
            next: [[OFF_BOARD; 64]; 4],
            steps_by_length: Default::default(),
            padded: [Square::from_bit(0); 64],
            numbers: [0; 64],
        };
        for (number, square) in board.squares().iter().enumerate() {
            geometry.padded[number] = square;
            geometry.numbers[square.bit()] = number as u8;
        }
        geometry.crowning = Side::BOTH.map(|side| geometry.numbered(board.crowning_row(side)));
        (0..squares).for_each(|square| geometry.trace_rays(square));
        (0..squares).for_each(|square| geometry.trace_paths(square));
        for direction in DIRECTIONS {
            let (next, nearer) =
                (geometry.next[direction], step_length(squares.next_power_of_two(), direction));
            let of_length = |length: u32| {
                (0..squares)
                    .filter(|&square| square.abs_diff(next[square].into()) == length as usize)
                    .collect()
            };
            geometry.steps_by_length[direction] = [nearer, nearer + 1].map(of_length);
        }
        geometry
    }

    fn trace_rays(&mut self, from: usize) {
        let (square, board) = (self.padded[from], self.rules.board.squares());
        for (index, direction) in Direction::DIAGONALS.into_iter().enumerate() {
            let ray = self.numbered(direction.ray(square) & board);
            let step = self.numbered(square.set().step(direction) & board);
            self.rays[from][index] = ray;
            self.steps[from][index] = step;
            self.king_rays[from][index] = if self.rules.flying_kings { ray } else { step };
            self.king_moves[from] |= self.king_rays[from][index];
            if step.any() {
                self.next[index][from] = step.lowest() as u8;
            }
        }
        self.inner |= Squares::single(from).when(self.steps[from].iter().all(|step| step.any()));
    }

    fn trace_paths(&mut self, from: usize) {
        for direction in DIRECTIONS {
            let ray = self.rays[from][direction];
            for to in ray {
                self.between[from][to] = ray & self.rays[to][reversed(direction)];
            }
        }
    }

    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// The number of squares on which a side's men can stand.
    pub fn man_squares(&self) -> usize {
        self.squares - self.row_length
    }

    /// A square's neighbour, which must be on the board.
    #[inline(always)]
    pub fn next(&self, square: usize, direction: usize) -> usize {
        usize::from(self.next[direction % 4][square % 64])
    }

    /// The squares whose neighbour in a direction is one of these.
    #[inline(always)]
    pub fn facing(&self, Squares(set): Squares, direction: usize) -> Squares {
        let ([near, far], length) = (
            self.steps_by_length[direction],
            step_length(self.squares.next_power_of_two(), direction),
        );
        (Squares(shift(set, direction, length)) & near)
            | (Squares(shift(set, direction, length + 1)) & far)
    }

    /// The squares from which a king that moves in a direction would meet one of these.
    #[inline(always)]
    pub fn seeing(&self, set: Squares, direction: usize, empty: Squares) -> Squares {
        let mut seeing = self.facing(set, direction);
        for _ in 1..self.king_range {
            seeing |= self.facing(seeing & empty, direction);
        }
        seeing
    }

    /// Where a king can move.
    #[inline(always)]
    pub fn king_reach(&self, from: usize, occupied: Squares) -> Squares {
        if !self.rules.flying_kings {
            return self.king_moves[from] - occupied;
        }
        let passed = |direction: usize| slide(self.rays[from][direction], direction, occupied).0;
        passed(0) | passed(1) | passed(2) | passed(3)
    }

    /// Where a man can step on an empty board.
    #[inline(always)]
    pub fn man_steps(&self, side: Side, from: usize) -> Squares {
        let [left, right] = forwards(side);
        self.steps[from][left] | self.steps[from][right]
    }

    /// Where a set goes when the board is turned half round.
    #[inline(always)]
    pub fn turned(&self, set: Squares) -> Squares {
        Squares(set.0.reverse_bits().wrapping_shr(64u32.wrapping_sub(self.squares as u32)))
    }

    /// A square of the rules crate, in this numbering.
    #[inline(always)]
    pub fn number(&self, square: Square) -> usize {
        usize::from(self.numbers[square.bit()] & 63)
    }

    /// A set of the rules crate, in this numbering.
    #[inline(always)]
    pub fn numbered(&self, set: SquareSet) -> Squares {
        set.iter().map(|square| self.number(square)).collect()
    }

    /// A square as the rules crate has it.
    #[inline(always)]
    pub fn square(&self, number: usize) -> Square {
        self.padded[number]
    }

    /// A set as the rules crate has it.
    #[inline(always)]
    pub fn padded(&self, set: Squares) -> SquareSet {
        set.into_iter().map(|number| self.square(number)).collect()
    }
}
