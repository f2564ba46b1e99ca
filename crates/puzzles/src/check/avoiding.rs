//! The check of a position in which any move that is no error will do.
//!
//! Searches differ near the limit of a mark, so only a clear disagreement is a finding.

use damier_engine::{
    Engine, Score, SearchError,
    review::{Choice, Judgement, weigh_moves},
};
use damier_rules::Game;

use super::{Branch, Claim, Problem, Report, Rival, Rivalry, Truth, checker::branch};

/// An unlisted move that gives less away should have been listed.
const HARMLESS: f64 = Judgement::Inaccuracy.least_loss() / 2.0;

impl Problem {
    pub(super) fn check_avoiding(
        &self,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Report, SearchError> {
        let choices = self.choices(engine, nodes)?;
        let best = choices.first().map_or(Score::loss_in(0), |best| best.line.score);
        let mut report = Report::new(Truth::Holds, best);
        let fails = |it: &&Choice| self.lists(it) && it.judgement() >= Some(Judgement::Mistake);
        report.refutation = choices.iter().rfind(fails).map(branch_of);
        report.solution =
            Some(if report.refutation.is_some() { Truth::Fails } else { Truth::Holds });
        report.is_exact = choices.iter().all(|choice| choice.line.proven.is_some());
        report.line.clone_from(&self.solution);
        self.unlisted_choices(&choices).into_iter().for_each(|rival| rival.add_to(&mut report));
        Ok(report)
    }

    pub(super) fn choices(
        &self,
        engine: &mut Engine,
        nodes: u64,
    ) -> Result<Vec<Choice>, SearchError> {
        weigh_moves(engine, &Game::new(self.position), nodes)
    }

    /// The game's own error is never among them: its refutation may lie beyond this search.
    pub(super) fn unlisted_choices(&self, choices: &[Choice]) -> Vec<Rival> {
        let is_rival = |choice: &&Choice| {
            choice.loss < HARMLESS
                && !self.lists(choice)
                && self.claim != Claim::Avoid(Some(choice.played()))
        };
        let rival = |choice| Rival { rivalry: Rivalry::Dual, branch: branch_of(choice) };
        choices.iter().filter(is_rival).map(rival).collect()
    }

    fn lists(&self, choice: &Choice) -> bool {
        let mut lines = self.alternatives.iter().chain([&self.solution]);
        lines.any(|line| line.first() == Some(&choice.played()))
    }
}

fn branch_of(choice: &Choice) -> Branch {
    branch(0, Some(&choice.line), choice.line.score)
}
