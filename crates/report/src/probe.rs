//! What the tablebases say of a position, in words.

use damier_rules::{Move, Position};
use damier_tablebase::{Lookup, Ruling, Verdict};

use crate::phrases::{drawn_by_rule, move_number_from};

const PAGE_WIDTH: usize = 78;

/// Lines of text with the result, every move and the best line. `lookup` is `None` for a position
/// that the tables do not hold.
pub fn describe(position: &Position, lookup: Option<&Lookup>) -> String {
    let side = position.turn().title();
    let Some(Lookup { result, moves, line, draw, ruling, .. }) = lookup else {
        return format!("{side} to move: not in the tables\n");
    };
    if moves.is_empty() {
        return format!("{side} has no move, and has lost\n");
    }
    let mut text = format!("{side} to move: {result}\n\n");
    let width = moves.iter().map(|(_, result)| result.to_string().len()).max().unwrap_or(0);
    for equals in moves.chunk_by(|first, second| first.1 == second.1) {
        let names = equals.iter().map(|&(played, _)| position.move_name(played).to_string());
        text += &wrapped(&format!("  {:width$} ", equals[0].1), names);
    }
    if result.verdict() != Verdict::Draw && !line.is_empty() {
        text += &format!("\n{}", wrapped("Best line:", numbered(position, line)));
    }
    let mut notes = Vec::new();
    if result.value().is_none() {
        notes.push("the table holds results only, so it gives no lengths and no line.".to_owned());
    }
    notes.extend(draw.map(|(plies, draw)| {
        format!("after {plies} plies of this line a draw could be claimed, as {draw}.")
    }));
    notes.extend(match ruling {
        Some(Ruling::Drawn(moves)) => {
            Some(format!("over the board it is {}.", drawn_by_rule(*moves)))
        }
        Some(Ruling::Stands) if draw.is_some() => Some("another line wins in time.".to_owned()),
        Some(Ruling::Unsettled) => Some("whether it can be won in time is not known.".to_owned()),
        _ => None,
    });
    for note in notes {
        text += &format!("\n{}", wrapped("Note:", note.split(' ').map(str::to_owned)));
    }
    text
}

/// The moves of a line, with a number before the first and before each of the first player's.
fn numbered(start: &Position, line: &[Move]) -> impl Iterator<Item = String> {
    let mut position = *start;
    (1..).zip(line).map(move |(ply, &played)| {
        let name = position.move_name(played);
        let has_number = ply == 1 || position.turn() == start.variant().first_player();
        position = position.play(played);
        if has_number {
            format!("{} {name}", move_number_from(start, ply))
        } else {
            name.to_string()
        }
    })
}

/// Words after a label, in lines that start below the first word.
fn wrapped(label: &str, words: impl Iterator<Item = String>) -> String {
    let (mut text, mut line) = (String::new(), label.to_owned());
    for word in words {
        if line.len() + 1 + word.len() > PAGE_WIDTH && line.len() > label.len() {
            text += &std::mem::replace(&mut line, " ".repeat(label.len()));
            text.push('\n');
        }
        line += &format!(" {word}");
    }
    text + &line + "\n"
}
