//! Tokens to games. Whatever goes wrong in one game, the next is read as if nothing had.

use std::ops::{ControlFlow, Range};

use super::{
    Code, Element, Item, Syntax, Tag, Written,
    plain::is_space,
    tag::{Form, TagToken},
    token::{Token, starts_game, token},
};
use crate::{Kind, finding::excerpt, header::Standard, limits, result::Score};

const FORCED_MOVE: u32 = 7;

/// Reads one game after another, into the same buffers.
pub(crate) struct Parser<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
    pub(super) game: Syntax<'a>,
    /// The last comment in braces, until something shows whether it is in its place.
    pub(super) last_comment: Option<Range<usize>>,
    state: State,
    /// The items that opened the variations around this point.
    open: Vec<usize>,
}

#[derive(Default)]
struct State {
    /// The standard tags met so far, as bits.
    tags: u64,
    /// A move number that still waits for its move.
    number: Option<(u16, Range<usize>)>,
    /// The highest move number of the main line.
    last_number: u16,
    /// Whether moves, or numbers that stand for them, have begun.
    has_body: bool,
    is_bare_fen: bool,
    is_refused: bool,
}

/// Whether the game ends, and whether before or after the token.
type Flow = ControlFlow<End>;

enum End {
    Before,
    After,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Parser<'a> {
        let (game, state) = Default::default();
        Parser { text, at: 0, game, last_comment: None, state, open: Vec::new() }
    }

    pub fn next_game(&mut self) -> Option<&Syntax<'a>> {
        self.at = self.after_spaces(self.at);
        if self.at == self.text.len() {
            return None;
        }
        self.reset();
        self.read_above();
        let end = self.read_tokens();
        self.finish();
        if let End::After = end {
            self.read_below();
        }
        if self.game.span.len() > limits::GAME {
            let start = self.game.span.start;
            self.refuse(start..start, "a game", &format!("{} MiB", limits::GAME >> 20));
        }
        if self.state.is_refused {
            self.game.items = Vec::new();
        }
        Some(&self.game)
    }

    fn reset(&mut self) {
        let game = &mut self.game;
        game.tags.clear();
        game.items.clear();
        game.findings.0.clear();
        (game.span, game.separator) = (self.at..self.at, None);
        (game.has_moves, game.is_broken) = (false, false);
        (self.state, self.last_comment) = (State::default(), None);
        self.open.clear();
    }

    fn read_tokens(&mut self) -> End {
        loop {
            if self.state.number.is_none() {
                self.plain_moves();
            }
            let start = self.after_spaces(self.at);
            if start == self.text.len() {
                return End::Before;
            }
            let (rest, found) = token(&self.text[start..]);
            let span = start..self.text.len() - rest.len();
            self.at = span.end;
            let flow = self.take(span.clone(), found);
            if let ControlFlow::Break(End::Before) = flow {
                self.at = start;
                return End::Before;
            }
            self.game.span.end = self.at;
            if flow.is_break() {
                return End::After;
            }
        }
    }

    fn take(&mut self, span: Range<usize>, token: Token<'a>) -> Flow {
        match token {
            Token::Move(written, is_strict) => self.take_move(span, written, is_strict),
            Token::Skip(is_strict) => {
                self.state.number = None;
                self.loose(is_strict, Kind::LooseMove, span);
            }
            Token::Space | Token::LineComment(_) => self.take_remark(span, token),
            _ => {
                self.drop_number();
                return self.take_other(span, token);
            }
        }
        Flow::Continue(())
    }

    fn take_other(&mut self, span: Range<usize>, token: Token<'a>) -> Flow {
        let follows_move = self.game.items.last().is_some_and(|last| last.written().is_some());
        match token {
            Token::Tag(tag) => return self.take_tag(span, tag),
            Token::Number(number, is_strict) => return self.take_number(span, number, is_strict),
            Token::Score(score, is_strict) => return self.take_score(span, score, is_strict),
            Token::Strength if follows_move => self.push(Element::Strength, span),
            Token::Nag(glyph) => self.push(Element::Nag(glyph), span),
            Token::Setup(fen) => {
                self.game.has_moves = true;
                self.push(Element::Setup, self.span_of(fen));
            }
            Token::Open => self.open_variation(span),
            Token::Close if !self.open.is_empty() => self.close_variation(span.end),
            Token::OpenComment(text) => {
                self.check_comment(span.start, text);
                self.game.findings.add(Kind::OpenComment, span.start..span.start + 1);
                self.game.is_broken = true;
                return Flow::Break(End::After);
            }
            _ => self.take_remark(span, token),
        }
        Flow::Continue(())
    }

    /// Comments, unusual spaces, and anything that has no other meaning where it stands.
    pub(super) fn take_remark(&mut self, span: Range<usize>, token: Token<'a>) {
        match token {
            Token::Space => self.game.findings.add(Kind::LooseSpace, span),
            Token::Comment(text) | Token::LineComment(text) => {
                self.check_comment(span.start, text);
                self.push(Element::Comment, self.span_of(text));
                if let Token::Comment(_) = token {
                    self.last_comment = Some(span);
                }
            }
            _ => self.take_stray(span),
        }
    }

    /// Stray words in a row make one comment.
    fn take_stray(&mut self, span: Range<usize>) {
        let text = self.text;
        if let Some(last) = self.game.items.last_mut()
            && last.element == Element::Stray
            && text[last.end..span.start].bytes().all(is_space)
        {
            return last.end = span.end;
        }
        self.game.findings.say(Kind::StrayText, span.clone(), || {
            format!("\"{}\" is not PDN, and is kept as a comment", excerpt(&text[span.clone()]))
        });
        self.push(Element::Stray, span);
    }

    fn take_move(&mut self, span: Range<usize>, written: Written, is_strict: bool) {
        let number = self.state.number.take().map_or(0, |(number, _)| number);
        self.loose(is_strict, Kind::LooseMove, span.clone());
        self.moves_read(span.end, number);
        self.push(Element::Move(Written { number, ..written }), span);
    }

    #[inline]
    pub(super) fn moves_read(&mut self, end: usize, number: u16) {
        (self.game.has_moves, self.state.has_body, self.game.span.end) = (true, true, end);
        if self.open.is_empty() {
            self.state.last_number = self.state.last_number.max(number);
        }
    }

    fn take_number(&mut self, span: Range<usize>, number: u16, is_strict: bool) -> Flow {
        // In a game with tags, a move 1 in mid-paragraph is more likely a slip for 11 or 21.
        let is_apart = || self.game.tags.is_empty() || self.follows_blank_line(span.start);
        if self.state.last_number > 1
            && self.open.is_empty()
            && starts_game(&self.text[span.start..])
            && is_apart()
        {
            self.game.findings.add(Kind::Boundary, span);
            return Flow::Break(End::Before);
        }
        self.loose(is_strict, Kind::LooseNumber, span.clone());
        (self.state.number, self.state.has_body) = (Some((number, span)), true);
        Flow::Continue(())
    }

    fn drop_number(&mut self) {
        if let Some((_, span)) = self.state.number.take() {
            self.game.findings.add(Kind::LooseNumber, span);
        }
    }

    fn take_score(&mut self, span: Range<usize>, score: Score, is_strict: bool) -> Flow {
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
        let last_number = self.state.last_number;
        let (number, _) = rest[..rest.floor_char_boundary(12)].split_once('.')?;
        let next: u16 = number.rsplit(' ').next()?.parse().ok()?;
        let [from, to] = [from, to].map(|digit| Code(digit - b'0'));
        (last_number > 0 && next.checked_sub(1) == Some(last_number) && !number.contains('['))
            .then_some(Written { from, to, captures: Some(false), has_stops: false, number: 0 })
    }

    fn take_tag(&mut self, span: Range<usize>, tag: TagToken<'a>) -> Flow {
        let standard = Standard::of(tag.name);
        if self.state.has_body {
            let starts_line = self.spaces_before(span.start).contains('\n');
            let is_tag = starts_line && (standard.is_some() || tag.value.is_empty());
            if tag.form == Form::Unquoted && !is_tag || tag.form == Form::Bare && !starts_line {
                self.take_stray(span);
                return Flow::Continue(());
            }
            self.missing_separator();
            return Flow::Break(End::Before);
        }
        if standard.is_some_and(|name| self.starts_another_header(name, &tag, &span)) {
            if !self.state.is_bare_fen {
                self.game.findings.add(Kind::Boundary, span);
            }
            return Flow::Break(End::Before);
        }
        self.push_tag(Tag { name: tag.name, value: tag.value, standard, span }, tag.form);
        Flow::Continue(())
    }

    fn push_tag(&mut self, tag: Tag<'a>, form: Form) {
        let span = tag.span.clone();
        if span.len() > limits::TAG {
            let limit = format!("{} KiB", limits::TAG >> 10);
            return self.refuse(span.start..span.start + 1, "a tag", &limit);
        }
        if let Some(comment) = self.last_comment.take() {
            self.game.findings.add(Kind::MisplacedComment, comment);
        }
        self.state.tags |= tag.standard.map_or(0, Standard::bit);
        self.game.tags.push(tag);
        match form {
            Form::Strict => {}
            Form::Damaged | Form::Unquoted => self.game.findings.add(Kind::LooseTag, span),
            Form::Bare => {
                self.state.is_bare_fen = true;
                self.game.findings.add(Kind::BareFen, span);
                self.read_rest_of_line();
            }
        }
    }

    /// Whether a repeated tag belongs to the next game, after one that has tags and nothing else.
    fn starts_another_header(&self, name: Standard, tag: &TagToken, span: &Range<usize>) -> bool {
        let is_repeated = |name: Standard| self.state.tags & name.bit() != 0;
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

    fn missing_separator(&mut self) {
        let end = self.game.span.end;
        let last = self.game.items.last().filter(|last| last.end == end);
        self.game.findings.add(Kind::MissingSeparator, last.map_or(end..end, Item::span));
    }

    fn open_variation(&mut self, span: Range<usize>) {
        if self.open.len() == limits::NESTING {
            let limit = format!("{} levels", limits::NESTING);
            return self.refuse(span, "the nesting of variations", &limit);
        }
        self.open.push(self.game.items.len());
        self.push(Element::Variation { length: 0 }, span);
    }

    fn close_variation(&mut self, end: usize) {
        let items = &mut self.game.items;
        let Some(first) = self.open.pop().filter(|_| !self.state.is_refused) else { return };
        let length = (items.len() - first - 1) as u32;
        items[first] = Item { end, element: Element::Variation { length }, ..items[first] };
        if length == 0 {
            let span = items[first].span();
            items.pop();
            self.take_stray(span);
        }
    }

    fn finish(&mut self) {
        self.drop_number();
        self.last_comment = None;
        if let Some(opened) = self.open.first().filter(|_| !self.state.is_refused) {
            self.game.findings.add(Kind::OpenVariation, self.game.items[*opened].span());
            self.game.is_broken = true;
        } else if self.game.separator.is_none() {
            self.take_final_score();
        }
    }

    /// A last move such as `4-6` is the result if the Result tag says so, or if it shares out ten
    /// points between squares that no move joins.
    fn take_final_score(&mut self) {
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
            self.game.findings.0.retain(|finding| finding.kind != Kind::MissingSeparator);
            self.game.findings.add(Kind::LooseResult, last.span());
            self.game.separator = Some((Score::of(first, second), last.span()));
        }
    }

    fn check_comment(&mut self, start: usize, text: &str) {
        if text.len() > limits::COMMENT {
            self.refuse(start..start + 1, "a comment", &format!("{} MiB", limits::COMMENT >> 20));
        }
    }

    fn refuse(&mut self, span: Range<usize>, what: &str, limit: &str) {
        if !self.state.is_refused {
            let message = || format!("the game is refused: {what} is limited to {limit}");
            self.game.findings.say(Kind::Limit, span, message);
        }
        (self.state.is_refused, self.game.is_broken) = (true, true);
    }

    fn loose(&mut self, is_strict: bool, kind: Kind, span: Range<usize>) {
        if !is_strict {
            self.game.findings.add(kind, span);
        }
    }

    pub(super) fn push(&mut self, element: Element, span: Range<usize>) {
        if !self.state.is_refused {
            self.game.items.push(Item { start: span.start, end: span.end, element });
        }
    }

    /// Where a part of the text lies in it.
    pub(super) fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    #[inline]
    pub(super) fn after_spaces(&self, at: usize) -> usize {
        at + self.text.as_bytes()[at..].iter().take_while(|&&byte| is_space(byte)).count()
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
