//! Fitting the weights to the samples, by Adam.

use fastrand::Rng;
use multiversion::multiversion;

use super::{
    model::{Group, Model},
    samples::{Sample, Samples, logistic},
};
use crate::evaluation::{Evaluator, Network, Quantum};

const BATCH: usize = 2048;
const MOMENTUM: f32 = 0.9;
const SCALE_MEMORY: f32 = 0.999;
const WARM_UP_STEPS: f32 = 30.0;

/// Mean squared errors of the expected result.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Losses {
    /// On the held-out games, before the fit.
    pub before: f64,
    /// On the held-out games, after it.
    pub held_out: f64,
    /// On games that it learned from. Far below `held_out`, it shows that more games are needed.
    pub training: f64,
}

pub(super) fn fit(
    start: &Network,
    samples: &mut Samples,
    epochs: u32,
    random: &mut Rng,
) -> (Network, Losses) {
    let zero = Model::zero(start.variant.board());
    let mut adam = Adam {
        model: Model::from_network(start, random),
        gradient: zero.clone(),
        momentum: zero.clone(),
        scale: zero,
        steps: 0,
        total_steps: epochs as usize * samples.training.len().div_ceil(BATCH),
        samples: samples.training.len(),
    };
    for _ in 0..epochs {
        random.shuffle(&mut samples.training);
        samples.training.chunks(BATCH).for_each(|batch| step(&mut adam, batch));
    }
    let mut network = start.clone();
    adam.model.write_to(&mut network);
    let losses = Losses {
        before: loss(start, &samples.held_out),
        held_out: loss(&network, &samples.held_out),
        training: loss(&network, &samples.training[..samples.training.len().min(200_000)]),
    };
    (network, losses)
}

fn loss(network: &Network, samples: &[Sample]) -> f64 {
    let mut evaluator = Evaluator::new(network);
    let squared_errors = samples.iter().map(|sample| {
        let log_odds = evaluator.log_odds(&sample.position) as f32 / Quantum::LOG_ODDS as f32;
        f64::from(logistic(log_odds) - sample.target).powi(2)
    });
    // A sum of nothing would be minus zero.
    squared_errors.fold(0.0, |sum, error| sum + error) / samples.len().max(1) as f64
}

struct Adam {
    model: Model,
    gradient: Model,
    momentum: Model,
    scale: Model,
    steps: usize,
    total_steps: usize,
    samples: usize,
}

impl Group {
    /// The size of the first steps, which shrink to nothing by the last.
    fn rate(self) -> f32 {
        match self {
            Group::Inputs | Group::Outputs => 0.003,
            Group::Linear => 0.003,
            Group::Patterns => 0.002,
        }
    }

    /// The penalty on large weights, against the loss summed over all samples.
    fn penalty(self) -> f32 {
        match self {
            Group::Inputs | Group::Outputs => 1.0,
            Group::Linear => 0.0,
            Group::Patterns => 6.0,
        }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+avx2+bmi1+popcnt",
    "x86_64+avx2+bmi1+popcnt"
))]
fn step(adam: &mut Adam, batch: &[Sample]) {
    for sample in batch {
        adam.model.add_gradient(sample, &mut adam.gradient);
    }
    let left = 1.0 - adam.steps as f32 / adam.total_steps as f32;
    adam.steps += 1;
    let unbiased = (1.0 - SCALE_MEMORY.powf(adam.steps as f32)).sqrt();
    let pace = left * unbiased * (adam.steps as f32 / WARM_UP_STEPS).min(1.0);

    let state = adam.momentum.groups().into_iter().zip(adam.scale.groups());
    let groups = adam.model.groups().into_iter().zip(adam.gradient.groups()).zip(state);
    for (((group, weights), (_, slopes)), ((_, momenta), (_, scales))) in groups {
        let (rate, limit) = (pace * group.rate(), group.limit());
        let penalty = group.penalty() * BATCH as f32 / adam.samples as f32;
        let numbers = weights.iter_mut().zip(slopes).zip(momenta.iter_mut().zip(scales));
        for ((weight, slope), (momentum, scale)) in numbers {
            // The tiny term keeps unused weights from decaying into slow subnormal numbers.
            let slope = std::mem::take(slope) + penalty * *weight + 1e-12;
            *momentum = MOMENTUM * *momentum + (1.0 - MOMENTUM) * slope;
            *scale = SCALE_MEMORY * *scale + (1.0 - SCALE_MEMORY) * slope * slope + 1e-12;
            *weight = (*weight - rate * *momentum / (scale.sqrt() + 1e-3)).max(-limit).min(limit);
        }
    }
}
