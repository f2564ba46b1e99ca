//! Where in a game the board is, and what the record says there.

use damier_language::{Language, say};
use damier_pdn::{Editor, Note};
use damier_report::{
    panel::{Emphasis, Text},
    phrases::latest_moves,
    words,
};
use damier_rules::{Game, Outcome};

const LISTED_PLIES: usize = 4;

pub fn of(editor: &Editor, history: &Game, language: Language) -> Vec<Text> {
    let tags = &editor.game().tags;
    let players = damier_archive::game_name([tags.white(), tags.black()], "", "");
    let title = if players.is_empty() { say!(language, "study-title") } else { players };
    let marks = editor.notes().filter_map(|note| match note {
        Note::Strength(mark) => Some(mark.as_str()),
        _ => None,
    });
    let moves = latest_moves(editor.game(), history, editor.plies(), LISTED_PLIES);
    let next = history.position().move_names(&editor.continuations()).join(", ");
    let lines = [
        (title, Emphasis::Strong),
        (
            if editor.is_in_variation() {
                say!(language, "study-in-variation")
            } else {
                String::new()
            },
            Emphasis::Faint,
        ),
        (moves + &marks.collect::<String>(), Emphasis::PLAIN),
        (Note::prose(editor.notes()), Emphasis::PLAIN),
        (standing(history, language), Emphasis::Strong),
        (
            if next.is_empty() { next } else { say!(language, "study-continues", moves = next) },
            Emphasis::Faint,
        ),
    ];
    let lines = lines.into_iter().filter(|(words, _)| !words.is_empty());
    lines.map(|(words, emphasis)| Text::new(words, emphasis)).collect()
}

fn standing(game: &Game, language: Language) -> String {
    match game.outcome() {
        Some(Outcome::Win(side)) => say!(language, "side-wins", side = side.name()),
        Some(Outcome::Draw(draw)) => {
            say!(language, "play-drawn", rule = words::draw_rule(draw, language))
        }
        None => say!(language, "side-to-move", side = game.position().turn().name()),
    }
}
