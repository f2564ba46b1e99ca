//! Which verdicts deserve a deeper search, and which come first when the nodes do not stretch to all.

use super::{Judgement, appraisal::Appraisal};
use crate::Evaluation;

/// The nodes of each search of a position, as multiples of the first.
pub(super) const STAGES: [u64; 4] = [1, 4, 15, 50];
/// After each stage but the last: by how many hundredths of a man each score may yet move.
const ERRORS: [i32; 3] = [14, 9, 5];
/// After each stage but the last: the disagreement with the next position that needs settling.
const DISAGREEMENTS: [f64; 3] = [0.05, 0.07, 0.09];
/// A mark would be wrong if the true loss were below this, and no mark if it were a mistake's.
const HARMLESS: f64 = 0.025;
/// A move stays unmarked once the loss may be out by less than this share of what would make it wrong.
const TRUSTED: f64 = 0.25;
/// A wrong mark does more harm than a missing one, and there are few marks to check.
const WEIGHT_OF_A_MARK: f64 = 3.0;
pub(super) const PLIES_BEFORE_A_JUMP: usize = 4;

/// The deepest search of a position so far.
pub(super) struct Searched {
    pub stage: usize,
    pub appraisal: Appraisal,
    /// The loss that the stage before found.
    pub earlier_loss: Option<f64>,
}

impl Searched {
    /// How far the loss may be out, as a share of what would make the verdict wrong, unless the
    /// verdict stands. `settled` is this position and those after it, as the review has them now.
    pub fn doubt(&self, settled: &[Appraisal], evaluation: &Evaluation) -> Option<f64> {
        let ([now, next, ..], &error) = (settled, ERRORS.get(self.stage)?) else { return None };
        if now.proven().and(now.played_line()?.proven).is_some() {
            return None;
        }
        let loss = now.loss()?;
        let (margin, error) = match now.judgement() {
            Some(_) => (loss - HARMLESS, -error),
            None => (Judgement::Mistake.least_loss() - loss, error),
        };
        // Where the curve is steep, a small error in the scores is a large one in the loss.
        let noise = (now.loss_with_error(error, evaluation)? - loss).abs();
        let change = self.earlier_loss.map_or(0.0, |earlier| (earlier - loss).abs());
        let own_turns = settled.iter().take(PLIES_BEFORE_A_JUMP + 1).step_by(2);
        let jump = own_turns.map(|later| now.expected - loss - later.expected).fold(0.0, f64::max);
        let doubt =
            (noise + self.appraisal.disagreement(next) + change / 2.0 + jump / 4.0) / margin;
        match now.judgement() {
            // No mark rests on the first search alone.
            Some(_) if self.stage == 0 => Some(WEIGHT_OF_A_MARK * (doubt + 1.0)),
            Some(_) => Some(WEIGHT_OF_A_MARK * doubt),
            None => (doubt >= TRUSTED).then_some(doubt),
        }
    }
}

/// Whether a position and the next, which has had only `stage`, tell different stories.
pub(super) fn disagree(now: &Appraisal, next: &Appraisal, stage: usize) -> bool {
    DISAGREEMENTS.get(stage).is_some_and(|&most| now.disagreement(next) >= most)
}
