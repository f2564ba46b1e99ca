//! The check of a position in which any move that is no error will do.
//!
//! Searches differ near the limit of a mark, so a finding is only a clear disagreement that a longer
//! search confirms.

use damier_engine::{
    Engine, Score, SearchError,
    review::{Choice, Judgement, weigh_move, weigh_moves},
};
use damier_rules::{Game, Move};

use super::{Branch, Claim, Problem, Report, Rival, Rivalry, Truth, checker::branch};

/// An unlisted move that gives less away should have been listed.
const HARMLESS: f64 = Judgement::Inaccuracy.least_loss() / 2.0;
/// In a bad position every move gives little away, but one that costs a man more is no solution.
const MAN: i32 = 100;
const SECOND_OPINION_FACTOR: u64 = 4;

impl Problem {
    pub(super) fn check_avoiding(
        &self,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Report, SearchError> {
        let choices = self.choices(engine, nodes)?;
        let best = choices.first().map_or(Score::loss_in(0), |best| best.line.score);
        let mut report = Report::new(Truth::Holds, best);
        report.refutation = choices.iter().rfind(|it| self.is_refuted(it)).map(branch_of);
        report.solution =
            Some(if report.refutation.is_some() { Truth::Fails } else { Truth::Holds });
        report.is_exact = choices.iter().all(|choice| choice.line.proven.is_some());
        report.line.clone_from(&self.solution);
        self.unlisted_choices(&choices).into_iter().for_each(|rival| rival.add_to(&mut report));
        Ok(report)
    }

    /// The listed first moves and the unlisted ones that are as good, without those that fail.
    pub(crate) fn sound_moves(
        &self,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Vec<Move>, SearchError> {
        let choices = self.choices(engine, nodes)?;
        let mut sound: Vec<_> = self.listed().collect();
        sound.retain(|&listed| {
            !choices.iter().any(|it| it.played() == listed && self.is_refuted(it))
        });
        sound.extend(self.unlisted_choices(&choices).iter().map(Rival::played));
        Ok(sound)
    }

    pub(super) fn choices(
        &self,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Vec<Choice>, SearchError> {
        let game = Game::new(self.position);
        let mut choices = weigh_moves(engine, &game, nodes)?;
        for choice in choices.iter_mut().filter(|it| self.is_refuted(it) || self.is_missing(it)) {
            let again = weigh_move(engine, &game, choice.played(), SECOND_OPINION_FACTOR * nodes)?;
            again.into_iter().for_each(|again| *choice = again);
        }
        Ok(choices)
    }

    pub(super) fn unlisted_choices(&self, choices: &[Choice]) -> Vec<Rival> {
        let floor = choices.first().map_or(Score::DRAW, |best| best.line.score.min(Score::DRAW));
        let is_rival = |it: &&Choice| self.is_missing(it) && it.line.score + MAN >= floor;
        let rival = |choice| Rival { rivalry: Rivalry::Dual, branch: branch_of(choice) };
        choices.iter().filter(is_rival).map(rival).collect()
    }

    fn is_refuted(&self, choice: &Choice) -> bool {
        self.lists(choice) && choice.judgement() >= Some(Judgement::Mistake)
    }

    /// The game's own error never is: its refutation may lie beyond this search.
    fn is_missing(&self, choice: &Choice) -> bool {
        choice.loss < HARMLESS
            && !self.lists(choice)
            && self.claim != Claim::Avoid(Some(choice.played()))
    }

    fn listed(&self) -> impl Iterator<Item = Move> {
        [&self.solution]
            .into_iter()
            .chain(&self.alternatives)
            .filter_map(|line| line.first().copied())
    }

    fn lists(&self, choice: &Choice) -> bool {
        self.listed().any(|listed| listed == choice.played())
    }
}

fn branch_of(choice: &Choice) -> Branch {
    branch(0, Some(&choice.line), choice.line.score)
}
