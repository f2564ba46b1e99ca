//! The learned weights, in whole numbers.
//!
//! The sum of its parts is the log-odds of the mover's expected result.

use damier_rules::Variant;

use super::{Curve, HEADS, INPUTS, NEURONS, PATTERNS, Windows};
use crate::Score;

/// The whole number that stands for 1 in each kind of weight.
pub(crate) struct Quantum;

impl Quantum {
    pub const INPUT: i32 = 255;
    /// Small enough that an activation times a weight fits sixteen bits.
    pub const OUTPUT: i32 = 128;
    pub const LOG_ODDS: i32 = 1024;
}

/// One number per neuron, aligned for vector loads.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Lanes(pub [i16; NEURONS]);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Network {
    pub variant: Variant,
    pub inputs: Box<[Lanes; INPUTS]>,
    pub biases: Lanes,
    /// For each head, the weights of the mover's neurons and of the opponent's.
    pub outputs: [[Lanes; 2]; HEADS],
    /// For each head, the worth of a man, of a king, and of having the move.
    pub linear: [[i16; 3]; HEADS],
    /// For each window and pattern, a weight for a full board and one for an empty board.
    pub patterns: Vec<[i16; 2]>,
    /// What an extra man adds to the log-odds in a level position, which sets the unit of scores.
    pub man: i16,
    pub curves: [Curve; 3],
}

impl Network {
    /// A network that only counts material, from which training starts.
    pub fn untrained(variant: Variant) -> Network {
        let zero = Lanes([0; NEURONS]);
        let man = Quantum::LOG_ODDS as i16;
        let king = if variant.rules().flying_kings { man / 2 * 5 } else { man / 2 * 3 };
        Network {
            variant,
            inputs: Box::new([zero; INPUTS]),
            biases: zero,
            outputs: [[zero; 2]; HEADS],
            linear: [[man, king, 0]; HEADS],
            patterns: vec![[0; 2]; Windows::of(variant.board()).count * PATTERNS],
            man,
            curves: [Curve::UNFITTED; 3],
        }
    }

    /// Every stored number, in the order of a file: the unit, the curves, then the weights.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut i16> {
        let Network { man, curves, biases, inputs, outputs, linear, patterns, .. } = self;
        let curves = curves.iter_mut().flat_map(|curve| [&mut curve.margin, &mut curve.spread]);
        let layers =
            [biases].into_iter().chain(inputs.iter_mut()).chain(outputs.as_flattened_mut());
        let layers = layers.flat_map(|lanes| &mut lanes.0);
        let rest = linear.as_flattened_mut().iter_mut().chain(patterns.as_flattened_mut());
        [man].into_iter().chain(curves).chain(layers).chain(rest)
    }

    /// The numbers that are fitted by gradient.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut i16> {
        let unit_and_curves = 1 + 2 * self.curves.len();
        self.numbers().skip(unit_and_curves)
    }

    /// The log-odds that a score stands for.
    pub fn log_odds(&self, score: Score) -> f32 {
        score.hundredths() as f32 / 100.0 * f32::from(self.man) / Quantum::LOG_ODDS as f32
    }
}
