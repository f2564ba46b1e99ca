//! Words that several kinds of output put together alike.

use damier_pdn::Game;
use damier_puzzles::Theme;
use damier_rules::{Move, Position};

/// The keywords of themes, separated by spaces.
pub fn theme_names(themes: &[Theme]) -> String {
    themes.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(" ")
}

/// `12.` or `12...`, for a ply of a game, counted from 1.
pub fn move_number(game: &Game, ply: usize) -> String {
    let (number, opens) = game.move_number(ply);
    format!("{number}{}", if opens { "." } else { "..." })
}

/// The same for a line from a position, whose first move is number 1.
pub(crate) fn move_number_from(start: &Position, ply: usize) -> String {
    let turns = ply - 1 + usize::from(start.turn() != start.variant().first_player());
    format!("{}{}", turns / 2 + 1, if turns.is_multiple_of(2) { "." } else { "..." })
}

/// A line from a position, without its first `skipped` plies: `2… 18x27 3. 32x21`. A number stays
/// with its move where the text is wrapped.
pub fn numbered_from(start: &Position, line: &[Move], skipped: usize) -> String {
    numbered(&start.line_name(line), skipped, |ply| move_number_from(start, ply))
}

/// Up to `most` of the last moves of `history`, which ends so many `plies` into a game, with the
/// game's numbers.
pub fn latest_moves(
    game: &Game,
    history: &damier_rules::Game,
    plies: usize,
    most: usize,
) -> String {
    let first = history.moves().len().saturating_sub(most);
    let moves = &history.moves()[first..];
    let names = history.positions()[first].line_name(moves);
    numbered(&names, 0, |ply| move_number(game, plies - moves.len() + ply))
}

fn numbered(names: &str, skipped: usize, number: impl Fn(usize) -> String) -> String {
    let words =
        names.split_whitespace().enumerate().skip(skipped).map(|(ply, name)| {
            match number(ply + 1).replace("...", "…") {
                number if ply == skipped || number.ends_with('.') => {
                    format!("{number}\u{a0}{name}")
                }
                _ => name.to_owned(),
            }
        });
    words.collect::<Vec<_>>().join(" ")
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `drawn by the 15-move rule`.
pub(crate) fn drawn_by_rule(moves: u16) -> String {
    format!("drawn by the {moves}-move rule")
}
