//! Moves as they are written.

use std::ops::Range;

use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag, take_while, take_while_m_n},
    character::complete::{anychar, char, multispace0, one_of, satisfy},
    combinator::{map_opt, not, opt, peek, value},
    sequence::terminated,
};

use super::{Parsed, plain::plain_route};

/// A written square, which means nothing until a variant is chosen: a number below 100, a file and
/// a rank, or in short notation a file alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Code(pub u8);

impl Code {
    /// A square that no board has.
    pub const NOWHERE: Code = Code(0);

    pub const fn lettered(file: u8, rank: u8) -> Code {
        Code(100 + 10 * file + rank)
    }

    pub fn number(self) -> Option<u8> {
        (self.0 < 100).then_some(self.0)
    }

    /// Both from 0.
    pub fn file_and_rank(self) -> Option<(u8, u8)> {
        (100..200).contains(&self.0).then(|| (self.0 / 10 - 10, self.0 % 10))
    }

    pub fn file_alone(self) -> Option<u8> {
        self.0.checked_sub(200)
    }
}

/// The ends of a written move. The few moves with more squares are parsed again for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Written {
    pub from: Code,
    pub to: Code,
    /// Whether the sign is that of a capture. `a3b4` and `gf4` have no sign.
    pub captures: Option<bool>,
    pub has_stops: bool,
    /// The move number before it, or 0.
    pub number: u16,
}

/// All the squares of a written move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Codes {
    codes: [Code; Codes::MOST],
    length: u8,
}

impl Codes {
    /// The ends and then the victims of the longest capture that a board has room for.
    pub const MOST: usize = 31;

    pub fn push(&mut self, code: Code) {
        match self.codes.get_mut(usize::from(self.length)) {
            Some(free) => (*free, self.length) = (code, self.length + 1),
            None => self.codes[Codes::MOST - 1] = Code::NOWHERE,
        }
    }
}

impl std::ops::Deref for Codes {
    type Target = [Code];

    fn deref(&self) -> &[Code] {
        &self.codes[..usize::from(self.length)]
    }
}

impl std::ops::DerefMut for Codes {
    fn deref_mut(&mut self) -> &mut [Code] {
        &mut self.codes[..usize::from(self.length)]
    }
}

/// The squares of the move that has this span of a text.
pub(crate) fn codes_of(text: &str, span: Range<usize>, written: Written) -> Codes {
    let mut codes = Codes::default();
    if !written.has_stops {
        codes.push(written.from);
        codes.push(written.to);
    } else if plain_route(&text.as_bytes()[span.start..], &mut codes, 0).map(|(_, length)| length)
        != Some(span.len())
    {
        codes = Codes::default();
        _ = squares(&text[span], &mut codes);
    }
    codes
}

/// A move, and whether the reading grammar allows it so.
pub(super) fn written_move(input: &str) -> Parsed<'_, (Written, bool)> {
    let mut codes = Codes::default();
    let (rest, captures) = squares(input, &mut codes)?;
    let (from, to, has_stops) = (codes[0], codes[codes.len() - 1], codes.len() > 2);
    let text = &input.as_bytes()[..input.len() - rest.len()];
    let is_allowed = |byte: &u8| match byte {
        b'-' => !has_stops,
        b'0'..=b'9' | b'a'..=b'h' | b'x' | b':' => true,
        _ => byte.is_ascii_whitespace(),
    };
    let is_square = |code: &Code| match code.file_and_rank() {
        Some((_, rank)) => rank < 8,
        None => (1..100).contains(&code.0),
    };
    let is_strict = text.iter().all(is_allowed) && codes.iter().all(is_square);
    Ok((rest, (Written { from, to, captures, has_stops, number: 0 }, is_strict)))
}

/// Collects two or more squares, and says which sign joins them.
fn squares<'a>(input: &'a str, codes: &mut Codes) -> Parsed<'a, Option<bool>> {
    let Ok((mut rest, from)) = square(input) else { return short_move(input, codes) };
    codes.push(from);
    if let (None, Ok((rest, to))) = (from.number(), lettered(rest)) {
        codes.push(to);
        return Ok((rest, None));
    }
    let mut captures = None;
    // One square too many spoils the move. Reading on could take the rest of the file each time.
    for _ in 0..Codes::MOST {
        let Ok((after, (is_capture, to))) = next_square(rest, captures.is_none()) else { break };
        captures = Some(is_capture || captures == Some(true));
        codes.push(to);
        rest = after;
    }
    captures.map(|_| (rest, captures)).ok_or(nom::Err::Error(()))
}

fn next_square(input: &str, is_second: bool) -> Parsed<'_, (bool, Code)> {
    let gap = || take_while(|c: char| c.is_whitespace());
    let (rest, (before, captures, after, to)) = (gap(), sign, gap(), square).parse(input)?;
    let is_spaced = !before.is_empty() || !after.is_empty();
    // A lone dash may stand for a result or a missing move, before the next move or its number.
    let is_lone_dash = is_spaced && !captures && !is_second;
    let is_number = is_spaced && to.number().is_some() && rest.starts_with('.');
    if is_lone_dash || is_number { Err(nom::Err::Error(())) } else { Ok((rest, (captures, to))) }
}

/// `gf4`, or with a sign `g:e5`.
fn short_move<'a>(input: &'a str, codes: &mut Codes) -> Parsed<'a, Option<bool>> {
    let to = terminated(lettered, not(satisfy(char::is_alphanumeric)));
    let (rest, (file, captures, to)) = (file, opt(sign), to).parse(input)?;
    codes.push(Code(200 + file));
    codes.push(to);
    Ok((rest, captures))
}

/// True for the sign of a capture.
fn sign(input: &str) -> Parsed<'_, bool> {
    let cross = alt((value((), one_of("x:X×хХ")), value((), tag("&times;"))));
    alt((value(true, cross), value(false, dash))).parse(input)
}

pub(super) fn dash(input: &str) -> Parsed<'_, ()> {
    let entity = alt((tag("&ndash;"), tag("&mdash;"), tag("&minus;")));
    alt((value((), one_of("-–—−‐‑‒")), value((), entity))).parse(input)
}

fn square(input: &str) -> Parsed<'_, Code> {
    alt((numbered, lettered)).parse(input)
}

/// A third digit is taken for a slip of the pen, and more for a move number that follows without a
/// space, so that the move is reported and not skipped.
fn numbered(input: &str) -> Parsed<'_, Code> {
    let code = |digits: &str| match digits.parse() {
        Ok(number @ 0..100) => Code(number),
        _ => Code::NOWHERE,
    };
    let glued = terminated(digits(5), peek((char('.'), multispace0, digits(2), sign)));
    alt((digits(3), glued)).map(code).parse(input)
}

fn lettered(input: &str) -> Parsed<'_, Code> {
    let rank = alt((value(9, tag("10")), one_of("123456789").map(|digit| digit as u8 - b'1')));
    (file, rank).map(|(file, rank)| Code::lettered(file, rank)).parse(input)
}

/// Russian typists often use the Cyrillic letters that look like a, c and e.
fn file(input: &str) -> Parsed<'_, u8> {
    let index = |c: char| match c.to_ascii_lowercase() {
        letter @ 'a'..='j' => Some(letter as u8 - b'a'),
        'а' => Some(0),
        'с' => Some(2),
        'е' => Some(4),
        _ => None,
    };
    map_opt(anychar, index).parse(input)
}

/// A whole run of at most `most` digits.
pub(super) fn digits<'a>(most: usize) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    let is_digit = |c: char| c.is_ascii_digit();
    terminated(take_while_m_n(1, most, is_digit), not(satisfy(is_digit)))
}
