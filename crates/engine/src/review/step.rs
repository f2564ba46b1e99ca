//! One position of a reviewed game, and the judgement on the move played in it.

use damier_language::Language;
use damier_rules::{Move, Position};
use damier_tablebase::Verdict;

use super::{Explanation, Judgement, appraisal::Appraisal, cause::explain};
use crate::{Analysis, Line};

/// A position with its analysis, and the move played in it if there was one.
///
/// Scores and results are those of the side to move.
#[derive(Clone, Debug)]
pub struct Step {
    appraisal: Appraisal,
    is_forced: bool,
    is_book: bool,
    loss: Option<f64>,
    explanation: Option<Box<Explanation>>,
    good_moves: Vec<Move>,
}

impl Step {
    /// `good_moves` matter for an error alone, where the best move is one in any case.
    pub(super) fn new(appraisal: Appraisal, is_book: bool, mut good_moves: Vec<Move>) -> Step {
        let loss = appraisal.loss().map(|loss| if is_book { 0.0 } else { loss });
        let explanation =
            loss.and_then(Judgement::of_loss).and_then(|_| explain(&appraisal)).map(Box::new);
        if explanation.is_some() && good_moves.is_empty() {
            good_moves.extend(appraisal.analysis.best_move());
        }
        let is_forced = appraisal.position.legal_moves().len() == 1;
        Step { appraisal, is_forced, is_book, loss, explanation, good_moves }
    }

    /// The position before the move.
    pub fn position(&self) -> &Position {
        &self.appraisal.position
    }

    /// The best lines and the played move's, best first.
    pub fn analysis(&self) -> &Analysis {
        &self.appraisal.analysis
    }

    /// The move played, unless this is the last position.
    pub fn played(&self) -> Option<Move> {
        self.appraisal.played
    }

    /// The move played and the best play after it.
    pub fn played_line(&self) -> Option<&Line> {
        self.appraisal.played_line()
    }

    /// Whether there is exactly one legal move.
    pub fn is_forced(&self) -> bool {
        self.is_forced
    }

    /// Whether the move played is part of a ballot or of the [`Book`](super::Book).
    pub fn is_book(&self) -> bool {
        self.is_book
    }

    /// The result with best play, where search or tablebases prove it.
    pub fn proven(&self) -> Option<Verdict> {
        self.appraisal.proven()
    }

    /// The moves that a draw rule allows, if it is what draws a win of the tablebases.
    pub fn drawn_by(&self) -> Option<u16> {
        self.appraisal.drawn_by()
    }

    /// The expected result with the best move, from 0 for a loss to 1 for a win. An unproven
    /// lead over the move played is first cut by a few hundredths of a man, as noise of the search.
    pub fn expected(&self) -> f64 {
        self.appraisal.expected
    }

    /// How much of the expected result the move played gave away, to three decimals. It is 0 for
    /// a book move, and at least 0.05 for one that drops two pieces in an undecided game.
    pub fn loss(&self) -> Option<f64> {
        self.loss
    }

    /// How bad the move played is, if it is an error. A forced move or a book move never is.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of_loss(self.loss?)
    }

    /// Why the move is an error, if it is one.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_deref()
    }

    /// For an error, the moves that are known to be about as good as the best, which comes first.
    pub fn good_moves(&self) -> &[Move] {
        &self.good_moves
    }

    /// Whether the move is an error that passes over a sacrifice which wins material by force.
    pub fn is_missed_shot(&self) -> bool {
        self.explanation().is_some_and(|explanation| explanation.is_missed_shot)
    }

    /// The [`Step::explanation`] as one English sentence.
    pub fn sentence(&self) -> Option<String> {
        Some(self.explanation()?.sentence(Language::English))
    }
}
