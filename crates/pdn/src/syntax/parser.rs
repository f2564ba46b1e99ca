//! Tokens to games. Whatever goes wrong in one game, the next is read as if nothing had.

use std::ops::{ControlFlow, Range};

use damier_rules::excerpt;

use super::{Element, Item, Syntax, Tag, Written, plain::is_space, tag::Form, token::Token};
use crate::{Kind, limits, tag_name::Standard};

/// Reads one game after another, into the same buffers.
pub(crate) struct Parser<'a> {
    pub(super) text: &'a str,
    /// The first byte of the next game, if the text was cut from a file before it.
    pub(super) following: Option<u8>,
    pub(super) at: usize,
    pub(super) game: Syntax<'a>,
    /// The last comment in braces, until something shows whether it is in its place.
    pub(super) last_comment: Option<Range<usize>>,
    pub(super) state: State,
    /// The items that opened the variations around this point.
    pub(super) open: Vec<usize>,
}

#[derive(Default)]
pub(super) struct State {
    /// The standard tags met so far, as bits.
    pub tags: u64,
    /// A move number that still waits for its move.
    pub number: Option<(u16, Range<usize>)>,
    /// The highest move number of the main line.
    pub last_number: u16,
    /// The number of items when a variation was last closed.
    closed_at: usize,
    pub is_bare_fen: bool,
    is_refused: bool,
}

/// Whether the game ends, and whether before or after the token.
pub(super) type Flow = ControlFlow<End>;

pub(super) enum End {
    Before,
    After,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Parser<'a> {
        let (game, state) = Default::default();
        Parser { text, following: None, at: 0, game, last_comment: None, state, open: Vec::new() }
    }

    pub fn followed_by(self, following: Option<u8>) -> Parser<'a> {
        Parser { following, ..self }
    }

    pub fn next_game(&mut self) -> Option<&Syntax<'a>> {
        self.at = self.after_spaces(self.at);
        if self.at == self.text.len() {
            return None;
        }
        self.reset();
        self.read_above();
        self.plain_tags();
        let end = self.read_tokens();
        self.finish();
        match end {
            End::After => self.read_below(),
            End::Before => self.report_missing_separator(),
        }
        if self.game.span.len() > limits::GAME {
            let start = self.game.span.start;
            self.refuse(start..start, "a game", &format!("{} MiB", limits::GAME >> 20));
        }
        if self.state.is_refused {
            self.game.items = Vec::new();
            self.game.findings.0.retain(|finding| finding.kind == Kind::Limit);
        }
        Some(&self.game)
    }

    fn reset(&mut self) {
        let game = &mut self.game;
        game.tags.clear();
        game.valued = [None; Standard::COUNT];
        game.items.clear();
        game.findings.0.clear();
        (game.span, game.separator) = (self.at..self.at, None);
        (game.has_moves, game.has_body, game.is_broken) = (false, false, false);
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
            let (span, found) = self.token_at(start);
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
        let items = &self.game.items;
        let follows_move = items.len() > self.state.closed_at
            && items.last().is_some_and(|last| last.written().is_some());
        match token {
            Token::Tag(tag) => return self.take_tag(span, tag),
            Token::Number(number, is_strict) => return self.take_number(span, number, is_strict),
            Token::Score(score, is_strict) => return self.take_score(span, score, is_strict),
            Token::Strength if follows_move => self.push(Element::Strength, span),
            Token::Nag(glyph) => self.push(Element::Nag(glyph), span),
            Token::Setup(fen) => {
                self.moves_read(span.end, 0);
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
    pub(super) fn take_stray(&mut self, span: Range<usize>) {
        if self.state.is_refused {
            return;
        }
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

    pub(super) fn take_move(&mut self, span: Range<usize>, written: Written, is_strict: bool) {
        let number = self.state.number.take().map_or(0, |(number, _)| number);
        self.loose(is_strict, Kind::LooseMove, span.clone());
        self.moves_read(span.end, number);
        self.push(Element::Move(Written { number, ..written }), span);
    }

    #[inline]
    pub(super) fn moves_read(&mut self, end: usize, number: u16) {
        (self.game.has_moves, self.game.has_body, self.game.span.end) = (true, true, end);
        if self.open.is_empty() {
            self.state.last_number = self.state.last_number.max(number);
        }
    }

    fn drop_number(&mut self) {
        if let Some((_, span)) = self.state.number.take() {
            self.game.findings.add(Kind::LooseNumber, span);
        }
    }

    pub(super) fn push_tag(&mut self, tag: Tag<'a>, form: Form) {
        let span = tag.span.clone();
        if span.len() > limits::TAG {
            let limit = format!("{} KiB", limits::TAG >> 10);
            return self.refuse(span.start..span.start + 1, "a tag", &limit);
        }
        if let Some(comment) = self.last_comment.take() {
            self.game.findings.add(Kind::MisplacedComment, comment);
        }
        self.state.tags |= tag.standard.map_or(0, Standard::bit);
        self.game.push_tag(tag);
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
        self.state.closed_at = self.game.items.len();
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

    pub(super) fn loose(&mut self, is_strict: bool, kind: Kind, span: Range<usize>) {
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
}
