//! Which lanes of one row have no capture.

use damier_rules::Side;

use super::{
    Layout, Placement, Squares,
    geometry::{DIRECTIONS, forwards, reversed, slide},
};

impl Layout {
    /// The lanes of a row that a file stores.
    #[inline(always)]
    pub fn stored_lanes(&self, fixed: &Placement, turn: Side) -> Squares {
        let mut lanes = self.distinct_lanes(fixed);
        if lanes.any() {
            for direction in DIRECTIONS {
                lanes -= self.capturing(fixed, turn, direction);
            }
        }
        lanes
    }

    /// The lanes in which a capture starts in this direction.
    #[inline(always)]
    fn capturing(&self, fixed: &Placement, turn: Side, direction: usize) -> Squares {
        let (geometry, rules, back) = (self.geometry, self.geometry.rules, reversed(direction));
        let (empty, kings) = (geometry.board - fixed.occupied(), fixed.kings[turn as usize]);
        let men = fixed.men[turn as usize]
            .when(rules.men_take_backwards || forwards(turn).contains(&direction));
        let exposed = geometry.facing(empty, direction);
        let victims = fixed.pieces(!turn) & exposed;
        let run_up = geometry.seeing(victims, direction, empty);
        let mut lanes = match turn {
            _ if !self.has_lane_king() => Squares::NONE,
            Side::Black => run_up,
            Side::White => {
                exposed
                    & (geometry.seeing(kings, back, empty)
                        | geometry.facing(men.when(rules.men_take_kings), back))
            }
        };
        let men_take = victims - fixed.kings[!turn as usize].when(!rules.men_take_kings);
        for from in (run_up & kings) | (geometry.facing(men_take, direction) & men) {
            let (passed, victim) =
                slide(geometry.rays[from][direction], direction, fixed.occupied());
            let in_the_way = passed | geometry.steps[victim.lowest()][direction];
            lanes |= Squares::EVERY - in_the_way.when(self.has_lane_king());
        }
        lanes
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;
    use crate::{check_variant, index::Geometry};

    #[test]
    fn the_stored_lanes_are_those_without_a_capture() {
        let mut random = fastrand::Rng::with_seed(3);
        for variant in Variant::ALL.into_iter().filter(|&it| check_variant(it).is_ok()) {
            for material in ["3m-3m", "2k2m-2k1m", "1k2m-1k2m"] {
                let layout = Layout::new(Geometry::of(variant), material.parse().unwrap());
                for turn in Side::BOTH.into_iter().cycle().take(300) {
                    let fixed = layout.rows_from(random.u64(..layout.rows())).advance();
                    let is_quiet = |&lane: &usize| {
                        !layout.place(&fixed, lane).position(turn, layout.geometry).can_capture()
                    };
                    let quiet: Squares =
                        layout.distinct_lanes(&fixed).into_iter().filter(is_quiet).collect();
                    assert_eq!(
                        layout.stored_lanes(&fixed, turn),
                        quiet,
                        "{variant} {fixed:?} {turn:?}"
                    );
                }
            }
        }
    }
}
