//! Puzzles, rules and moves in a player's language.

mod puzzle;
mod rules;
mod score;

pub(crate) use puzzle::{also_right, description, game_error, origin, task, themes, wrong_move};
pub(crate) use rules::{broken_rule, move_error};
pub use rules::{draw_rule, side};
pub use score::{line_verdict, step_verdict};

#[cfg(test)]
mod tests {
    use damier_engine::{
        Phase,
        review::{Judgement, Reason},
    };
    use damier_language::Language;
    use damier_puzzles::{Objective, Theme};
    use damier_rules::{Side, Variant};

    #[test]
    fn every_keyword_has_its_words() {
        let themes = Theme::ALL.iter().map(|it| it.name());
        let kinds: [(&str, Vec<&str>); 7] = [
            ("theme", themes.clone().collect()),
            ("advice", themes.collect()),
            ("reason", Reason::ALL.iter().map(|it| it.name()).collect()),
            ("variant", Variant::ALL.map(Variant::name).into()),
            ("phase", Phase::ALL.map(Phase::name).into()),
            ("review-errors", Phase::ALL.map(Phase::name).into()),
            ("judgement", Judgement::ALL.map(Judgement::name).into()),
        ];
        for &language in Language::ALL {
            for (kind, keywords) in &kinds {
                assert!(
                    keywords
                        .iter()
                        .all(|it| !language.name(kind, it).starts_with(&format!("{kind}-")))
                );
            }
            for &objective in Objective::ALL {
                assert!(super::task(objective, Side::Black, language).contains(' '));
            }
        }
    }
}
