//! The headings, the board and the buttons of an exercise.

use damier_language::{Language, say};
use damier_output::printable;
use damier_puzzles::{
    Objective,
    training::{
        Endgame, History,
        session::{Action, Exercise, Prompt, Scene, SessionProgress, Standing},
    },
};
use damier_tablebase::Verdict;

use crate::{
    Diagram,
    panel::{Button, Clicks, Emphasis, Panel, Text},
    phrases::numbered_from,
    words,
};

const LISTED_PLIES: usize = 12;

/// All that a screen shows of an exercise. There is no `prompt` while moves are being shown.
pub fn panel(scene: &Scene, prompt: Option<Prompt>, language: Language) -> Panel {
    let diagram = Diagram::new(*scene.position()).seen_by(scene.solver);
    let mut panel = Panel::new(diagram.with_last_move(scene.last_move()));
    let (start, moves) = (&scene.game.positions()[0], scene.game.moves());
    let unlisted = moves.len().saturating_sub(LISTED_PLIES);
    panel.heading = vec![
        Text::new(title(scene, language), Emphasis::Strong),
        Text::new(status(&scene.standing, language), Emphasis::Faint),
        Text::new(progress(scene.progress, language).unwrap_or_default(), Emphasis::Faint),
        Text::plain(""),
        Text::new(format!("{}.", task(scene, language)), Emphasis::Strong),
        Text::plain(numbered_from(start, moves, unlisted)),
    ];
    panel.messages = scene.messages.iter().map(|message| super::text(message, language)).collect();
    panel.hinted = scene.hinted;
    if let Some(Prompt { actions, wants_move, .. }) = prompt {
        let button = |(index, &action): (usize, &Action)| Button {
            key: if index == 0 && !wants_move { "" } else { action.key() },
            label: label(action, language),
        };
        panel.buttons = actions.iter().enumerate().map(button).collect();
        panel.clicks = if wants_move { Clicks::Move } else { Clicks::Nothing };
    }
    panel
}

/// `Puzzle 3`, `Puzzle 4: review`, `Ending 1`.
pub fn title(scene: &Scene, language: Language) -> String {
    match scene.exercise {
        Exercise::Puzzle(_, occasion) => {
            say!(language, "train-puzzle", number = scene.number, occasion = occasion.name())
        }
        _ => say!(language, "train-ending", number = scene.number),
    }
}

/// `White to move and win material`.
pub fn task(scene: &Scene, language: Language) -> String {
    match scene.exercise {
        Exercise::Puzzle(objective, _) => words::task(objective, scene.solver, language),
        Exercise::Endgame(Verdict::Draw) => {
            say!(language, "task-hold", side = scene.solver.name(), count = Endgame::MOVES_TO_HOLD)
        }
        _ => words::task(Objective::Win, scene.solver, language),
    }
}

/// `Player A: Russian draughts, rating 1040`, without the name if the solver has none.
pub fn status(Standing { profile, variant, rating, .. }: &Standing, language: Language) -> String {
    let variant = language.name("variant", variant.name());
    let text = match rating {
        Some(it) => say!(language, "train-rating", variant = variant, rating = it.to_string()),
        None => say!(language, "train-endings", variant = variant),
    };
    match profile.as_str() {
        History::DEFAULT_PROFILE => text,
        name => format!("{}: {text}", printable(name)),
    }
}

/// `3 of 4 solved`, once there is something to count.
pub fn progress(
    SessionProgress { done, solved, .. }: SessionProgress,
    language: Language,
) -> Option<String> {
    (done > 0).then(|| say!(language, "train-progress", solved = solved, total = done))
}

pub(super) fn label(action: Action, language: Language) -> String {
    match action {
        Action::Hint => say!(language, "button-hint"),
        Action::Solution => say!(language, "button-solution"),
        Action::Retry => say!(language, "button-retry"),
        Action::Next => say!(language, "button-next"),
        _ => say!(language, "button-quit"),
    }
}
