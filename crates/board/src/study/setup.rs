//! Putting pieces on the board.

use damier_language::say;
use damier_puzzles::training::session::Tone;
use damier_report::{
    Diagram,
    panel::{Clicks, Emphasis, Text},
};
use damier_rules::{FenError, Piece, Position, Role, Side, Square, SquareSet};

use crate::{Desk, Error, Input, console::first_word};

const BUTTONS: [(&str, &str); 4] = [("", "done"), ("t", "turn"), ("c", "clear"), ("q", "cancel")];

/// What a square can hold, in the order in which clicks go through it, with the letter to type.
const CONTENTS: [(&str, Option<Piece>); 5] = [
    ("x", None),
    ("w", Some(Piece { side: Side::White, role: Role::Man })),
    ("b", Some(Piece { side: Side::Black, role: Role::Man })),
    ("W", Some(Piece { side: Side::White, role: Role::King })),
    ("B", Some(Piece { side: Side::Black, role: Role::King })),
];

pub enum Ended {
    With(Position),
    Cancelled,
    Quit,
}

/// The position may break the rules until it is done.
pub fn run(desk: &mut Desk, mut position: Position, bottom: Side) -> Result<Ended, Error> {
    let (language, variant) = (desk.language, position.variant());
    loop {
        let mut panel = desk.panel(Diagram::new(position).seen_by(bottom), &BUTTONS);
        panel.clicks = Clicks::Square;
        panel.heading = vec![Text::new(say!(language, "setup-title"), Emphasis::Strong)];
        panel.heading.extend(say!(language, "setup-help").lines().map(Text::plain));
        let to_move = say!(language, "side-to-move", side = position.turn().name());
        panel.heading.push(Text::new(to_move, Emphasis::Strong));
        match desk.read(&panel)? {
            Input::Click(square) => {
                let later = CONTENTS.iter().skip_while(|it| it.1 != position.piece_at(square));
                position = with(&position, square, later.copied().nth(1).and_then(|it| it.1));
            }
            Input::Typed(line) => match first_word(&line) {
                ("" | "done", "") => match Position::from_fen(variant, &position.fen()) {
                    Ok(position) => return Ok(Ended::With(position)),
                    Err(cause) => refuse(desk, &cause),
                },
                ("q" | "cancel", "") => return Ok(Ended::Cancelled),
                ("t" | "turn", "") => position = position.with_turn(!position.turn()),
                ("c" | "clear", "") => {
                    let none = SquareSet::EMPTY;
                    position = Position::new_unchecked(variant, position.turn(), none, none, none);
                }
                (letter, squares) => position = place(desk, position, letter, squares),
            },
            Input::Move(_) => {}
            Input::Quit => return Ok(Ended::Quit),
        }
    }
}

pub fn refuse(desk: &mut Desk, cause: &FenError) {
    desk.tell(Tone::Bad, say!(desk.language, "study-bad-position", cause = cause.to_string()));
}

fn place(desk: &mut Desk, mut position: Position, letter: &str, squares: &str) -> Position {
    let Some(&(_, piece)) = CONTENTS.iter().find(|it| it.0 == letter) else {
        desk.advise("setup-help");
        return position;
    };
    for name in squares.split([' ', ',']).filter(|name| !name.is_empty()) {
        match position.variant().parse_square(name) {
            Some(square) => position = with(&position, square, piece),
            None => desk.tell(Tone::Bad, say!(desk.language, "setup-not-a-square", text = name)),
        }
    }
    position
}

fn with(position: &Position, square: Square, piece: Option<Piece>) -> Position {
    let put =
        |set: SquareSet, is_there| if is_there { set | square.set() } else { set - square.set() };
    let [white, black] =
        Side::BOTH.map(|side| put(position.pieces(side), piece.is_some_and(|it| it.side == side)));
    let kings = put(position.all_kings(), piece.is_some_and(|it| it.role == Role::King));
    Position::new_unchecked(position.variant(), position.turn(), white, black, kings)
}
