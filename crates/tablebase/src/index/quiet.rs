//! Which lanes of one row have no capture.

use damier_rules::Side;

use super::{
    Layout, Placement, Squares,
    geometry::{DIRECTIONS, forwards, reversed, slide},
};

impl Layout {
    /// The lanes of a row that a file stores.
    pub fn stored_lanes(&self, fixed: &Placement, turn: Side) -> Squares {
        let positions = self.distinct_lanes(fixed);
        if positions.is_empty() {
            return positions;
        }
        positions - self.taking_a_fixed_piece(fixed, turn) - self.taking_the_lane_king(fixed, turn)
    }

    fn taking_a_fixed_piece(&self, fixed: &Placement, turn: Side) -> Squares {
        let (geometry, occupied, mut lanes) = (self.geometry, fixed.occupied(), Squares::NONE);
        for victim in fixed.pieces(!turn) & geometry.inner {
            let is_king = fixed.kings[!turn as usize].contains(victim);
            for direction in DIRECTIONS {
                let (landing, back) =
                    (geometry.steps[victim][direction] - occupied, reversed(direction));
                let (run_up, met) = slide(geometry.king_rays[victim][back], back, occupied);
                let men = (fixed.men[turn as usize] & geometry.steps[victim][back])
                    .when(self.men_take(turn, direction, is_king));
                let is_taken = (met & (fixed.kings[turn as usize] | men)).any();
                let by_lane_king = run_up.when(self.has_lane_king() && turn == Side::Black);
                let in_the_way = (run_up | landing).when(self.has_lane_king());
                lanes |= (by_lane_king | (Squares::EVERY - in_the_way).when(is_taken))
                    .when(landing.any());
            }
        }
        lanes
    }

    fn taking_the_lane_king(&self, fixed: &Placement, turn: Side) -> Squares {
        let (geometry, mut lanes) = (self.geometry, Squares::NONE);
        for from in fixed.pieces(turn).when(self.has_lane_king() && turn == Side::White) {
            for direction in DIRECTIONS {
                let reach = match fixed.kings[turn as usize].contains(from) {
                    true => geometry.king_rays[from][direction],
                    false => {
                        geometry.steps[from][direction].when(self.men_take(turn, direction, true))
                    }
                };
                for to in slide(geometry.rays[from][direction], direction, fixed.occupied()).0 {
                    lanes |= reach & geometry.between[from][to];
                }
            }
        }
        lanes
    }

    fn men_take(&self, side: Side, direction: usize, a_king: bool) -> bool {
        let rules = self.geometry.rules;
        (rules.men_take_backwards || forwards(side).contains(&direction))
            && (rules.men_take_kings || !a_king)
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
