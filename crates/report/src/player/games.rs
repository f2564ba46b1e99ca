//! A player's reviewed games, and the errors in them.

use damier_archive::{Results, describe};
use damier_engine::review::{Step, Tally};
use damier_rules::Side;

use crate::{phrases::move_number, review::ReviewedGame};

/// A game, and the side that the player had in it.
#[derive(Clone, Copy)]
pub(super) struct Played<'a> {
    pub reviewed: &'a ReviewedGame,
    pub side: Side,
}

impl<'a> Played<'a> {
    pub fn tally(&self) -> Tally {
        self.reviewed.review.tally(self.side)
    }

    pub fn results(&self) -> Results {
        Results::of(self.reviewed.game.result, self.side)
    }

    pub fn errors(self) -> impl Iterator<Item = Slip<'a>> {
        let own =
            self.reviewed.plies().filter(move |(_, step)| step.position().turn() == self.side);
        own.filter(|(_, step)| step.judgement().is_some()).map(move |(ply, step)| Slip {
            game: self,
            ply,
            step,
        })
    }

    /// The players, event and date, or else the place in its file.
    pub fn name(&self) -> String {
        let ReviewedGame { file, number, game, .. } = self.reviewed;
        Some(describe(&game.tags))
            .filter(|it| !it.is_empty())
            .unwrap_or(format!("{file}: {number}"))
    }
}

/// A marked move of the player's.
#[derive(Clone, Copy)]
pub(super) struct Slip<'a> {
    pub game: Played<'a>,
    /// From 1.
    pub ply: usize,
    pub step: &'a Step,
}

impl Slip<'_> {
    pub fn loss(&self) -> f64 {
        self.step.loss().unwrap_or(0.0)
    }

    /// `12. 31-27??`
    pub fn name(&self) -> String {
        let played = self.step.position().line_name(self.step.played().as_slice());
        let mark = self.step.judgement().map_or("", |judgement| judgement.mark());
        format!("{}\u{a0}{played}{mark}", move_number(&self.game.reviewed.game, self.ply))
    }
}

/// A whole number of percent. More digits would claim more than the engine knows.
pub(super) fn percent(value: f64) -> u32 {
    value.round() as u32
}
