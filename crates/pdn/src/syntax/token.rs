//! The tokens of PDN, and those that real files add.

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag, take_till, take_while, take_while_m_n, take_while1},
    character::complete::{char, multispace0, one_of, satisfy, space0, u32},
    combinator::{consumed, eof, not, opt, peek, recognize, value, verify},
    sequence::{delimited, preceded, terminated},
};

use super::{
    Parsed, Written,
    tag::{TagToken, bare_fen, damaged_tag, starts_with_tag, strict_tag},
    written::{dash, digits, written_move},
};
use crate::result::Score;

/// The flags say whether the reading grammar allows the token as it is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    Tag(TagToken<'a>),
    Number(u16, bool),
    Move(Written, bool),
    /// `...`, or a dash, in place of a move.
    Skip(bool),
    Score(Score, bool),
    Strength,
    Nag(u32),
    Comment(&'a str),
    OpenComment(&'a str),
    LineComment(&'a str),
    Open,
    Close,
    Setup(&'a str),
    Space,
    Stray,
}

/// The token at the start of text that is neither empty nor starts with plain space, and the rest.
pub(super) fn token(input: &str) -> (&str, Token<'_>) {
    let parsed = match input.as_bytes().first() {
        Some(b'[') => alt((strict_tag, damaged_tag)).map(Token::Tag).parse(input),
        Some(b'{') => Ok(comment(&input[1..])),
        Some(b'%') => take_till(|c| c == '\n').map(Token::LineComment).parse(&input[1..]),
        Some(b'$') => u32.map(Token::Nag).parse(&input[1..]),
        Some(b'(') => alt((strength, value(Token::Open, char('(')))).parse(input),
        Some(b')') => Ok((&input[1..], Token::Close)),
        Some(b'*') => Ok((&input[1..], Token::Score(Score::Open, true))),
        Some(b'/') => setup(input),
        Some(b'0'..=b'9') => {
            alt((separator, number, a_move, undotted_number, listed_number)).parse(input)
        }
        _ => {
            let tags = alt((bare_fen, damaged_tag)).map(Token::Tag);
            alt((a_move, space, separator, skip, tags, strength)).parse(input)
        }
    };
    parsed.unwrap_or_else(|_| (after_stray(input), Token::Stray))
}

fn a_move(input: &str) -> Parsed<'_, Token<'_>> {
    written_move.map(|(written, is_strict)| Token::Move(written, is_strict)).parse(input)
}

/// A comment ends at the first `}`. One that meets a line that starts with a tag was left open.
fn comment(inside: &str) -> (&str, Token<'_>) {
    let open = |text: &str| {
        let (text, rest) = inside.split_at(text.trim_ascii_end().len());
        (rest, Token::OpenComment(text))
    };
    for at in memchr::memchr2_iter(b'}', b'\n', inside.as_bytes()) {
        if inside.as_bytes()[at] == b'}' {
            return (&inside[at + 1..], Token::Comment(&inside[..at]));
        }
        if starts_with_tag(&inside[at + 1..]) {
            return open(&inside[..at]);
        }
    }
    open(inside)
}

fn strength(input: &str) -> Parsed<'_, Token<'_>> {
    let marks = || take_while1(|c| c == '!' || c == '?');
    value(Token::Strength, alt((marks(), delimited(char('('), marks(), char(')'))))).parse(input)
}

fn setup(input: &str) -> Parsed<'_, Token<'_>> {
    let fen = take_while_m_n(0, 1024, |c| !matches!(c, '"' | '/' | '['));
    let inside = delimited((opt(tag("FEN")), space0, opt(char('"'))), fen, opt(char('"')));
    let slashed = delimited((char('/'), space0), consumed(inside), (space0, char('/')));
    let is_setup = |(all, fen): &(&str, &str)| all.starts_with("FEN") || bare_fen(fen).is_ok();
    verify(slashed, is_setup).map(|(_, fen)| Token::Setup(fen)).parse(input)
}

fn space(input: &str) -> Parsed<'_, Token<'_>> {
    let is_space = |c: char| c.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(c);
    let escaped = alt((tag("\\r"), tag("\\n"), tag("\\t"), tag("&nbsp;")));
    value(Token::Space, alt((recognize(satisfy(is_space)), escaped))).parse(input)
}

fn skip(input: &str) -> Parsed<'_, Token<'_>> {
    let loose = alt((value((), tag("..")), value((), char('…')), dash));
    alt((value(Token::Skip(true), tag("...")), value(Token::Skip(false), loose))).parse(input)
}

fn number(input: &str) -> Parsed<'_, Token<'_>> {
    let dots = take_while1(|c| c == '.' || c == '…');
    let token = |(digits, dots): (&str, &str)| {
        Token::Number(digits.parse().unwrap_or(u16::MAX), matches!(dots, "." | "..." | "...."))
    };
    (digits(9), dots).map(token).parse(input)
}

/// `12 32-28`, as tables in books have it.
fn undotted_number(input: &str) -> Parsed<'_, Token<'_>> {
    let then_move = peek((take_while1(|c| c == ' ' || c == '\t'), written_move));
    let token = |digits: &str| Token::Number(digits.parse().unwrap_or(0), false);
    terminated(digits(3), then_move).map(token).parse(input)
}

/// `12) 32-28`, as in a list.
fn listed_number(input: &str) -> Parsed<'_, Token<'_>> {
    let then_move = peek((multispace0, alt((a_move, skip))));
    let token = |digits: &str| Token::Number(digits.parse().unwrap_or(0), false);
    terminated(digits(3), (char(')'), then_move)).map(token).parse(input)
}

/// Whether the first move of a game starts here, with its number.
pub(super) fn starts_game(input: &str) -> bool {
    let gap = take_while(|c: char| c.is_whitespace() || c == '.');
    (opt(char('0')), tag("1."), gap, written_move).parse(input).is_ok()
}

/// A standard result in any spelling. `1-1` is one and `1-18` is not, but `0-001.33-29` is a result
/// with the next game glued to it.
fn separator(input: &str) -> Parsed<'_, Token<'_>> {
    let (rest, (text, score)) = consumed(standard_score).parse(input)?;
    let goes_on = matches!(rest.as_bytes(), [b'0'..=b'9', ..] | [b':' | b'x', b'0'..=b'9', ..]);
    if goes_on && !starts_game(rest) {
        return Err(nom::Err::Error(()));
    }
    let is_strict = matches!(text, "1-0" | "0-1" | "1/2-1/2" | "2-0" | "0-2" | "1-1" | "0-0");
    Ok((rest, Token::Score(score, is_strict)))
}

fn between_scores(input: &str) -> Parsed<'_, ()> {
    let gap = || take_while(|c| matches!(c, ' ' | '\t' | '\u{a0}'));
    delimited(gap(), alt((dash, value((), char(':')))), gap()).parse(input)
}

fn standard_score(input: &str) -> Parsed<'_, Score> {
    // Every game has two results, so the usual spellings are tried first.
    match input.as_bytes() {
        [b'1', b'/', b'2', b'-', b'1', b'/', b'2', ..] => Ok((&input[7..], Score::Level)),
        &[first @ b'0'..=b'2', b'-', second @ b'0'..=b'2', ..] if first + second <= 2 * b'1' => {
            Ok((&input[3..], Score::of(first - b'0', second - b'0')))
        }
        _ => spelled_score(input),
    }
}

fn spelled_score(input: &str) -> Parsed<'_, Score> {
    let half = || alt((tag("1/2"), tag("½"), tag("&frac12;"), tag("0.5"), tag("0,5")));
    let points = || one_of("012").map(|digit| digit as u8 - b'0');
    let whole = (points(), preceded(between_scores, points()));
    alt((
        value(Score::Level, (half(), between_scores, half())),
        verify(whole, |(first, second)| first + second <= 2).map(|(a, b)| Score::of(a, b)),
    ))
    .parse(input)
}

/// The score in a Result tag, and whether it is a standard one.
pub(crate) fn score_of_tag(text: &str) -> Option<(Score, bool)> {
    let points = || digits(2).map(|digits| digits.parse().unwrap_or(0));
    let any = (points(), preceded(between_scores, points())).map(|(a, b)| Score::of(a, b));
    let open = value(Score::Open, alt((value((), one_of("*?")), dash)));
    let level = value(Score::Level, alt((tag("1/2"), tag("½"), tag("="))));
    let standard = alt((terminated(standard_score, eof), terminated(alt((open, level)), eof)));
    let unusual = alt((terminated(standard_score, not(digits(9))), any));
    let mut either =
        alt((standard.map(|score| (score, true)), unusual.map(|score| (score, false))));
    either.parse(text).ok().map(|(_, score)| score)
}

/// Skips a word that is no token. It ends at a space, a bracket, or a move or result glued to it.
fn after_stray(input: &str) -> &str {
    for (at, c) in input.char_indices().skip(1) {
        let (word, rest) = input.split_at(at);
        let is_in_number = || {
            matches!(
                word.as_bytes(),
                [.., b'0'..=b'9'] | [.., b'0'..=b'9', b'x' | b'-' | b':' | b'/' | b'.']
            )
        };
        let is_glued =
            || token_inside_word(rest).is_some_and(|is_clear| is_clear || !is_in_number());
        if c.is_whitespace() || "{}()[%\\".contains(c) || is_glued() {
            return rest;
        }
    }
    &input[input.len()..]
}

/// Whether a move, number or result starts here: true if that is clear even after a digit.
fn token_inside_word(rest: &str) -> Option<bool> {
    let near = &rest[..rest.floor_char_boundary(32)];
    match near.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8', b'-' | b'x' | b':', b'a'..=b'h', b'1'..=b'8', ..] => Some(true),
        [b'0'..=b'9', ..] => {
            let numbered = value(Token::Stray, (number, space0, a_move));
            alt((separator, numbered, a_move)).parse(near).ok().map(|_| false)
        }
        _ => None,
    }
}

/// Whether a word is a move of chess: `e4`, `Nf3`, `Qxd8+`, `O-O`.
pub(crate) fn is_chess_move(word: &str) -> bool {
    let bare = word.trim_end_matches(['+', '#', '!', '?']);
    let is_piece_move = bare.starts_with(['K', 'Q', 'R', 'B', 'N']) && bare.len() <= 5;
    bare.starts_with("O-O")
        || matches!(bare.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'])
            && (bare.len() == 2 || is_piece_move)
}
