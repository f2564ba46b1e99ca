//! Positions from the tablebases, for studies and for training.

use damier_rules::{Material, Move, Position, Side, SquareSet, Variant};

/// The search for what the draw rules make of a win gives up after this many probes.
pub(crate) const RULE_PROBES: u64 = 1_000_000;

/// A random position of this material with White to move, unless the squares drawn make none.
pub(crate) fn random_position(
    variant: Variant,
    material: Material,
    random: &mut fastrand::Rng,
) -> Option<Position> {
    let mut squares: Vec<_> = variant.squares().collect();
    random.shuffle(&mut squares);
    let mut squares = squares.into_iter();
    let Material { white_men, white_kings, black_men, black_kings } = material;
    let [white_men, white_kings, black_men, black_kings] =
        [white_men, white_kings, black_men, black_kings]
            .map(|count| squares.by_ref().take(count.into()).collect::<SquareSet>());
    let (white, black) = (white_men | white_kings, black_men | black_kings);
    Position::new(variant, Side::White, white, black, white_kings | black_kings).ok()
}

/// Whether a line runs into a draw rule, which the tables know nothing of.
pub(crate) fn outlasts_the_rules(position: &Position, line: &[Move]) -> bool {
    damier_tablebase::first_draw(position, line).is_some()
}
