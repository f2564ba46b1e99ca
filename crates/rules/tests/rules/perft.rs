//! Leaf counts published in Rein Halbersma's dctl test suite.

use damier_rules::{Position, Variant, perft};

struct Figure {
    position: Position,
    depth: u8,
    leaves: Option<u64>,
    leaves_by_route: Option<u64>,
}

fn figures() -> impl Iterator<Item = Figure> {
    include_str!("perft.csv").lines().skip(1).map(|line| {
        let (variant, rest) = line.split_once(',').unwrap();
        let [by_route, leaves, depth, fen] = rest.rsplitn(4, ',').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let variant: Variant = variant.parse().unwrap();
        let position = match fen.trim_matches('"') {
            "start" => Position::start(variant),
            fen => crate::position(variant, fen),
        };
        let depth = depth.parse().unwrap();
        Figure {
            position,
            depth,
            leaves: leaves.parse().ok(),
            leaves_by_route: by_route.parse().ok(),
        }
    })
}

/// Checks the figures of at most `most` leaves, and says how many there were.
fn check_leaves(most: u64) -> usize {
    let due = figures().filter(|figure| figure.leaves.is_some_and(|leaves| leaves <= most));
    due.inspect(|Figure { position, depth, leaves, .. }| {
        assert_eq!(Some(perft(position, *depth)), *leaves, "{position:?} at depth {depth}");
    })
    .count()
}

#[test]
fn quick_figures() {
    assert!(check_leaves(3_000_000) > 100);
}

#[test]
#[ignore = "counts 25 billion leaves"]
fn every_figure() {
    assert_eq!(check_leaves(u64::MAX), 157);
}

fn count_by_route(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let below = |played| {
        position.routes(played).len().max(1) as u64
            * count_by_route(&position.play(played), depth - 1)
    };
    position.legal_moves().into_iter().map(below).sum()
}

/// With short kings a route is a sequence of victims, which is what these figures count.
#[test]
fn italian_figures_by_route() {
    let italian = figures().filter(|figure| figure.position.variant() == Variant::Italian);
    let due =
        italian.filter(|figure| figure.leaves_by_route.is_some_and(|leaves| leaves < 400_000));
    let checked = due.inspect(|Figure { position, depth, leaves_by_route, .. }| {
        assert_eq!(
            Some(count_by_route(position, *depth)),
            *leaves_by_route,
            "{position:?} {depth}"
        );
    });
    assert!(checked.count() > 25);
}
