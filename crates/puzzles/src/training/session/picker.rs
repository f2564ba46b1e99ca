//! Choosing a move with the mouse: by two clicks, or by dragging.

use damier_rules::{IllegalMove, Move, Position, Square, SquareSet};

use super::Message;

/// Narrows the legal moves down, click by click. Start a new one for each move.
#[derive(Clone, Debug, Default)]
pub struct MovePicker {
    /// The moves that fit the clicks so far. They start on one square.
    moves: Vec<Move>,
    /// Whether their end is settled too, so that only their victims differ.
    has_end: bool,
    advice: Option<Message>,
}

impl MovePicker {
    /// The piece in hand.
    pub fn piece(&self) -> Option<Square> {
        self.moves.first().map(|first| first.from)
    }

    /// The squares that are worth a click now.
    pub fn offered(&self, position: &Position) -> SquareSet {
        match (self.has_end, &self.advice) {
            (true, _) => {
                let all =
                    self.moves.iter().fold(SquareSet::EMPTY, |all, capture| all | capture.captured);
                all.iter()
                    .filter(|&victim| {
                        self.moves.iter().any(|capture| !capture.captured.contains(victim))
                    })
                    .collect()
            }
            (false, Some(_)) if self.moves.is_empty() => {
                position.legal_moves().iter().map(|legal| legal.from).collect()
            }
            _ => self.moves.iter().map(|legal| legal.to).collect(),
        }
    }

    /// What to tell the solver about the last click.
    pub fn advice(&self) -> Option<&Message> {
        self.advice.as_ref()
    }

    /// The move, if this click completes one.
    pub fn press(&mut self, position: &Position, square: Square) -> Option<Move> {
        if self.piece().is_some() && self.offered(position).contains(square) {
            return self.narrow(square);
        }
        if self.piece().is_some() && !position.occupied().contains(square) && position.can_capture()
        {
            self.advice = Some(Message::ClickEndOfCapture);
            return None;
        }
        let moves: Vec<_> =
            position.legal_moves().into_iter().filter(|legal| legal.from == square).collect();
        let is_stuck = moves.is_empty() && position.own().contains(square);
        let why =
            || forbidding_rule(position, square).map_or(Message::CannotMove, Message::MayNotMove);
        *self = MovePicker { moves, has_end: false, advice: is_stuck.then(why) };
        None
    }

    /// The move, if the piece in hand was dragged to its end.
    pub fn release(&mut self, position: &Position, square: Square) -> Option<Move> {
        let is_dragged = !self.has_end && self.piece().is_some_and(|piece| piece != square);
        if is_dragged && self.offered(position).contains(square) {
            self.narrow(square)
        } else {
            None
        }
    }

    fn narrow(&mut self, square: Square) -> Option<Move> {
        let has_end = std::mem::replace(&mut self.has_end, true);
        self.moves.retain(|legal| {
            if has_end { legal.captured.contains(square) } else { legal.to == square }
        });
        self.advice = Some(Message::ClickVictim);
        let is_settled = self.moves.iter().all(|legal| legal.captured == self.moves[0].captured);
        self.moves.first().copied().filter(|_| is_settled)
    }
}

/// The rule that forbids a piece without a legal move to move, unless it is simply blocked.
pub fn forbidding_rule(position: &Position, piece: Square) -> Option<IllegalMove> {
    if position.can_capture() {
        let lesser = position.outranked_captures().into_iter().find(|it| it.from == piece);
        return Some(position.why_illegal(&[piece, lesser.map_or(piece, |capture| capture.to)]));
    }
    let is_resting = position.without_history().legal_moves().iter().any(|it| it.from == piece);
    is_resting.then_some(IllegalMove::KingMustRest)
}

#[cfg(test)]
mod tests {
    use damier_rules::Variant;

    use super::*;

    fn click(fen: &str, numbers: &[u8]) -> Option<Move> {
        let position = Position::from_fen(Variant::English, fen).unwrap();
        let mut picker = MovePicker::default();
        let squares = numbers.iter().map(|&number| Variant::English.square(number).unwrap());
        squares.fold(None, |_, square| picker.press(&position, square))
    }

    #[test]
    fn a_piece_may_be_changed_before_its_end_is_clicked() {
        let chosen = click("W:W29,32:B1", &[29, 32, 27]).unwrap();
        assert_eq!([chosen.from, chosen.to].map(|end| Variant::English.number(end)), [32, 27]);
    }

    #[test]
    fn a_piece_that_could_take_fewer_is_told_so() {
        let variant = Variant::International;
        let position = Position::from_fen(variant, "W:W32,35,50:B28,19,30").unwrap();
        let rule = |number| forbidding_rule(&position, variant.square(number).unwrap()).unwrap();
        assert_eq!(rule(50).to_string(), "a capture is compulsory: 32x14 or 35x13");
        let position = Position::from_fen(variant, "W:W32,45:B28,19,40").unwrap();
        let rule = forbidding_rule(&position, variant.square(45).unwrap()).unwrap();
        assert_eq!(rule.to_string(), "32x14 takes more pieces");
    }

    #[test]
    fn two_captures_between_the_same_ends_are_told_by_a_victim() {
        let fen = "W:W31:B18,19,26,27";
        assert_eq!(click(fen, &[31, 15]), None);
        let victims = click(fen, &[31, 15, 19]).unwrap().captured;
        assert_eq!(
            victims.iter().map(|victim| Variant::English.number(victim)).collect::<Vec<_>>(),
            [19, 27]
        );
    }
}
