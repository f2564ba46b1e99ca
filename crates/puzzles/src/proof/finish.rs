//! Where a solution may end.

use damier_rules::Position;

use crate::{
    Goal,
    bar::Bar,
    line::Play,
    material::{Worth, has_runaway},
};

/// What the solver has to show for the moves so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gain {
    Material,
    King,
    /// A man that cannot be stopped from crowning.
    Runaway,
}

impl Gain {
    /// What the solver has on the board in `now`, a position at or just after the end of `play`.
    pub fn of(play: &Play, now: &Position, bar: Bar) -> Option<Gain> {
        let (start, solver) = (&play.start, play.solver);
        let is_ahead = Worth::balance(now, solver) > Worth::NOTHING;
        if Worth::haul(start, now, solver) > Worth::NOTHING && (is_ahead || bar == Bar::Survival) {
            return Some(Gain::Material);
        }
        if play.sacrifices() == 0 || start.kings(solver).any() || has_runaway(start, solver) {
            None
        } else if now.kings(solver).any() {
            Some(Gain::King)
        } else {
            has_runaway(now, solver).then_some(Gain::Runaway)
        }
    }

    /// Whether a solver sees it without looking ahead.
    pub fn is_plain(self) -> bool {
        self != Gain::Runaway
    }

    pub fn goal(self) -> Goal {
        if self == Gain::Material { Goal::Material } else { Goal::Breakthrough }
    }
}

/// Whether `other` is `main` in another order by force, or with another last landing square.
pub(crate) fn is_same_combination(main: &Play, other: &Play) -> bool {
    let shared = main.plies.iter().zip(&other.plies).take_while(|(a, b)| a.played == b.played);
    let is_forced = other.plies[shared.count()..]
        .iter()
        .all(|ply| ply.before.turn() == other.solver || ply.played.is_capture());
    let outcome = |play: &Play| {
        let end = play.end();
        let last_capture = play.plies.last().filter(|last| last.played.is_capture());
        let capturer = last_capture.map(|last| last.played.to.set()).unwrap_or_default();
        (end.turn(), end.own(), end.opposing() - capturer, end.all_kings() - capturer)
    };
    is_forced && outcome(main) == outcome(other)
}
