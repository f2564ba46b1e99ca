//! Evaluating one position after another.
//!
//! Neighbours in a search differ by a few pieces, so the sums of the last position are kept and only
//! the difference is applied.

use damier_rules::{Board, Position, Side, Square, SquareSet};

#[cfg(target_arch = "x86_64")]
use super::vector::x86::{Avx2, Avx512};
use super::{
    NEURONS, Network, PATTERNS, Patterns, Quantum, STAGE_STEPS, Stage, Windows, input,
    network::Lanes,
    opposite_input,
    vector::{Block, Portable, Processor},
};
use crate::Score;

/// The vectors that hold one view's neurons.
const BLOCKS: usize = NEURONS / 32;

pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    windows: &'static Windows,
    board: Board,
    kind: Kind,
    /// Hundredths of a man per unit of log-odds, with sixteen bits of fraction.
    scale: i64,
    pieces: Pieces,
    /// In White's view and in Black's.
    sums: [Lanes; 2],
    patterns: Patterns,
}

#[derive(Clone, Copy)]
enum Kind {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Kind {
    /// Those that this processor can run, fastest last.
    fn available() -> impl Iterator<Item = Kind> {
        #[cfg(target_arch = "x86_64")]
        let special = [Avx2::detect().map(Kind::Avx2), Avx512::detect().map(Kind::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let special = [None];
        std::iter::once(Kind::Portable).chain(special.into_iter().flatten())
    }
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

    /// The input of a piece in White's view.
    #[inline(always)]
    fn input(self, square: Square) -> usize {
        input(self.black.contains(square), self.kings.contains(square), square)
    }
}

/// The sums of both views and the patterns, in registers.
struct Registers<P: Processor> {
    sums: [[P::Vector; BLOCKS]; 2],
    patterns: P::Vector,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        let board = network.variant.board();
        Evaluator {
            network,
            windows: Windows::of(board),
            board,
            kind: Kind::available().last().unwrap_or(Kind::Portable),
            scale: (100 << 16) / i64::from(network.man.max(1)),
            pieces: Pieces::default(),
            sums: [network.biases; 2],
            patterns: Patterns::default(),
        }
    }

    #[inline(always)]
    pub fn score(&mut self, position: &Position) -> Score {
        Score::estimate(((i64::from(self.log_odds(position)) * self.scale) >> 16) as i32)
    }

    /// In units of [`Quantum::LOG_ODDS`].
    #[inline(always)]
    pub fn log_odds(&mut self, position: &Position) -> i32 {
        match self.kind {
            Kind::Portable => self.with_portable(position),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a `Processor` value proves that its features are present.
            Kind::Avx2(processor) => unsafe { self.with_avx2(processor, position) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Kind::Avx512(processor) => unsafe { self.with_avx512(processor, position) },
        }
    }

    #[inline(never)]
    fn with_portable(&mut self, position: &Position) -> i32 {
        self.update(Portable, position);
        self.total(position)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_avx2(&mut self, processor: Avx2, position: &Position) -> i32 {
        self.update(processor, position);
        self.total(position)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2,popcnt")]
    fn with_avx512(&mut self, processor: Avx512, position: &Position) -> i32 {
        self.update(processor, position);
        self.total(position)
    }

    #[inline(always)]
    fn update<P: Processor>(&mut self, processor: P, position: &Position) {
        let [white, black] = [position.pieces(Side::White), position.pieces(Side::Black)];
        let now = Pieces { white, black, kings: position.all_kings() };
        let before = std::mem::replace(&mut self.pieces, now);
        let patterns = processor.load(block(self.patterns.0.as_flattened(), 0));
        let mut registers = Registers::<P> { sums: [[patterns; BLOCKS]; 2], patterns };
        for index in 0..2 * BLOCKS {
            let (view, at) = (index / BLOCKS, index % BLOCKS);
            registers.sums[view][at] = processor.load(block(&self.sums[view].0, at));
        }
        for square in now.beyond(before) {
            self.apply::<P, true>(processor, &mut registers, now.input(square));
        }
        for square in before.beyond(now) {
            self.apply::<P, false>(processor, &mut registers, before.input(square));
        }
        self.patterns.0.as_flattened_mut().copy_from_slice(&processor.store(registers.patterns));
        for index in 0..2 * BLOCKS {
            let (view, at) = (index / BLOCKS, index % BLOCKS);
            self.sums[view].0.as_chunks_mut().0[at] = processor.store(registers.sums[view][at]);
        }
    }

    /// Puts a piece on the board, or takes it off.
    #[inline(always)]
    fn apply<P: Processor, const PUT: bool>(
        &self,
        processor: P,
        registers: &mut Registers<P>,
        input: usize,
    ) {
        let rows =
            [&self.network.inputs[input], &self.network.inputs[opposite_input(self.board, input)]];
        for index in 0..2 * BLOCKS {
            let (view, at) = (index / BLOCKS, index % BLOCKS);
            change::<P, PUT>(processor, &mut registers.sums[view][at], block(&rows[view].0, at));
        }
        let digits = self.windows.digits[input].0.as_flattened();
        change::<P, PUT>(processor, &mut registers.patterns, block(digits, 0));
    }

    #[inline(always)]
    fn total(&self, position: &Position) -> i32 {
        let network = self.network;
        let stage = Stage::of(position);
        let (own, opposing) = (position.turn() as usize, !position.turn() as usize);

        let (mut full, mut empty) = (0, 0);
        let windows = network.patterns.as_chunks::<PATTERNS>().0.iter();
        let seen = self.patterns.0[own].iter().zip(&self.patterns.0[opposing]);
        for (weights, (&own, &opposing)) in windows.zip(seen) {
            let (own, opposing) = (weights[own as usize], weights[opposing as usize]);
            full += i32::from(own[0]) - i32::from(opposing[0]);
            empty += i32::from(own[1]) - i32::from(opposing[1]);
        }
        let patterns = (full * stage.early + empty * (STAGE_STEPS - stage.early)) / STAGE_STEPS;

        let outputs = &network.outputs[stage.head];
        let neurons = output([&self.sums[own], &self.sums[opposing]], outputs)
            / (Quantum::INPUT * Quantum::INPUT * Quantum::OUTPUT / Quantum::LOG_ODDS);

        let [man, king, tempo] = network.linear[stage.head];
        let material = i32::from(man) * stage.lead[0] + i32::from(king) * stage.lead[1];
        neurons + patterns + material + i32::from(tempo)
    }
}

#[inline(always)]
fn block(numbers: &[i16], index: usize) -> &Block {
    &numbers.as_chunks().0[index]
}

#[inline(always)]
fn change<P: Processor, const PUT: bool>(processor: P, sum: &mut P::Vector, term: &Block) {
    let term = processor.load(term);
    *sum = if PUT { processor.add(*sum, term) } else { processor.subtract(*sum, term) };
}

/// The weighted sum of the squared, clipped activations.
#[inline(always)]
fn output(sums: [&Lanes; 2], weights: &[Lanes; 2]) -> i32 {
    let term = |sum: i16, weight: i16| {
        let activation = sum.clamp(0, Quantum::INPUT as i16);
        i32::from(activation.wrapping_mul(weight)) * i32::from(activation)
    };
    let mut totals = [0i32; 2];
    for view in 0..2 {
        for neuron in 0..NEURONS {
            totals[view] =
                totals[view].wrapping_add(term(sums[view].0[neuron], weights[view].0[neuron]));
        }
    }
    totals[0].wrapping_add(totals[1])
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;
    use crate::{Evaluation, opening::random_game};

    #[test]
    fn every_kind_of_processor_gives_the_score_of_a_fresh_start() {
        let network = Evaluation::built_in(Variant::International).0;
        let game = random_game(network.variant, 150, &mut fastrand::Rng::with_seed(3));
        for kind in Kind::available() {
            let mut running = Evaluator { kind, ..Evaluator::new(&network) };
            for position in game.positions() {
                let mut fresh = Evaluator { kind: Kind::Portable, ..Evaluator::new(&network) };
                assert_eq!(running.score(position), fresh.score(position), "{position:?}");
            }
        }
    }
}
