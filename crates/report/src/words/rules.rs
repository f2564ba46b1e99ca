//! The rules in words.

use damier_language::{Language, say};
use damier_rules::{Draw, IllegalMove, MoveError, Side};

/// `White`.
pub fn side(side: Side, language: Language) -> String {
    language.name("side", side.name())
}

/// Why a game is drawn, as a clause.
pub fn draw_rule(draw: Draw, language: Language) -> String {
    match draw {
        Draw::KingMoves(moves) => say!(language, "draw-king-moves", count = moves),
        Draw::Ending(_, moves) => say!(language, "draw-ending", count = moves),
        _ => say!(language, "draw-repetition"),
    }
}

/// Why text is no move, as a clause.
pub fn move_error(error: &MoveError, language: Language) -> String {
    match error {
        MoveError::Unreadable(text) => say!(language, "illegal-unreadable", text = text),
        MoveError::Ambiguous(names) => {
            say!(language, "illegal-ambiguous", moves = either(&names.join(" or "), language))
        }
        MoveError::Illegal(rule) => broken_rule(rule, language),
        _ => say!(language, "illegal-other"),
    }
}

/// The rule that a move breaks, as a clause.
pub fn broken_rule(rule: &IllegalMove, language: Language) -> String {
    use IllegalMove::*;
    let on = |id, square: &String| say!(language, id, square = square);
    let instead = |id, names| say!(language, id, moves = either(names, language));
    match rule {
        NoPiece(square) => on("illegal-no-piece", square),
        OpponentsPiece { square, .. } => on("illegal-opponents-piece", square),
        Occupied(square) => on("illegal-occupied", square),
        Blocked(square) => on("illegal-blocked", square),
        CaptureCompulsory(names) => instead("illegal-capture-compulsory", names),
        TakesMorePieces(names) => instead("illegal-more-pieces", names),
        TakesMoreKings(names) => instead("illegal-more-kings", names),
        TakesKingEarlier(names) => instead("illegal-king-earlier", names),
        TakesMoreValue(names) => instead("illegal-more-value", names),
        KingFirst(names) => instead("illegal-king-first", names),
        MustGoOn(names) => instead("illegal-must-go-on", names),
        WrongRoute(names) => instead("illegal-wrong-route", names),
        ManBackwards => say!(language, "illegal-man-backwards"),
        ManTakesBackwards => say!(language, "illegal-man-takes-backwards"),
        ManTakesKing => say!(language, "illegal-man-takes-king"),
        ManTooFar => say!(language, "illegal-man-too-far"),
        KingTooFar => say!(language, "illegal-king-too-far"),
        KingMustRest => say!(language, "illegal-king-must-rest"),
        NotDiagonal { from, to } => say!(language, "illegal-not-diagonal", from = from, to = to),
        _ => say!(language, "illegal-other"),
    }
}

/// The rules crate joins moves with the English word.
fn either(names: &str, language: Language) -> String {
    names.replace(" or ", &format!(" {} ", say!(language, "or")))
}
