//! The learned evaluation in whole numbers, updated by the pieces that changed.
//!
//! The sum of its parts is the log-odds of the mover's expected result.

use damier_rules::{Board, Position, Side, Square, SquareSet, Variant};
use multiversion::multiversion;

use super::{
    Curve, HEADS, INPUTS, MOST_WINDOWS, NEURONS, PATTERNS, STAGE_STEPS, Stage, Windows, input,
    opposite_input,
};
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
#[repr(align(64))]
pub(crate) struct Lanes(pub [i16; NEURONS]);

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Network {
    pub variant: Variant,
    pub is_handwritten: bool,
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
            is_handwritten: false,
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

/// Evaluates one position after another. Neighbours in a search differ by a few pieces, so it keeps
/// the sums of the last position and applies the difference.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    windows: &'static Windows,
    board: Board,
    /// Hundredths of a man per unit of log-odds, with sixteen bits of fraction.
    scale: i64,
    pieces: Pieces,
    views: [View; 2],
}

#[derive(Clone, Copy, Default)]
struct Pieces {
    white: SquareSet,
    black: SquareSet,
    kings: SquareSet,
}

impl Pieces {
    /// The squares whose piece `other` lacks.
    #[inline(always)]
    fn beyond(self, other: Pieces) -> SquareSet {
        let recrowned = (self.kings ^ other.kings) & (self.white | self.black);
        (self.white - other.white) | (self.black - other.black) | recrowned
    }

    /// The inputs of a piece in White's view and in Black's.
    #[inline(always)]
    fn inputs(self, board: Board, square: Square) -> [usize; 2] {
        let white = input(self.black.contains(square), self.kings.contains(square), square);
        [white, opposite_input(board, white)]
    }
}

#[derive(Clone, Copy)]
struct View {
    sums: Lanes,
    patterns: [u16; MOST_WINDOWS],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        let board = network.variant.board();
        Evaluator {
            network,
            windows: Windows::of(board),
            board,
            scale: (100 << 16) / i64::from(network.man.max(1)),
            pieces: Pieces::default(),
            views: [View { sums: network.biases, patterns: [0; MOST_WINDOWS] }; 2],
        }
    }

    #[inline(always)]
    pub fn score(&mut self, position: &Position) -> Score {
        if self.network.is_handwritten {
            return Score::estimate(super::handwritten::hundredths(position));
        }
        Score::estimate(((i64::from(self.log_odds(position)) * self.scale) >> 16) as i32)
    }

    /// In units of [`Quantum::LOG_ODDS`].
    #[inline(always)]
    pub fn log_odds(&mut self, position: &Position) -> i32 {
        log_odds(self, position)
    }

    #[inline(always)]
    fn update(&mut self, position: &Position) {
        let [white, black] = Side::BOTH.map(|side| position.pieces(side));
        let now = Pieces { white, black, kings: position.all_kings() };
        let before = std::mem::replace(&mut self.pieces, now);
        let mut views = self.views;
        for square in now.beyond(before) {
            self.apply::<true>(&mut views, now.inputs(self.board, square));
        }
        for square in before.beyond(now) {
            self.apply::<false>(&mut views, before.inputs(self.board, square));
        }
        self.views = views;
    }

    #[inline(always)]
    fn apply<const ADD: bool>(&self, views: &mut [View; 2], inputs: [usize; 2]) {
        for (view, input) in views.iter_mut().zip(inputs) {
            for (sum, &weight) in view.sums.0.iter_mut().zip(&self.network.inputs[input].0) {
                *sum = if ADD { sum.wrapping_add(weight) } else { sum.wrapping_sub(weight) };
            }
            for (pattern, &digit) in view.patterns.iter_mut().zip(&self.windows.digits[input]) {
                *pattern =
                    if ADD { pattern.wrapping_add(digit) } else { pattern.wrapping_sub(digit) };
            }
        }
    }
}

#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512vbmi2+avx2+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn log_odds(evaluator: &mut Evaluator<'_>, position: &Position) -> i32 {
    evaluator.update(position);
    let network = evaluator.network;
    let stage = Stage::of(position);
    let outputs = &network.outputs[stage.head];
    let own = &evaluator.views[position.turn() as usize];
    let opposing = &evaluator.views[!position.turn() as usize];

    let neurons = output(&own.sums, &outputs[0]).wrapping_add(output(&opposing.sums, &outputs[1]))
        / (Quantum::INPUT * Quantum::INPUT * Quantum::OUTPUT / Quantum::LOG_ODDS);

    let (mut full, mut empty) = (0, 0);
    let windows = network.patterns.as_chunks::<PATTERNS>().0.iter();
    for ((weights, &own), &opposing) in windows.zip(&own.patterns).zip(&opposing.patterns) {
        let (own, opposing) = (weights[usize::from(own)], weights[usize::from(opposing)]);
        full += i32::from(own[0]) - i32::from(opposing[0]);
        empty += i32::from(own[1]) - i32::from(opposing[1]);
    }
    let patterns = (full * stage.early + empty * (STAGE_STEPS - stage.early)) / STAGE_STEPS;

    let [man, king, tempo] = network.linear[stage.head].map(i32::from);
    neurons + patterns + man * stage.lead[0] + king * stage.lead[1] + tempo
}

/// The weighted sum of the squared, clipped activations.
#[inline(always)]
fn output(sums: &Lanes, weights: &Lanes) -> i32 {
    let mut total = 0i32;
    for (&sum, &weight) in sums.0.iter().zip(&weights.0) {
        let activation = sum.clamp(0, Quantum::INPUT as i16);
        total =
            total.wrapping_add(i32::from(activation.wrapping_mul(weight)) * i32::from(activation));
    }
    total
}
