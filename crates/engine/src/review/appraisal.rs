//! The searches of one position in terms of the expected result.

use damier_rules::{Move, Position};
use damier_tablebase::Verdict;

use super::{Judgement, course::Course, line::line_through};
use crate::{Analysis, Evaluation, Line, Score};

/// A side that is this far ahead has decided the game, whatever the curve says.
const DECISIVE_LEAD: i32 = 200;
/// The best score is the highest of several uncertain ones, and so tends to be too high. Where the
/// curve is steep, these hundredths of a man alone would make a mark.
const OPTIMISM: i32 = 6;

/// What a position is worth to the side to move, and what the move played leaves of that.
#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    pub position: Position,
    pub analysis: Analysis,
    pub played: Option<Move>,
    /// The position whose phase chooses the curve. Where the next position speaks for the move
    /// played, its curve does too, so that a change of phase is no jump in the graph.
    pub scale: Position,
    pub expected: f64,
    /// The expected result with the move played.
    pub kept: Option<f64>,
}

impl Appraisal {
    pub fn new(
        position: Position,
        analysis: Analysis,
        played: Option<Move>,
        evaluation: &Evaluation,
    ) -> Appraisal {
        Appraisal { position, analysis, played, scale: position, expected: 0.0, kept: None }
            .measured(evaluation)
    }

    /// A position with one legal move, which is worth what the next is.
    pub fn forced(
        position: Position,
        played: Move,
        next: &Appraisal,
        evaluation: &Evaluation,
    ) -> Appraisal {
        let analysis = Analysis { depth: next.analysis.depth, ..Analysis::default() };
        Appraisal::new(position, analysis, Some(played), evaluation)
            .with_hindsight(next, evaluation)
    }

    /// Takes the line of the move played from the search of the next position.
    pub fn with_hindsight(mut self, next: &Appraisal, evaluation: &Evaluation) -> Appraisal {
        let Some(played) = self.played else { return self };
        let lines = &mut self.analysis.lines;
        lines.retain(|line| line.moves.first() != Some(&played));
        let mut line = line_through(played, &next.analysis);
        line.score = (-next.worth()).delayed(1);
        lines.insert(0, line);
        lines.sort_by_key(|line| -line.score);
        Appraisal { scale: next.scale, ..self }.measured(evaluation)
    }

    /// A move that is known from the next position to win is no error, however slow the win.
    pub fn with_proof(self, next: &Appraisal, evaluation: &Evaluation) -> Appraisal {
        let is_unproven = self.played_line().is_some_and(|line| line.proven.is_none());
        match is_unproven && next.proven() == Some(Verdict::Loss) {
            true => self.with_hindsight(next, evaluation),
            false => self,
        }
    }

    fn measured(self, evaluation: &Evaluation) -> Appraisal {
        let expected = |score| evaluation.expected_result(score, &self.scale);
        let kept = self.played_line().map(|line| expected(line.score));
        Appraisal { expected: expected(self.worth()), kept, ..self }
    }

    /// The best score without its optimism, but at least the played move's.
    fn worth(&self) -> Score {
        let best = self.analysis.score();
        match self.played_line() {
            Some(played) if self.proven().is_none() && !best.is_decisive() => {
                played.score.max(best - OPTIMISM)
            }
            _ => best,
        }
    }

    pub fn played_line(&self) -> Option<&Line> {
        self.analysis.line_of(self.played?)
    }

    pub fn proven(&self) -> Option<Verdict> {
        super::line::proven(&self.analysis)
    }

    pub fn drawn_by(&self) -> Option<u16> {
        self.analysis.best()?.ruling.drawn_by()
    }

    /// Rounded as it is reported, so that the figure and the judgement never disagree.
    pub fn loss(&self) -> Option<f64> {
        let loss = ((self.expected - self.kept?).max(0.0) * 1000.0).round() / 1000.0;
        let least = Judgement::Inaccuracy.least_loss();
        Some(if loss < least && self.drops_two_pieces() { least } else { loss })
    }

    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of_loss(self.loss()?)
    }

    /// The loss if both scores are out by `error` hundredths of a man, against the move played.
    pub fn loss_with_error(&self, error: i32, evaluation: &Evaluation) -> Option<f64> {
        let expected = |score: Score, shift: i32| {
            let score = if score.is_decisive() { score } else { score + shift };
            evaluation.expected_result(score, &self.scale)
        };
        let played = self.played_line()?;
        let error = if self.proven().and(played.proven).is_some() { 0 } else { error };
        Some(expected(self.worth(), error) - expected(played.score, -error))
    }

    /// How far the next position's search is from what this one's made of the move played.
    pub fn disagreement(&self, next: &Appraisal) -> f64 {
        self.kept.map_or(0.0, |kept| (kept - (1.0 - next.expected)).abs())
    }

    /// The curve is flat in a drawish ending and in a bad position, and a coach still minds this.
    fn drops_two_pieces(&self) -> bool {
        let Some((best, played)) = self.analysis.best().zip(self.played_line()) else {
            return false;
        };
        let [best_score, score] = [best, played].map(|line| line.score.hundredths());
        let lost = |line: &Line| {
            let course = Course::new(&self.position, &line.moves);
            course.gain(!self.position.turn(), 0).map_or(0, |gain| gain.pieces)
        };
        best.proven.is_none()
            && played.proven != Some(Verdict::Draw)
            && best_score.abs() < DECISIVE_LEAD
            && best_score - score >= Score::MAN.hundredths()
            && lost(played) >= lost(best) + 2
    }
}
