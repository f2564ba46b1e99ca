//! The causes of errors that come up more than once.

use std::collections::BTreeMap;

use damier_engine::review::Reason;

use super::games::{Played, Slip};

/// The errors with one cause.
pub(super) struct Cause<'a> {
    pub reason: Reason,
    pub count: usize,
    pub costliest: Slip<'a>,
    loss: f64,
}

/// The costliest first. An error without a proved cause teaches no lesson, and is left out.
pub(super) fn recurring<'a>(games: &[Played<'a>]) -> Vec<Cause<'a>> {
    let mut causes = BTreeMap::new();
    for slip in games.iter().flat_map(|game| game.errors()) {
        let Some(reason) = slip.step.explanation().map(|it| it.reason) else { continue };
        let cause =
            causes.entry(reason).or_insert(Cause { reason, count: 0, costliest: slip, loss: 0.0 });
        (cause.count, cause.loss) = (cause.count + 1, cause.loss + slip.loss());
        if slip.loss() > cause.costliest.loss() {
            cause.costliest = slip;
        }
    }
    let mut causes: Vec<_> = causes.into_values().collect();
    causes.retain(|cause| cause.count > 1 && cause.reason != Reason::Other);
    causes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    causes
}
