//! The fast path for what fills nearly all of an archive: `[Name "value"] 12. 32-28 19x23 `.
//!
//! It reads a subset of what the tokens of [`super::token`] read, to the same effect, without a
//! branch on the number of digits.

use super::{Code, Codes, Element, Item, Tag, Written, parser::Parser, tag::Form};
use crate::tag_name::Standard;

impl Parser<'_> {
    /// Reads plain tags until something else comes, or one that the game has already.
    #[inline]
    pub(super) fn plain_tags(&mut self) {
        let mut start = self.after_spaces(self.at);
        while let Some((name, value, length)) = plain_tag(&self.text[start..]) {
            let tag =
                Tag { name, value, standard: Standard::of(name), span: start..start + length };
            if tag.standard.is_some_and(|name| self.has_tag(name)) {
                break;
            }
            (self.at, self.game.span.end) = (tag.span.end, tag.span.end);
            self.push_tag(tag, Form::Strict);
            start = self.after_spaces(self.at);
        }
    }

    /// Reads plain move numbers, moves and spaces until something else comes.
    #[inline]
    pub(super) fn plain_moves(&mut self) {
        let bytes = self.text.as_bytes();
        let count = self.game.items.len();
        let mut at = self.at;
        let mut last_number = 0;
        while let Some(word) = word_at(bytes, at) {
            if is_space(word as u8) {
                at += 1;
                continue;
            }
            let (mut start, mut word, mut number) = (at, word, 0);
            if let Some((value, length)) = plain_number(word) {
                // A second move 1 may start another game, which the parser must decide.
                let is_restart = value <= 1 && (self.game.has_moves || last_number > 0);
                let Some(next) = word_at(bytes, at + length).filter(|_| !is_restart) else { break };
                (start, word, number) = (at + length, next, value);
            }
            let route = || plain_route(&bytes[start..], &mut Codes::default(), number);
            let Some((written, length)) = plain_move(word, number).or_else(route) else { break };
            let end = start + length;
            self.game.items.push(Item { start, end, element: Element::Move(written) });
            last_number = last_number.max(number);
            at = end + 1;
        }
        if let Some(last) = self.game.items[count..].last() {
            self.moves_read(last.end, last_number);
        }
        self.at = at;
    }
}

/// A capture of three or more squares, followed by a space and by no further sign.
pub(super) fn plain_route(
    bytes: &[u8],
    codes: &mut Codes,
    number: u16,
) -> Option<(Written, usize)> {
    let mut at = 0;
    loop {
        let word = word_at(bytes, at)?;
        let (code, length) = plain_square(word);
        if length == 0 || code == Code::NOWHERE || codes.len() == Codes::MOST {
            return None;
        }
        codes.push(code);
        match (word >> (8 * length)).to_le_bytes() {
            [b'x' | b':', ..] => at += length + 1,
            [end, next, ..] if is_space(end) && next != b'x' && next != b':' && codes.len() > 2 => {
                let (from, captures) = (codes[0], Some(true));
                let written = Written { from, to: code, captures, has_stops: true, number };
                return Some((written, at + length));
            }
            _ => return None,
        }
    }
}

/// `[Name "value"]` on one line, without escapes: the name, the value and the length.
#[inline]
fn plain_tag(text: &str) -> Option<(&str, &str, usize)> {
    let bytes = text.as_bytes();
    let [b'[', b'A'..=b'Z', rest @ ..] = bytes else { return None };
    let name_end = 2 + rest.iter().position(|byte| !byte.is_ascii_alphanumeric())?;
    let value = bytes[name_end..].strip_prefix(b" \"")?;
    let length = memchr::memchr3(b'"', b'\\', b'\n', value)?;
    let (start, end) = (name_end + 2, name_end + 2 + length);
    value[length..].starts_with(b"\"]").then(|| (&text[1..name_end], &text[start..end], end + 2))
}

#[inline(always)]
fn word_at(bytes: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

/// One or two digits: their value and their length, which is 0 if there are none.
#[inline(always)]
fn digits(word: u64) -> (u8, usize) {
    let [first, second] = [word as u8, (word >> 8) as u8].map(|byte| byte.wrapping_sub(b'0'));
    let value = if second < 10 { first.wrapping_mul(10).wrapping_add(second) } else { first };
    (value, usize::from(first < 10) << usize::from(second < 10))
}

/// `12.` with the space after it, if any.
#[inline(always)]
fn plain_number(word: u64) -> Option<(u16, usize)> {
    let (value, length) = digits(word);
    let after = word >> (8 * length);
    let spaces = usize::from(is_space((after >> 8) as u8));
    ((length > 0) & (after as u8 == b'.')).then_some((u16::from(value), length + 1 + spaces))
}

#[inline(always)]
fn plain_square(word: u64) -> (Code, usize) {
    let (file, rank) = ((word as u8).wrapping_sub(b'a'), ((word >> 8) as u8).wrapping_sub(b'1'));
    if (file | rank) < 8 {
        return (Code::lettered(file, rank), 2);
    }
    let (value, length) = digits(word);
    (Code(value), length)
}

/// Two squares and a sign, followed by a space and by no further sign.
#[inline(always)]
fn plain_move(word: u64, number: u16) -> Option<(Written, usize)> {
    let (from, from_length) = plain_square(word);
    let word = word >> (8 * from_length);
    let captures = (word as u8 == b'x') | (word as u8 == b':');
    let (to, to_length) = plain_square(word >> 8);
    let [end, next, ..] = (word >> (8 * (1 + to_length))).to_le_bytes();
    let is_move = (from_length > 0)
        & (to_length > 0)
        & (captures | (word as u8 == b'-'))
        & (from.0.min(to.0) > 0)
        & (from.0.max(to.0) > 1)
        & is_space(end)
        & (next != b'x')
        & (next != b':');
    let written = Written { from, to, captures: Some(captures), has_stops: false, number };
    is_move.then_some((written, from_length + 1 + to_length))
}
