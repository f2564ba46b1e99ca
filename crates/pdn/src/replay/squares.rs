//! What written squares mean on a variant's board.

use std::sync::LazyLock;

use damier_rules::{Direction, MoveList, Position, Square, SquareSet, Variant};

use crate::syntax::{Code, Codes};

/// The square of every code.
pub(super) struct Squares {
    squares: [Option<Square>; 256],
    pub is_turned: bool,
}

impl Squares {
    /// With `is_turned`, a1 is at Black's left and not at White's.
    pub fn of(variant: Variant, is_turned: bool) -> &'static Squares {
        static ALL: LazyLock<[[Squares; 2]; 10]> = LazyLock::new(|| {
            Variant::ALL.map(|variant| [false, true].map(|turned| Squares::new(variant, turned)))
        });
        &ALL[variant as usize][usize::from(is_turned)]
    }

    fn new(variant: Variant, is_turned: bool) -> Squares {
        let square = |code: Code| match code.file_and_rank() {
            Some((file, rank)) => {
                let square = variant.lettered_square(file, rank)?;
                Some(if is_turned { variant.board().turn_square(square) } else { square })
            }
            None => variant.square(code.number()?),
        };
        Squares { squares: std::array::from_fn(|code| square(Code(code as u8))), is_turned }
    }

    #[inline(always)]
    pub fn get(&self, code: Code) -> Option<Square> {
        self.squares[usize::from(code.0)]
    }

    /// The squares of a move in full notation, unless one is off the board.
    pub fn with_all<T>(&self, codes: &[Code], then: impl FnOnce(&[Square]) -> T) -> Option<T> {
        let mut squares = [self.get(*codes.first()?)?; Codes::MOST];
        for (square, &code) in squares.iter_mut().zip(codes) {
            *square = self.get(code)?;
        }
        Some(then(&squares[..codes.len()]))
    }

    /// The squares jumped by a route that lands directly behind each, on a free square. Most routes
    /// are such, and checking them so saves listing every route of the capture.
    pub fn victims_of_short_jumps(&self, position: &Position, route: &[Code]) -> Option<SquareSet> {
        let mut at = self.get(*route.first()?)?.set();
        let (occupied, mut victims) = (position.occupied() - at, SquareSet::EMPTY);
        for &code in &route[1..] {
            let landing = self.get(code)?.set() - occupied;
            let between = |way: Direction| at.step(way) & landing.step(way.reversed());
            let jumped = Direction::DIAGONALS
                .into_iter()
                .fold(SquareSet::EMPTY, |all, way| all | between(way));
            victims |= (jumped - victims).first()?.set();
            at = landing;
        }
        Some(victims)
    }

    /// The legal moves that written squares can mean.
    pub fn moves(&self, position: &Position, codes: &[Code]) -> MoveList {
        let found = match *codes {
            [from, to] if let Some(file) = from.file_alone() => {
                let file = if self.is_turned { 7u8.wrapping_sub(file) } else { file };
                self.get(to).map(|to| position.moves_from_file(file, to))
            }
            _ => self.with_all(codes, |squares| position.matching_moves(squares)),
        };
        found.unwrap_or_default()
    }
}
