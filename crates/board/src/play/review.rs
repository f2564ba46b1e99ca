//! From a game to the analysis board, with its errors marked.

use damier_engine::{
    Engine,
    review::{Effort, Preset, Reviewer},
};
use damier_language::{Language, say};
use damier_puzzles::training::session::Tone;
use damier_report::review::{ReviewedGame, annotate, method};

use super::Play;
use crate::{Desk, Error, Study};

impl Play {
    /// A board that stands at the user's first error.
    pub(super) fn review(&self, desk: &mut Desk) -> Result<Study, Error> {
        let language = desk.language;
        desk.advise("play-reviewing");
        desk.console.show(&self.panel(desk))?;
        desk.messages.clear();
        let reviewer = Reviewer::new(Effort::of(Preset::Normal), None);
        let engine = self.new_engine().with_hash(reviewer.effort().hash_megabytes());
        let review = reviewer.review(std::slice::from_ref(&self.game), engine, |_| {})?.review;
        if let Some(accuracy) = review.tally(self.user).accuracy() {
            desk.tell(
                Tone::Plain,
                say!(language, "play-accuracy", accuracy = accuracy.round() as u32),
            );
        }
        let reviewed = ReviewedGame::new("", 1, self.record(), review);
        let mut own = reviewed.plies().filter(|(_, step)| step.position().turn() == self.user);
        let first_error = own.find(|(_, step)| step.judgement().is_some());
        desk.advise(if first_error.is_some() { "play-first-error" } else { "play-no-errors" });
        let annotated = annotate(&reviewed, &method(&reviewer, Language::English), 1, language);
        let mut study = Study::new(annotated, self.new_engine());
        study.bottom = self.user;
        study.go_to(first_error.map_or(0, |(ply, _)| ply));
        desk.note_change();
        Ok(study)
    }

    fn new_engine(&self) -> Engine {
        Engine::new(self.engine.variant())
            .with_evaluation(self.engine.evaluation().clone())
            .with_tablebases(self.engine.tablebases().cloned())
            .with_hash(self.engine.hash_megabytes())
    }
}
