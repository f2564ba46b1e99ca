//! Looking ahead as a weak player does: not far, and with captures that go unseen.

use damier_rules::{Game, Move, Position, Side};
use fastrand::Rng;

use crate::Evaluation;

/// Scores in this file are hundredths of a man.
const MAN: i32 = 100;
const LOST: i32 = -100 * MAN;
/// How much more easily a capture is overlooked if it goes backwards, or comes from afar.
const BACKWARDS: f32 = 1.8;
const FROM_AFAR: f32 = 1.6;
/// The same for each ply that lies before it.
const DEEPER: f32 = 1.5;
/// With few pieces left even a beginner looks this much further, or no game would be finished.
const ENDING_PIECES: u32 = 6;
const ENDING_PLIES: u8 = 2;

/// How well a player sees.
pub(super) struct Sight {
    /// The quiet plies that are looked at. Captures are followed beyond them.
    pub plies: u8,
    /// The chance of overlooking a plain capture in reply.
    pub oversight: f32,
    /// The most by which a mere liking for a move raises it.
    pub whim: i32,
    /// The most that the position counts for, beside material.
    pub flair: i32,
}

impl Sight {
    pub fn choose(&self, game: &Game, evaluation: &Evaluation, random: &mut Rng) -> Option<Move> {
        let position = game.position();
        let extra = if position.occupied().len() <= ENDING_PIECES { ENDING_PLIES } else { 0 };
        let mut look = Look { sight: self, evaluation, random };
        position.legal_moves().into_iter().max_by_key(|&played| {
            let after = position.play(played);
            let is_repeat = game.positions().iter().any(|earlier| earlier.repeats(&after));
            let worth = -look.worth(&after, self.plies + extra - 1, self.oversight, [LOST, -LOST]);
            (if is_repeat { worth.min(0) } else { worth }) + look.random.i32(0..=self.whim)
        })
    }
}

struct Look<'a> {
    sight: &'a Sight,
    evaluation: &'a Evaluation,
    random: &'a mut Rng,
}

impl Look<'_> {
    /// What the position seems to be worth to the side to move, if that is within the window.
    fn worth(&mut self, position: &Position, plies: u8, oversight: f32, window: [i32; 2]) -> i32 {
        let mut moves = position.legal_moves();
        let Some(first) = moves.first() else { return LOST };
        let left = if first.is_capture() { Some(plies) } else { plies.checked_sub(1) };
        let Some(left) = left else { return self.impression(position) };
        moves.retain(|it| {
            !it.is_capture() || self.random.f32() >= oversight * obscurity(position, *it)
        });
        let [mut alpha, beta] = window;
        for &played in &moves {
            if alpha < beta {
                let after = position.play(played);
                alpha = alpha.max(-self.worth(&after, left, oversight * DEEPER, [-beta, -alpha]));
            }
        }
        if moves.is_empty() { material(position) } else { alpha }
    }

    fn impression(&self, position: &Position) -> i32 {
        let (material, flair) = (material(position), self.sight.flair);
        material + (self.evaluation.score(position).hundredths() - material).clamp(-flair, flair)
    }
}

fn obscurity(position: &Position, capture: Move) -> f32 {
    let route = position.route(capture);
    let (from, victim) = (capture.from, route[0].victim);
    let goes_up = victim.row() < from.row();
    let is_backwards = goes_up != (position.turn() == Side::White);
    let is_from_afar = victim.row().abs_diff(from.row()) > 1;
    (if is_backwards { BACKWARDS } else { 1.0 }) * (if is_from_afar { FROM_AFAR } else { 1.0 })
}

fn material(position: &Position) -> i32 {
    let king = if position.variant().rules().flying_kings { 3 * MAN } else { 3 * MAN / 2 };
    let count =
        |side| MAN * position.men(side).len() as i32 + king * position.kings(side).len() as i32;
    count(position.turn()) - count(!position.turn())
}
