//! The network in real numbers, with the gradient of its loss.

use damier_rules::{Board, Side};
use fastrand::Rng;

use super::samples::{Sample, logistic};
use crate::evaluation::{
    HEADS, INPUTS, MOST_WINDOWS, NEURONS, Network, PATTERNS, Quantum, STAGE_STEPS, Stage, Windows,
    input, opposite_input,
};

type Row = [f32; NEURONS];

/// The weights of a [`Network`], or one number for each of them, such as its gradient.
#[derive(Clone)]
pub(super) struct Model {
    board: Board,
    inputs: Vec<Row>,
    biases: Row,
    outputs: Vec<[Row; 2]>,
    linear: [[f32; 3]; HEADS],
    patterns: Vec<[f32; 2]>,
}

/// The kinds of weight, which differ in their units and in how they are fitted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Group {
    Inputs,
    Outputs,
    Linear,
    Patterns,
}

impl Group {
    fn quantum(self) -> f32 {
        (match self {
            Group::Inputs => Quantum::INPUT,
            Group::Outputs => Quantum::OUTPUT,
            Group::Linear | Group::Patterns => Quantum::LOG_ODDS,
        }) as f32
    }

    /// The largest weight with which the network's sixteen-bit arithmetic cannot overflow.
    pub fn limit(self) -> f32 {
        match self {
            Group::Inputs => 2.5,
            Group::Outputs => 1.0,
            Group::Linear | Group::Patterns => 16.0,
        }
    }
}

/// What one position switches on, and the sums that it gives, in White's view and Black's.
struct Activity {
    inputs: [[u8; 2]; 64],
    count: usize,
    patterns: [[i16; MOST_WINDOWS]; 2],
    activations: [Row; 2],
    stage: Stage,
}

impl Model {
    pub fn zero(board: Board) -> Model {
        Model {
            board,
            inputs: vec![[0.0; NEURONS]; INPUTS],
            biases: [0.0; NEURONS],
            outputs: vec![[[0.0; NEURONS]; 2]; HEADS],
            linear: [[0.0; 3]; HEADS],
            patterns: vec![[0.0; 2]; Windows::of(board).count * PATTERNS],
        }
    }

    /// The weights of a network. Untrained neurons get random ones, or they would all stay alike.
    pub fn from_network(network: &Network, random: &mut Rng) -> Model {
        let mut model = Model::zero(network.variant.board());
        let mut network = network.clone();
        for ((group, weight), whole) in model.each_weight().zip(network.weights()) {
            *weight = f32::from(*whole) / group.quantum();
        }
        if model.biases == [0.0; NEURONS] {
            model.biases.fill(0.3);
            model.inputs.as_flattened_mut().fill_with(|| (random.f32() - 0.5) * 0.2);
            model
                .outputs
                .as_flattened_mut()
                .as_flattened_mut()
                .fill_with(|| (random.f32() - 0.5) * 0.05);
        }
        model
    }

    /// Rounds the weights into a network.
    pub fn write_to(&mut self, network: &mut Network) {
        for ((group, weight), whole) in self.each_weight().zip(network.weights()) {
            *whole = (*weight * group.quantum()).round() as i16;
        }
    }

    /// Every weight, in the order of [`Network::weights`].
    #[inline(always)]
    pub fn groups(&mut self) -> [(Group, &mut [f32]); 5] {
        [
            (Group::Inputs, &mut self.biases),
            (Group::Inputs, self.inputs.as_flattened_mut()),
            (Group::Outputs, self.outputs.as_flattened_mut().as_flattened_mut()),
            (Group::Linear, self.linear.as_flattened_mut()),
            (Group::Patterns, self.patterns.as_flattened_mut()),
        ]
    }

    fn each_weight(&mut self) -> impl Iterator<Item = (Group, &mut f32)> {
        let groups = self.groups().into_iter();
        groups.flat_map(|(group, weights)| weights.iter_mut().map(move |weight| (group, weight)))
    }

    /// Adds the gradient of the sample's cross-entropy to `gradient`.
    #[inline(always)]
    pub fn add_gradient(&self, sample: &Sample, gradient: &mut Model) {
        let activity = self.activity(sample);
        let error = logistic(self.log_odds(&activity)) - sample.target;
        let head = activity.stage.head;
        for (slope, term) in gradient.linear[head].iter_mut().zip(linear_terms(activity.stage)) {
            *slope += error * term;
        }
        let [full, empty] = blend(activity.stage);
        for (view, sign) in [error, -error].into_iter().enumerate() {
            let windows = gradient.patterns.as_chunks_mut::<PATTERNS>().0.iter_mut();
            for (slopes, &pattern) in windows.zip(&activity.patterns[view]) {
                slopes[pattern as usize][0] += sign * full;
                slopes[pattern as usize][1] += sign * empty;
            }
            let mut by_sum = [0.0; NEURONS];
            let (weights, slopes) = (&self.outputs[head][view], &mut gradient.outputs[head][view]);
            for (neuron, &activation) in activity.activations[view].iter().enumerate() {
                slopes[neuron] += error * activation * activation;
                let unclipped = if activation < 1.0 { activation } else { 0.0 };
                by_sum[neuron] = 2.0 * error * unclipped * weights[neuron];
            }
            add(&mut gradient.biases, &by_sum);
            for inputs in &activity.inputs[..activity.count] {
                add(&mut gradient.inputs[usize::from(inputs[view])], &by_sum);
            }
        }
    }

    #[inline(always)]
    fn activity(&self, sample: &Sample) -> Activity {
        let position = &sample.position;
        let mut activity = Activity {
            inputs: [[0; 2]; 64],
            count: 0,
            patterns: [[0; MOST_WINDOWS]; 2],
            activations: [[0.0; NEURONS]; 2],
            stage: Stage::of(position),
        };
        for square in position.occupied() {
            let is_black = position.pieces(Side::Black).contains(square);
            let white = input(is_black, position.all_kings().contains(square), square);
            activity.inputs[activity.count] =
                [white as u8, opposite_input(self.board, white) as u8];
            activity.count += 1;
        }
        let digits = &Windows::of(self.board).digits;
        for view in 0..2 {
            let mut sums = self.biases;
            let mut patterns = [0; MOST_WINDOWS];
            for inputs in &activity.inputs[..activity.count] {
                add(&mut sums, &self.inputs[usize::from(inputs[view])]);
                let digits = digits[usize::from(inputs[0])].0[view];
                patterns =
                    std::array::from_fn(|window| digits[window].wrapping_add(patterns[window]));
            }
            activity.patterns[view] = patterns;
            for (activation, sum) in activity.activations[view].iter_mut().zip(sums) {
                *activation = sum.clamp(0.0, 1.0);
            }
        }
        activity
    }

    #[inline(always)]
    fn log_odds(&self, activity: &Activity) -> f32 {
        // Sixteen running sums in a fixed order vectorise, and give one result on every processor.
        let mut lanes = [0.0; 16];
        let outputs = self.outputs[activity.stage.head].as_flattened().as_chunks::<16>().0;
        for (weights, activations) in
            outputs.iter().zip(activity.activations.as_flattened().as_chunks::<16>().0)
        {
            for lane in 0..16 {
                lanes[lane] += weights[lane] * activations[lane] * activations[lane];
            }
        }
        let [full, empty] = blend(activity.stage);
        for (window, weights) in self.patterns.as_chunks::<PATTERNS>().0.iter().enumerate() {
            let own = weights[activity.patterns[0][window] as usize];
            let opposing = weights[activity.patterns[1][window] as usize];
            lanes[window] += (own[0] - opposing[0]) * full + (own[1] - opposing[1]) * empty;
        }
        let linear = self.linear[activity.stage.head].iter().zip(linear_terms(activity.stage));
        lanes.iter().sum::<f32>() + linear.map(|(weight, term)| weight * term).sum::<f32>()
    }
}

#[inline(always)]
fn linear_terms(stage: Stage) -> [f32; 3] {
    [stage.lead[0] as f32, stage.lead[1] as f32, 1.0]
}

#[inline(always)]
fn blend(stage: Stage) -> [f32; 2] {
    let full = stage.early as f32 / STAGE_STEPS as f32;
    [full, 1.0 - full]
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += term;
    }
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;
    use crate::{evaluation::Evaluator, opening::random_game};

    #[test]
    fn real_and_whole_numbers_agree_from_one_position_to_the_next() {
        let mut random = Rng::with_seed(1);
        for variant in [Variant::International, Variant::English] {
            let network = crate::Evaluation::built_in(variant).0;
            let model = Model::from_network(&network, &mut random);
            let mut evaluator = Evaluator::new(&network);
            for _ in 0..20 {
                for position in random_game(variant, 120, &mut random).positions() {
                    let whole = evaluator.log_odds(position) as f32 / Quantum::LOG_ODDS as f32;
                    let is_white = position.turn() == Side::White;
                    let position = if is_white { *position } else { position.flipped() };
                    let real = model.log_odds(&model.activity(&Sample { position, target: 0.0 }));
                    assert!(
                        (whole - real).abs() < 0.01 + real.abs() / 200.0,
                        "{position:?}: {whole} {real}"
                    );
                }
            }
        }
    }
}
