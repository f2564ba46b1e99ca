//! Giving a fitted network its unit of score and its curves of expected result.

use std::collections::BTreeMap;

use damier_rules::{Position, Side};
use fastrand::Rng;

use super::{
    record::{Kind, Record},
    samples::Sample,
};
use crate::{
    Phase, Score,
    evaluation::{Curve, Evaluator, Network},
};

/// With fewer positions than this, the old figure is safer than a new one.
const FEWEST_POSITIONS: usize = 200;

pub(super) fn calibrate(
    network: &mut Network,
    samples: &[Sample],
    games: &[Record],
    random: &mut Rng,
) {
    network.man = worth_of_a_man(network, samples, random).unwrap_or(network.man);
    for (curve, tally) in network.curves.iter_mut().zip(tally_results(games, network.man)) {
        if tally.values().flatten().sum::<u32>() as usize >= FEWEST_POSITIONS {
            *curve = likeliest_curve(&tally);
        }
    }
}

/// The mean gain in log-odds when a man is lifted from a level position before the endgame.
fn worth_of_a_man(network: &Network, samples: &[Sample], random: &mut Rng) -> Option<i16> {
    let mut evaluator = Evaluator::new(network);
    let is_level = |sample: &&Sample| {
        let position = &sample.position;
        position.all_kings().is_empty()
            && position.own().len() == position.opposing().len()
            && Phase::of(position) != Phase::Endgame
            && (sample.target - 0.5).abs() < 0.1
    };
    let gains =
        samples.iter().filter(is_level).take(20_000).filter_map(|Sample { position, .. }| {
            let lifted = random.choice(position.opposing().iter().collect::<Vec<_>>())?;
            let (white, black) = (position.own(), position.opposing() - lifted.set());
            let ahead = Position::new_unchecked(
                position.variant(),
                Side::White,
                white,
                black,
                position.all_kings(),
            );
            Some(i64::from(evaluator.log_odds(&ahead) - evaluator.log_odds(position)))
        });
    let gains: Vec<i64> = gains.collect();
    (gains.len() >= FEWEST_POSITIONS)
        .then(|| (gains.iter().sum::<i64>() / gains.len() as i64).clamp(100, 10_000) as i16)
}

/// For each score, the games that were lost, drawn and won after it.
type Tally = BTreeMap<Score, [u32; 3]>;

fn tally_results(games: &[Record], man: i16) -> [Tally; 3] {
    const STEP: i32 = 5;
    const WIDEST: i32 = 200;
    let mut tallies = [const { Tally::new() }; 3];
    for game in games {
        let last_random = game.plies.iter().rposition(|ply| ply.kind == Kind::Random);
        for (position, ply) in game.replay().skip(last_random.unwrap_or(0)) {
            let hundredths = 100 * i32::from(ply.log_odds) / i32::from(man.max(1));
            if ply.kind == Kind::Best && hundredths.abs() <= WIDEST {
                let score =
                    Score::estimate(hundredths / STEP * STEP + hundredths.signum() * STEP / 2);
                let counts = tallies[Phase::of(&position) as usize].entry(score).or_default();
                counts[(2.0 * game.points(position.turn())) as usize] += 1;
            }
        }
    }
    tallies
}

fn likeliest_curve(tally: &Tally) -> Curve {
    let surprise = |curve: Curve| -> f64 {
        let of_score = |(&score, counts): (&Score, &[u32; 3])| -> f64 {
            let [win, loss] = curve.win_and_loss(score);
            let chances = [loss, 1.0 - win - loss, win].into_iter().zip(counts);
            chances.map(|(chance, &count)| -f64::from(count) * chance.max(1e-9).ln()).sum()
        };
        tally.iter().map(of_score).sum()
    };
    let grid = (1..100).flat_map(|margin| {
        (4..60).map(move |spread| Curve { margin: 3 * margin, spread: 2 * spread })
    });
    let best = grid.map(|curve| (surprise(curve), curve)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Curve::UNFITTED, |(_, curve)| curve)
}
