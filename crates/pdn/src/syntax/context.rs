//! Move numbers that can be told only from the game around them: `12)` and `19-232.`.

use std::ops::Range;

use super::{
    Code, Item,
    parser::Parser,
    token::{Token, token},
};
use crate::Kind;

/// How many items back the number of the current move is looked for.
const RECENT: usize = 16;

impl<'a> Parser<'a> {
    /// The token that starts at a place among the moves.
    #[inline]
    pub(super) fn token_at(&mut self, start: usize) -> (Range<usize>, Token<'a>) {
        let (rest, found) = token(&self.text[start..]);
        let span = start..self.text.len() - rest.len();
        match found {
            // Inside a variation the bracket may as well be its end.
            Token::Number(..) if !self.open.is_empty() && self.text[..span.end].ends_with(')') => {
                (start..span.end - 1, Token::Stray)
            }
            Token::Move(..) if rest.starts_with('.') => {
                self.without_next_number(span.clone()).unwrap_or((span, found))
            }
            _ => (span, found),
        }
    }

    /// The move in `19-232`, if its last square is too long and ends in the number that is due.
    fn without_next_number(&mut self, span: Range<usize>) -> Option<(Range<usize>, Token<'a>)> {
        let glued = &self.text[span.clone()];
        glued.as_bytes().last_chunk::<3>().filter(|last| last.iter().all(u8::is_ascii_digit))?;
        let due = self.current_number()?.checked_add(1)?.to_string();
        let alone = glued.strip_suffix(&due)?;
        let ("", found @ Token::Move(written, _)) = token(alone) else { return None };
        if written.to == Code::NOWHERE {
            return None;
        }
        self.game.findings.add(Kind::GluedNumber, span.clone());
        Some((span.start..span.start + alone.len(), found))
    }

    fn current_number(&self) -> Option<u16> {
        let waiting = self.state.number.as_ref().map(|&(number, _)| number);
        let recent = self.game.items.iter().rev().take(RECENT).filter_map(Item::written);
        waiting.or_else(|| recent.map(|written| written.number).find(|&number| number > 0))
    }
}
