//! Finding captures and following them to their ends.

use std::marker::PhantomData;

use super::empty_squares;
use crate::{Direction, FarRow, Jump, Move, Position, Priority, Rules, Side, Square, SquareSet};

/// Whether the side to move has a capture.
#[inline(always)]
pub fn can_capture<R: Rules>(position: &Position) -> bool {
    capturers::<R>(position).any()
}

/// The pieces of the side to move that can take something, whether or not another must go first.
#[inline(always)]
pub fn capturers<R: Rules>(position: &Position) -> SquareSet {
    let empty = empty_squares::<R>(position);
    let kings = position.own() & position.all_kings();
    let men = position.own() - kings;
    let mut found = SquareSet::EMPTY;
    for_each_direction!(R, direction => {
        let back = direction.reversed();
        let exposed = position.opposing() & empty.step(back);
        if man_takes_towards::<R>(position.turn(), direction) {
            found |= men & prey_of_men::<R>(exposed, position.all_kings()).step(back);
        }
        if !R::TABLE.flying_kings {
            found |= kings & exposed.step(back);
        }
    });
    if R::TABLE.flying_kings {
        for king in kings {
            let mut victims = SquareSet::EMPTY;
            for_each_direction!(R, direction => {
                victims |= direction.slide(king, empty).1 & empty.step(direction.reversed());
            });
            found |= SquareSet(u64::from((victims & position.opposing()).any()) << king.bit());
        }
    }
    found
}

/// The number of legal captures by `capturers`, if all are single jumps by men and rank alike. Most
/// captures are, and they can be counted without following any.
#[inline(always)]
pub(super) fn count_single_jumps<R: Rules>(
    position: &Position,
    capturers: SquareSet,
) -> Option<u32> {
    let victims_rank_alike =
        matches!(R::TABLE.priority, Priority::Free | Priority::MostPieces | Priority::KingFirst);
    if !victims_rank_alike || (capturers & position.all_kings()).any() {
        return None;
    }
    let empty = empty_squares::<R>(position);
    let mut count = 0;
    let mut landings = SquareSet::EMPTY;
    // The squares from which a piece might take again.
    let mut springboards = match R::TABLE.far_row {
        FarRow::CrownsAtOnce => R::TABLE.board.crowning_row(position.turn()),
        FarRow::StaysMan => SquareSet::EMPTY,
    };
    for_each_direction!(R, direction => {
        if man_takes_towards::<R>(position.turn(), direction) {
            let back = direction.reversed();
            let takers = (position.opposing() & empty.step(back)).step(back);
            count += (takers & capturers).len();
            landings |= (takers & capturers).step(direction).step(direction);
            springboards |= takers;
        }
    });
    (landings & springboards).is_empty().then_some(count)
}

#[inline(always)]
fn man_takes_towards<R: Rules>(side: Side, direction: Direction) -> bool {
    R::TABLE.men_take_backwards || (side == Side::White) == (direction.shift() < 0)
}

#[inline(always)]
fn prey_of_men<R: Rules>(opposing: SquareSet, kings: SquareSet) -> SquareSet {
    if R::TABLE.men_take_kings { opposing } else { opposing - kings }
}

/// Receives each complete capture, once per route.
pub(super) trait Collector {
    /// `king_order` has a bit for each king taken; the first victim's is the highest.
    fn finish(&mut self, capture: Move, king_order: u32);

    #[inline(always)]
    fn enter(&mut self, _jump: Jump) {}

    #[inline(always)]
    fn leave(&mut self) {}
}

/// Follows every capture that starts on one of `capturers`.
#[inline(always)]
pub(super) fn follow<R: Rules>(
    position: &Position,
    capturers: SquareSet,
    collector: &mut impl Collector,
) {
    for from in capturers {
        let mut walk = Walk::<R, _> {
            from,
            side: position.turn(),
            // Victims stay on the board until the move ends, so this never changes on the way.
            empty: empty_squares::<R>(position) | from.set(),
            opposing: position.opposing(),
            kings: position.all_kings(),
            collector,
            rules: PhantomData,
        };
        if position.all_kings().contains(from) {
            walk.jump_as_king(from, Taken::default());
        } else {
            walk.jump_as_man(from, Taken::default());
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Taken {
    victims: SquareSet,
    king_order: u32,
}

/// One piece's search through its captures.
struct Walk<'a, R, C> {
    from: Square,
    side: Side,
    empty: SquareSet,
    opposing: SquareSet,
    kings: SquareSet,
    collector: &'a mut C,
    rules: PhantomData<R>,
}

impl<R: Rules, C: Collector> Walk<'_, R, C> {
    /// Follows every jump from `at`, and says whether there was one.
    fn jump_as_man(&mut self, at: Square, taken: Taken) -> bool {
        let mut victims = self.victims_of_man(at, taken);
        let jumped = victims.any();
        while let Some(victim) = victims.first() {
            victims ^= victim.set();
            let landing = Square::from_bit((2 * victim.bit()).wrapping_sub(at.bit()) as u32);
            let taken = self.take(taken, victim);
            let on_far_row = R::TABLE.board.crowning_row(self.side).contains(landing);
            self.collector.enter(Jump { victim, landing });
            let went_on = if on_far_row && R::TABLE.far_row == FarRow::CrownsAtOnce {
                self.jump_as_king(landing, taken)
            } else {
                self.victims_of_man(landing, taken).any() && self.jump_as_man(landing, taken)
            };
            if !went_on {
                self.finish(landing, taken, on_far_row);
            }
            self.collector.leave();
        }
        jumped
    }

    #[inline(always)]
    fn victims_of_man(&self, at: Square, taken: Taken) -> SquareSet {
        let mut exposed = SquareSet::EMPTY;
        for_each_direction!(R, direction => {
            if man_takes_towards::<R>(self.side, direction) {
                exposed |= at.set().step(direction) & self.empty.step(direction.reversed());
            }
        });
        exposed & prey_of_men::<R>(self.opposing - taken.victims, self.kings)
    }

    /// Follows every jump from `at`, and says whether there was one.
    fn jump_as_king(&mut self, at: Square, taken: Taken) -> bool {
        let prey = self.opposing - taken.victims;
        let mut jumped = false;
        for_each_direction!(R, direction => {
            let met = match R::TABLE.flying_kings {
                true => direction.slide(at, self.empty).1,
                false => at.set().step(direction),
            };
            if let Some(victim) = (met & prey & self.empty.step(direction.reversed())).first() {
                self.land_behind(victim, direction, self.take(taken, victim));
                jumped = true;
            }
        });
        jumped
    }

    /// A king may stop behind its victim only if no square there lets it take again.
    #[inline(never)]
    fn land_behind(&mut self, victim: Square, direction: Direction, taken: Taken) {
        let empty = self.empty;
        let landings = std::iter::successors(Some(victim.step(direction)), move |landing| {
            (landing.set().step(direction) & empty).first().filter(|_| R::TABLE.flying_kings)
        });
        let mut went_on = false;
        for landing in landings.clone() {
            self.collector.enter(Jump { victim, landing });
            went_on |= self.jump_as_king(landing, taken);
            self.collector.leave();
        }
        if !went_on {
            for landing in landings {
                self.collector.enter(Jump { victim, landing });
                self.finish(landing, taken, !self.kings.contains(self.from));
                self.collector.leave();
            }
        }
    }

    #[inline(always)]
    fn take(&self, taken: Taken, victim: Square) -> Taken {
        Taken {
            victims: taken.victims | victim.set(),
            king_order: taken.king_order << 1 | u32::from(self.kings.contains(victim)),
        }
    }

    #[inline(always)]
    fn finish(&mut self, to: Square, taken: Taken, crowns: bool) {
        let capture = Move { from: self.from, to, captured: taken.victims, crowns };
        self.collector.finish(capture, taken.king_order);
    }
}
