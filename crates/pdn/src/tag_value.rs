//! The text of a tag's value.

use std::borrow::Cow;

/// The HTML names of the characters from U+00C0 on.
const LATIN_ENTITIES: &str = "Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute \
    Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash \
    Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml \
    divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// Whether a value says nothing: empty, `?` or `-`.
pub(crate) fn is_placeholder(value: &str) -> bool {
    value == "-" || value.bytes().all(|byte| byte == b'?')
}

/// A value without escapes, HTML entities, line breaks, no-break spaces or spaces around it.
#[inline]
pub(crate) fn clean(value: &str) -> Cow<'_, str> {
    // A no-break space is C2 A0 in UTF-8.
    let is_special = |found, byte| found | (byte < b' ') | matches!(byte, b'\\' | b'&' | 0xa0);
    if !value.bytes().fold(false, is_special) {
        return value.trim().into();
    }
    let mut unescaped = String::with_capacity(value.len());
    let mut characters = value.chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '\\' => unescaped.push(characters.next_if(|c| matches!(c, '"' | '\\')).unwrap_or(c)),
            '\r' => {}
            '\n' | '\t' => unescaped.push(' '),
            _ => unescaped.push(c),
        }
    }
    without_entities(&unescaped).trim().replace('\u{a0}', " ").into()
}

pub(crate) fn without_entities(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once('&') else { return text.into() };
    let mut plain = first.to_owned();
    for part in rest.split('&') {
        // Text that passed through several web pages has been escaped as often.
        let part = part.trim_start_matches("amp;");
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((c, rest)) => plain.extend([c].into_iter().chain(rest.chars())),
            None => plain.extend(["&", part]),
        }
    }
    plain.into()
}

fn entity(name: &str) -> Option<char> {
    let code = match name {
        "quot" => return Some('"'),
        "apos" => return Some('\''),
        "lt" => return Some('<'),
        "gt" => return Some('>'),
        "nbsp" => return Some(' '),
        "deg" => return Some('°'),
        "frac12" => return Some('½'),
        "ndash" => return Some('–'),
        "mdash" => return Some('—'),
        "laquo" => return Some('«'),
        "raquo" => return Some('»'),
        "rsquo" => return Some('’'),
        _ if name.starts_with("#x") || name.starts_with("#X") => {
            u32::from_str_radix(&name[2..], 16).ok()?
        }
        _ if name.starts_with('#') => name[1..].parse().ok()?,
        _ => 0xc0 + LATIN_ENTITIES.split(' ').position(|known| known == name)? as u32,
    };
    char::from_u32(code).filter(|c| !c.is_control())
}
