//! What stands between games: titles, clock times, comments and spare results.

use std::ops::Range;

use super::{
    Element,
    parser::Parser,
    tag::{Form, starts_with_tag},
    token::{Token, starts_game, token},
};
use crate::{Kind, tag_name::Standard};

impl<'a> Parser<'a> {
    /// Takes what stands above a game into it.
    pub(super) fn read_above(&mut self) {
        while let Some((span, token)) = self.aside_at(self.at) {
            self.take_aside(span, token);
        }
        self.report_comment_before_tag();
    }

    /// Takes what follows the separator into the game: everything if no game follows, or else up to
    /// the first blank line, or else the rest of the line.
    pub(super) fn read_below(&mut self) {
        let (mut at, mut line_end, mut paragraph_end) = (self.at, None, None);
        let end = loop {
            let start = self.after_spaces(at);
            let breaks = self.text[at..start].bytes().filter(|&byte| byte == b'\n').count();
            if breaks > 0 && !self.text[start..].starts_with('(') {
                line_end.get_or_insert(at);
            }
            if breaks > 1 {
                paragraph_end.get_or_insert(at);
            }
            match self.aside_at(start) {
                Some((span, _)) => at = span.end,
                None if start == self.text.len() => break at,
                None => break paragraph_end.or(line_end).unwrap_or(at),
            }
        };
        if self.at < end {
            while let Some((span, token)) = self.aside_at(self.at).filter(|_| self.at < end) {
                self.take_aside(span, token);
            }
            self.report_comment_before_tag();
        }
    }

    fn report_comment_before_tag(&mut self) {
        if let Some(comment) = self.last_comment.take()
            && self.next_byte() == Some(b'[')
        {
            self.game.findings.add(Kind::MisplacedComment, comment);
        }
    }

    /// The next token, unless a game starts with it or the text ends.
    fn aside_at(&self, at: usize) -> Option<(Range<usize>, Token<'a>)> {
        let start = self.after_spaces(at);
        let input = &self.text[start..];
        if input.is_empty() || starts_with_tag(input) {
            return None;
        }
        let (rest, found) = token(input);
        let end = self.text.len() - rest.len();
        match found {
            Token::Tag(tag) if tag.form != Form::Unquoted => return None,
            Token::Tag(tag) if tag.value.is_empty() || Standard::of(tag.name).is_some() => {
                return None;
            }
            Token::Number(..) if leads_to_move(rest) => return None,
            Token::Move(written, _) if !is_clock_time(written, &self.text[start..end]) => {
                return None;
            }
            Token::Setup(_) => return None,
            Token::Comment(_) | Token::OpenComment(_) | Token::LineComment(_) => {}
            Token::Space | Token::Score(..) => {}
            _ => return Some((start..start + words_length(input), Token::Stray)),
        }
        Some((start..end, found))
    }

    fn take_aside(&mut self, span: Range<usize>, token: Token<'a>) {
        self.at = span.end;
        match token {
            // To the grammar, a comment and a separator are a game.
            Token::Score(..) if self.last_comment.take().is_some() => {}
            Token::Score(..) => self.game.findings.add(Kind::EmptyGame, span.clone()),
            Token::OpenComment(text) => {
                self.game.findings.add(Kind::OpenComment, span.start..span.start + 1);
                self.push(Element::Comment, self.span_of(text));
            }
            _ => self.take_remark(span.clone(), token),
        }
        self.game.span.end = span.end;
    }

    /// Takes the rest of the line after a bare FEN as a remark, unless it holds moves.
    pub(super) fn read_rest_of_line(&mut self) {
        if let Some((span, Token::Stray)) = self.aside_at(self.at)
            && !self.text[self.at..span.start].contains('\n')
        {
            self.take_aside(span, Token::Stray);
        }
    }
}

/// Whether a move, or something that may stand before one, follows a move number.
fn leads_to_move(rest: &str) -> bool {
    let rest = rest.trim_start();
    !rest.is_empty()
        && matches!(token(rest).1, Token::Move(..) | Token::Skip(_) | Token::Comment(_))
}

fn is_clock_time(written: super::Written, text: &str) -> bool {
    written.from.number().is_some() && text.contains(':')
}

/// The length of stray words, which run to the end of their line or to the start of a game. A
/// title may hold numbers that look like moves.
fn words_length(input: &str) -> usize {
    let mut previous = ' ';
    for (at, c) in input.char_indices() {
        let ends = match c {
            '\n' | '{' => true,
            '[' => starts_with_tag(&input[at..]),
            '0' | '1' => !previous.is_ascii_digit() && starts_game(&input[at..]),
            _ => false,
        };
        if ends && at > 0 {
            return input[..at].trim_end().len().max(input.ceil_char_boundary(1));
        }
        previous = c;
    }
    input.trim_end().len().max(input.ceil_char_boundary(1))
}
