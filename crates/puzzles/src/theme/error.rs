//! The themes of an error in a game.

use damier_engine::review::{Reason, Step};

use super::Theme;
use crate::Objective;

impl Theme {
    /// The themes of the combination that an error allows or misses.
    pub fn of_error(step: &Step) -> Vec<Theme> {
        let Some((played, explanation)) = step.played().zip(step.explanation()) else {
            return Vec::new();
        };
        let (position, reason) = (step.position(), explanation.reason);
        let objective = match reason {
            Reason::AllowsBreakthrough | Reason::MissesBreakthrough => Objective::Breakthrough,
            Reason::ChangesResult | Reason::ForcedLoss | Reason::MissesWin => Objective::Win,
            _ => Objective::Material,
        };
        let mut themes = match reason.is_missed_chance() || explanation.refutation.is_empty() {
            true => Theme::of_line(position, &explanation.better, position.turn(), objective),
            false => Theme::of_line(
                &position.play(played),
                &explanation.refutation,
                !position.turn(),
                objective,
            ),
        };
        // In a line that is no combination, the sacrifices are exchanges and most moves are quiet.
        let is_combination = matches!(
            reason,
            Reason::AllowsShot | Reason::MissesShot | Reason::LosesKing | Reason::MissesKing
        ) || objective == Objective::Breakthrough;
        themes.retain(|theme| match theme {
            Theme::Endgame
            | Theme::Blockade
            | Theme::Zugzwang
            | Theme::KingTrap
            | Theme::Breeches => true,
            Theme::QuietMove => false,
            _ => is_combination,
        });
        themes
    }
}
