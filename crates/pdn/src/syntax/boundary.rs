//! The tokens that may end a game: results, tags and a second move 1.

use std::ops::Range;

use super::{
    Code, Element, Item, Tag, Written,
    parser::{End, Flow, Parser},
    tag::{Form, TagToken},
    token::{Token, starts_game, token},
};
use crate::{Kind, result::Score, tag_name::Standard};

const FORCED_MOVE: u32 = 7;

impl<'a> Parser<'a> {
    pub(super) fn take_number(&mut self, span: Range<usize>, number: u16, is_strict: bool) -> Flow {
        // In a game with tags, a move 1 in mid-paragraph is more likely a slip for 11 or 21.
        let is_apart = || self.game.tags.is_empty() || self.follows_blank_line(span.start);
        if self.state.last_number > 1
            && self.open.is_empty()
            && (starts_game(&self.text[span.start..]) || &self.text[span.clone()] == "1)")
            && is_apart()
        {
            return Flow::Break(End::Before);
        }
        self.loose(is_strict, Kind::LooseNumber, span.clone());
        (self.state.number, self.game.has_body) = (Some((number, span)), true);
        Flow::Continue(())
    }

    pub(super) fn take_score(&mut self, span: Range<usize>, score: Score, is_strict: bool) -> Flow {
        let last = self.game.items.last();
        let is_glued = last.is_some_and(|last| {
            last.end == span.start && matches!(last.element, Element::Move(_) | Element::Strength)
        });
        let rest = &self.text[self.after_spaces(span.end)..];
        let goes_on = || !rest.is_empty() && !starts_game(rest) && !is_tag(rest);
        if score == Score::Open && is_glued && (!self.open.is_empty() || goes_on()) {
            self.game.findings.add(Kind::ForcedMark, span.clone());
            self.push(Element::Nag(FORCED_MOVE), span);
        } else if !self.open.is_empty() && goes_on() {
            self.take_stray(span);
        } else if let Some(written) = self.mistyped_move(&span, rest) {
            self.take_move(span, written, true);
        } else {
            self.loose(is_strict, Kind::LooseResult, span.clone());
            self.game.separator = Some((score, span));
            return Flow::Break(End::After);
        }
        Flow::Continue(())
    }

    /// `1-0` for `1-6`, which shows in the numbered moves that go on after it.
    fn mistyped_move(&self, span: &Range<usize>, rest: &str) -> Option<Written> {
        let &[from, b'-', to] = &self.text.as_bytes()[span.clone()] else { return None };
        rest.as_bytes().first().filter(|byte| byte.is_ascii_alphanumeric())?;
        let last_number = self.state.last_number;
        let (number, _) = rest[..rest.floor_char_boundary(12)].split_once('.')?;
        let next: u16 = number.rsplit(' ').next()?.parse().ok()?;
        let [from, to] = [from, to].map(|digit| Code(digit - b'0'));
        (last_number > 0 && next.checked_sub(1) == Some(last_number) && !number.contains('['))
            .then_some(Written { from, to, captures: Some(false), has_stops: false, number: 0 })
    }

    pub(super) fn take_tag(&mut self, span: Range<usize>, tag: TagToken<'a>) -> Flow {
        let standard = Standard::of(tag.name);
        if self.game.has_body {
            let starts_line = self.spaces_before(span.start).contains('\n');
            let is_tag = starts_line && (standard.is_some() || tag.value.is_empty());
            if tag.form == Form::Unquoted && !is_tag || tag.form == Form::Bare && !starts_line {
                self.take_stray(span);
                return Flow::Continue(());
            }
            return Flow::Break(End::Before);
        }
        if standard.is_some_and(|name| self.starts_another_header(name, &tag, &span)) {
            return Flow::Break(End::Before);
        }
        self.push_tag(Tag { name: tag.name, value: tag.value, standard, span }, tag.form);
        Flow::Continue(())
    }

    pub(super) fn has_tag(&self, name: Standard) -> bool {
        self.state.tags & name.bit() != 0
    }

    /// Whether a repeated tag belongs to the next game, after one that has tags and nothing else.
    fn starts_another_header(&self, name: Standard, tag: &TagToken, span: &Range<usize>) -> bool {
        let is_repeated = |name| self.has_tag(name);
        if !is_repeated(name) {
            return self.state.is_bare_fen;
        }
        let next_is_repeated = || match token(&self.text[self.after_spaces(span.end)..]).1 {
            Token::Tag(next) => {
                Standard::of(next.name).is_some_and(|n| n != name && is_repeated(n))
            }
            _ => false,
        };
        let is_new_position = || {
            let differs = |first: &Tag| first.value != tag.value || self.game.tags.len() == 1;
            name == Standard::Fen && self.game.tag(name).is_some_and(differs)
        };
        self.follows_blank_line(span.start) || is_new_position() || next_is_repeated()
    }

    /// The grammar lets tags follow tags and moves follow moves, but not tags follow moves.
    pub(super) fn report_missing_separator(&mut self) {
        let (has_body, is_bare_fen) = (self.game.has_body, self.state.is_bare_fen);
        let kind = match self.next_byte() {
            _ if self.game.separator.is_some() || is_bare_fen && !has_body => return,
            None => return,
            Some(next) if has_body && !next.is_ascii_digit() => Kind::MissingSeparator,
            Some(_) => Kind::Boundary,
        };
        let end = self.game.span.end;
        let last = self.game.items.last().filter(|last| last.end == end);
        self.game.findings.add(kind, last.map_or(end..end, Item::span));
    }

    pub(super) fn next_byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.after_spaces(self.at)).copied().or(self.following)
    }

    /// A last move such as `4-6` is the result if the Result tag says so, or if it shares out ten
    /// points between squares that no move joins.
    pub(super) fn take_final_score(&mut self) {
        let Some(&last) = self.game.items.last() else { return };
        let Some(written) = last.written() else { return };
        let (Some(first), Some(second)) = (written.from.number(), written.to.number()) else {
            return;
        };
        let tagged = self.game.tag(Standard::Result).map(|tag| tag.value.trim());
        let is_share = first + second == 10 && !matches!(first.min(second), 2 | 3);
        if written.captures == Some(false)
            && self.game.span.end == last.end
            && (is_share || tagged == Some(&self.text[last.span()]))
        {
            self.game.items.pop();
            self.game.findings.add(Kind::LooseResult, last.span());
            self.game.separator = Some((Score::of(first, second), last.span()));
        }
    }

    fn spaces_before(&self, at: usize) -> &'a str {
        &self.text[self.text[..at].trim_end().len()..at]
    }

    fn follows_blank_line(&self, at: usize) -> bool {
        self.spaces_before(at).matches('\n').nth(1).is_some()
    }
}

/// Whether a tag comes next, after any unusual spaces.
fn is_tag(mut rest: &str) -> bool {
    loop {
        match token(rest) {
            (after, Token::Space) if !after.trim_start().is_empty() => rest = after.trim_start(),
            (_, found) => return matches!(found, Token::Tag(_) | Token::Space),
        }
    }
}
