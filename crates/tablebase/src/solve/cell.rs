//! Values as numbers, ordered so that the best move has the highest.

use std::{cmp::Ordering, fmt::Debug};

use crate::{ProbeResult, Value, version::Contents};

/// A [`Value`] as an unsigned number: losses count up from 0, the draw is in the middle, and wins
/// count down from the top.
///
/// A table holds for each position the value of *moving into it*, so that the value of a position is
/// simply the maximum over its moves. No move loses in 0 plies, which leaves 0 free to mean "no such
/// position"; and with no moves the maximum is 0, a loss in 0, as it should be.
pub trait Cell: bytemuck::Pod + Ord + Debug + Send + Sync + Into<u32> {
    /// No such position, or no move yet.
    const NONE: Self;
    const DRAW: Self;
    /// A win in one ply.
    const WON: Self;
    /// The longest loss that fits. A position with no better move comes out as a draw.
    const LIMIT: Self;

    const CONTENTS: Contents = Contents::Distances;

    /// How many places an item has.
    const PLACES: usize = 1;

    /// How many items of this type hold a row of so many lanes.
    #[inline(always)]
    fn stride(width: usize) -> usize {
        width
    }

    /// The cell at a *place*: its lane, and the places of all the rows before its own.
    #[inline(always)]
    fn at(cells: &[Self], _width: usize, place: usize) -> Self {
        cells[place]
    }

    /// As [`Cell::position_value`], without a distance if it has none.
    fn position_result(self) -> ProbeResult {
        match Self::CONTENTS {
            Contents::Results => self.position_value().verdict().into(),
            Contents::Distances => self.position_value().into(),
        }
    }

    /// The low bits of a number.
    fn truncate(number: u32) -> Self;

    /// As [`Value::before_move`].
    #[inline(always)]
    fn before_move(self) -> Self {
        Self::truncate((!self.into()).wrapping_add(u32::from(self >= Self::DRAW)))
    }

    /// Whether a win or loss of this many plies fits.
    fn can_count(plies: u16) -> bool {
        plies / 2 <= Self::LIMIT.half_plies()
    }

    /// The cell of a position that the side to move wins or loses.
    #[inline(always)]
    fn of_position(wins: bool, half_plies: u16) -> Self {
        Self::truncate(if wins { u32::from(half_plies) + 1 } else { !u32::from(half_plies) })
    }

    /// The plies ÷ 2 of the won or lost position whose cell this is.
    #[inline(always)]
    fn half_plies(self) -> u16 {
        let cell: u32 = self.into();
        Self::truncate(if self < Self::DRAW { cell.wrapping_sub(1) } else { !cell }).into() as u16
    }

    /// The value, for the side to move, of the position whose cell this is.
    #[inline(always)]
    fn position_value(self) -> Value {
        match self.cmp(&Self::DRAW) {
            Ordering::Less => Value::Win(self.half_plies().wrapping_mul(2) | 1),
            Ordering::Equal => Value::Draw,
            Ordering::Greater => Value::Loss(2 * self.half_plies()),
        }
    }
}

macro_rules! cell {
    ($number:ty) => {
        impl Cell for $number {
            const NONE: $number = 0;
            const DRAW: $number = <$number>::MAX / 2 + 1;
            const WON: $number = <$number>::MAX;
            const LIMIT: $number = <$number>::MAX / 2;

            #[inline(always)]
            fn truncate(number: u32) -> $number {
                number as $number
            }
        }
    };
}

cell!(u8);
cell!(u16);

#[cfg(test)]
mod tests {
    use super::*;

    fn counts_plies_up_to_its_limit<C: Cell>(longest: u16) {
        let (mut cell, mut value) = (C::NONE.before_move(), Value::Loss(0));
        while cell != C::LIMIT {
            assert_eq!(cell.position_value(), value);
            let plies = value.plies().unwrap();
            assert_eq!(C::of_position(plies % 2 == 1, plies / 2), cell);
            (cell, value) = (cell.before_move(), value.before_move());
        }
        assert_eq!(value, Value::Win(longest));
        assert!(C::can_count(longest) && !C::can_count(longest + 1));
        assert_eq!(C::DRAW.before_move().position_value(), Value::Draw);
    }

    #[test]
    fn cells_follow_values() {
        counts_plies_up_to_its_limit::<u8>(253);
        counts_plies_up_to_its_limit::<u16>(65_533);
    }
}
