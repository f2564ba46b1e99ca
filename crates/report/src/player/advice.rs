//! What to practise next.

use damier_engine::{Phase, review::Reason};
use damier_language::{Language, say};
use damier_rules::Variant;
use serde::Serialize;

use super::{
    causes::Cause,
    openings::{Opening, score},
};

const MOST_POINTS: usize = 4;

/// Something to do, and the command that sets it.
#[derive(PartialEq, Serialize)]
pub(super) struct Advice {
    pub words: String,
    pub command: Option<String>,
}

/// What stands out in a player's games.
pub(super) struct Weaknesses<'a> {
    pub variant: Variant,
    pub errors: u64,
    pub causes: &'a [Cause<'a>],
    pub endings: usize,
    pub opening: Option<&'a Opening>,
    pub phase: Option<Phase>,
}

impl Weaknesses<'_> {
    /// The costliest first.
    pub fn advice(&self, language: Language) -> Vec<Advice> {
        let plain = |words| Advice { words, command: None };
        if self.errors == 0 {
            return vec![plain(say!(language, "report-practise-nothing"))];
        }
        let reasons = self.causes.iter().take(2).map(|cause| cause.reason);
        let reasons = reasons.chain((self.endings > 1).then_some(Reason::ChangesResult));
        let opening = self.opening.map(|Opening { name, results, .. }| {
            say!(language, "report-practise-opening", opening = name, score = score(results))
        });
        let phase = self.phase.map(|phase| {
            say!(
                language,
                "report-practise-phase",
                phase = language.name("phase", phase.name()).to_lowercase()
            )
        });
        let command = Some("damier puzzles mistakes".to_owned());
        let mut points =
            vec![Advice { words: say!(language, "report-practise-mistakes"), command }];
        let found = reasons.map(|reason| self.against(reason, language));
        for advice in found.chain([opening, phase].into_iter().flatten().map(plain)) {
            if points.len() < MOST_POINTS && !points.contains(&advice) {
                points.insert(points.len() - 1, advice);
            }
        }
        points
    }

    fn against(&self, reason: Reason, language: Language) -> Advice {
        use Reason::*;
        let (topic, flags) = match reason {
            MissesShot | MissesMaterial | MissesKing | MissesWin => ("shots", " --theme sacrifice"),
            AllowsBreakthrough | MissesBreakthrough => {
                ("breakthroughs", " --theme breakthrough,king-shot")
            }
            WrongCapture => ("captures", ""),
            OutOfMoves | Lock | FewSafeMoves | WeakOutpost => {
                ("mobility", " --theme zugzwang,quiet-move")
            }
            ChangesResult | LosesOpposition => ("endings", ""),
            _ => ("defence", ""),
        };
        let trainer = if topic == "endings" { "train endgame" } else { "train" };
        let command = format!("damier {trainer} --variant {}{flags}", self.variant);
        Advice { words: language.name("report-practise", topic), command: Some(command) }
    }
}
