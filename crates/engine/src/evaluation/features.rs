//! What the evaluation sees of a position. Search and training share these definitions.
//!
//! Each side has its own view, with the board turned so that its men move up. A view feeds a layer
//! of neurons with its pieces, and looks up a weight for the men in each of a set of 4×4 windows.

use std::sync::LazyLock;

use damier_rules::{Board, Position, Square, SquareSet};

/// The neurons of one view.
pub(crate) const NEURONS: usize = 128;
/// Own men, own kings, opposing men and opposing kings, each on any bit of the board.
pub(crate) const INPUTS: usize = 4 * 64;
/// The ways to fill the eight squares of a window with men.
pub(crate) const PATTERNS: usize = 3usize.pow(8);
/// Room for the windows of one view.
pub(crate) const MOST_WINDOWS: usize = 16;
/// Output layers, of which [`Stage::head`] chooses one.
pub(crate) const HEADS: usize = 8;
/// The parts into which [`Stage::early`] divides a whole.
pub(crate) const STAGE_STEPS: i32 = 64;

/// The input that a piece sets in a view, given the square as that view sees it.
#[inline(always)]
pub(crate) fn input(is_opposing: bool, is_king: bool, square: Square) -> usize {
    usize::from(is_opposing) << 7 | usize::from(is_king) << 6 | square.bit()
}

/// The same piece's input in the other side's view.
#[inline(always)]
pub(crate) fn opposite_input(board: Board, input: usize) -> usize {
    ((input ^ 1 << 7) & 0xc0) | board.turn_square(Square::from_bit(input as u32)).bit()
}

/// The windows of one view: those in its far half. The other view covers the near half.
pub(crate) struct Windows {
    pub count: usize,
    /// What a piece adds to the patterns, by its input in White's view.
    pub digits: [Patterns; INPUTS],
}

/// The base-3 number of each window's pattern, in White's view and in Black's.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(crate) struct Patterns(pub [[i16; MOST_WINDOWS]; 2]);

impl Windows {
    pub fn of(board: Board) -> &'static Windows {
        static BOTH: LazyLock<[Windows; 2]> =
            LazyLock::new(|| [Board::Eight, Board::Ten].map(Windows::lay_out));
        &BOTH[board as usize]
    }

    fn lay_out(board: Board) -> Windows {
        let offsets = 0..=board.size() - 4;
        let corners: Vec<(u8, u8)> = offsets
            .clone()
            .flat_map(|top| offsets.clone().map(move |left| (top, left)))
            .filter(|(top, left)| (top + left) % 2 == 0)
            .collect();
        let count = corners.len().div_ceil(2);
        let mut digits = [Patterns::default(); INPUTS];
        for (window, &(top, left)) in corners[..count].iter().enumerate() {
            let squares =
                (0..16).filter_map(|cell| board.square_at(top + cell / 4, left + cell % 4));
            for (place, square) in (0..).zip(squares) {
                for (is_opposing, digit) in [(false, 1), (true, 2)] {
                    let seen = input(is_opposing, false, square);
                    digits[seen].0[0][window] = digit * 3i16.pow(place);
                    digits[opposite_input(board, seen)].0[1][window] = digit * 3i16.pow(place);
                }
            }
        }
        Windows { count, digits }
    }
}

/// How far a game has gone, and who is ahead in material.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    /// The output layer for this number of pieces, with or without kings.
    pub head: usize,
    /// The share of the pieces left, out of [`STAGE_STEPS`]. It blends a pattern's two weights.
    pub early: i32,
    /// The mover's lead in men, and in kings.
    pub lead: [i32; 2],
}

impl Stage {
    #[inline(always)]
    pub fn of(position: &Position) -> Stage {
        let pieces = position.occupied().len() as i32;
        let early = match position.variant().board() {
            Board::Eight => pieces * STAGE_STEPS / 24,
            Board::Ten => pieces * STAGE_STEPS / 40,
        };
        let (first_head, bounds) = match position.all_kings().any() {
            true => (4, [5, 7, 11]),
            false => (0, [9, 15, 23]),
        };
        let head = first_head + bounds.iter().filter(|&&bound| pieces > bound).count();
        let lead = |kind: SquareSet| {
            (position.own() & kind).len() as i32 - (position.opposing() & kind).len() as i32
        };
        let kings = position.all_kings();
        let lead = [lead(position.occupied() - kings), lead(kings)];
        Stage { head, early: early.min(STAGE_STEPS), lead }
    }
}
