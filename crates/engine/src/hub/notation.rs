//! Positions, moves, scores and variants as the protocol writes them.

use damier_rules::{
    FenError, Move, MoveError, Notation, Piece, Position, Role, RouteStyle, Side, Square,
    SquareSet, Variant,
};
use damier_tablebase::Verdict;

use crate::Score;

#[derive(Debug, thiserror::Error)]
pub(super) enum PositionError {
    #[error("a {0} position is W or B, then {count} of w, b, W, B and e", count = .0.board().square_count())]
    Shape(Variant),
    #[error(transparent)]
    Impossible(#[from] FenError),
}

pub(super) fn variant_text(variant: Variant) -> &'static str {
    if variant == Variant::International { "normal" } else { variant.name() }
}

/// A position as `pos` takes it: the side to move, then a letter for each square.
pub fn position_text(position: &Position) -> String {
    let turn = if position.turn() == Side::White { 'W' } else { 'B' };
    let letters = position.variant().squares().map(|square| match position.piece_at(square) {
        None => 'e',
        Some(Piece { side: Side::White, role: Role::Man }) => 'w',
        Some(Piece { side: Side::White, role: Role::King }) => 'W',
        Some(Piece { side: Side::Black, role: Role::Man }) => 'b',
        Some(Piece { side: Side::Black, role: Role::King }) => 'B',
    });
    std::iter::once(turn).chain(letters).collect()
}

pub(super) fn parse_position(variant: Variant, text: &str) -> Result<Position, PositionError> {
    let (turn, letters) = match text.as_bytes() {
        [b'W', letters @ ..] => (Side::White, letters),
        [b'B', letters @ ..] => (Side::Black, letters),
        _ => return Err(PositionError::Shape(variant)),
    };
    if letters.len() != usize::from(variant.board().square_count())
        || !letters.iter().all(|letter| b"wbWBe".contains(letter))
    {
        return Err(PositionError::Shape(variant));
    }
    let holding = |wanted: &[u8]| -> SquareSet {
        let squares = variant.squares().zip(letters);
        squares.filter(|(_, letter)| wanted.contains(letter)).map(|(square, _)| square).collect()
    };
    Ok(Position::new(variant, turn, holding(b"wW"), holding(b"bB"), holding(b"WB"))?)
}

/// Moves played one after another, separated by spaces.
pub(super) fn line_text(start: &Position, line: &[Move]) -> String {
    start.line_name_with(line, |name| name.notation(Notation::Numeric).style(RouteStyle::Victims))
}

/// Reads the ends and victims first, since that is what the protocol means, then any other form.
pub(super) fn parse_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    let squares: Option<Vec<Square>> =
        text.split(['x', '-']).map(|name| position.variant().parse_square(name)).collect();
    if let Some([from, to, victims @ ..]) = squares.as_deref() {
        let wanted = (*from, *to, victims.iter().copied().collect());
        let mut moves = position.legal_moves().into_iter();
        if let Some(found) = moves.find(|found| (found.from, found.to, found.captured) == wanted) {
            return Ok(found);
        }
    }
    position.parse_move(text)
}

/// The legal start of a line.
pub(super) fn parse_line(start: &Position, text: &str) -> Vec<Move> {
    let mut position = *start;
    let play = |name| {
        let played = parse_move(&position, name).ok()?;
        position = position.play(played);
        Some(played)
    };
    text.split_whitespace().map_while(play).collect()
}

/// Clients expect Scan's scale: a win is 100 men less a hundredth for each ply, a tablebase win
/// counts down from 90, and estimates stay within 80.
const WIN: i32 = 10_000;
const TABLE_WIN: i32 = 9_000;
const HIGHEST_ESTIMATE: i32 = 8_000;

pub(super) fn score_text(score: Score) -> String {
    let size = score.hundredths().abs();
    let plies_to_table = Score::of_verdict(Verdict::Win, 0).hundredths() - size;
    let scaled = match score.plies_to_end() {
        Some(plies) => (WIN - plies as i32).max(TABLE_WIN + 1),
        None if score.is_decisive() => {
            (TABLE_WIN - plies_to_table).clamp(HIGHEST_ESTIMATE + 1, TABLE_WIN)
        }
        None => size.min(HIGHEST_ESTIMATE),
    };
    format!("{:.2}", f64::from(scaled * score.hundredths().signum()) / 100.0)
}

pub(super) fn parse_score(text: &str) -> Option<Score> {
    let men = text.parse::<f64>().ok().filter(|men| men.is_finite())?;
    let size = ((men.abs() * 100.0).round() as i32).min(WIN);
    let score = if size > TABLE_WIN {
        Score::win_in((WIN - size) as usize)
    } else if size > HIGHEST_ESTIMATE {
        Score::of_verdict(Verdict::Win, (TABLE_WIN - size) as usize)
    } else {
        Score::estimate(size)
    };
    Some(if men < 0.0 { -score } else { score })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opening::random_game;

    #[test]
    fn games_survive_the_round_trip_in_every_variant() {
        let mut random = fastrand::Rng::with_seed(2);
        for variant in Variant::ALL.repeat(20) {
            let game = random_game(variant, 150, &mut random);
            let start = Position::start(variant);
            assert_eq!(parse_line(&start, &line_text(&start, game.moves())), game.moves());
            let read = parse_position(variant, &position_text(game.position())).unwrap();
            assert!(read.repeats(game.position()));
        }
    }

    #[test]
    fn a_capture_lists_its_victims_by_number() {
        let position = Position::from_fen(Variant::Russian, "W:Wc3:Bd4,f6").unwrap();
        assert_eq!(line_text(&position, &position.legal_moves()), "22x8x11x18");
    }

    #[test]
    fn scores_keep_their_meaning() {
        let table_loss = Score::of_verdict(Verdict::Loss, 7);
        for (score, text) in [
            (Score::estimate(-35), "-0.35"),
            (Score::DRAW, "0.00"),
            (Score::win_in(5), "99.95"),
            (table_loss, "-89.93"),
        ] {
            assert_eq!(score_text(score), text);
            assert_eq!(parse_score(text), Some(score));
        }
        assert_eq!(parse_score("nan"), None);
    }
}
