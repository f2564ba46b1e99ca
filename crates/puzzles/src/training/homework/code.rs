//! The text that holds a result: `DAMIER1-`, then Base64, then `-END`.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use super::{Homework, HomeworkAttempt, ticket::Ticket};
use crate::Puzzle;

const START: &str = "DAMIER";
const VERSION: &str = "1";
const END: &str = "END";
/// Hundreds of times what a sheet needs.
const LONGEST_CODE: usize = 1 << 20;
const LONGEST_NAME: usize = 200;

/// Why a code holds no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum CodeError {
    #[error("the code is cut short: it must end in -{END}")]
    CutShort,
    #[error("the code is damaged; ask for it again")]
    Damaged,
    #[error("the code is longer than 1 MiB")]
    TooLong,
    #[error("the code names no pupil, or one of more than {LONGEST_NAME} letters")]
    BadName,
    #[error("the code is of version {0}, and this release reads {VERSION}; upgrade damier")]
    Later(String),
}

/// A code that was skipped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BadCode {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub cause: CodeError,
}

impl Homework {
    /// The bytes that stand for a puzzle in a code. The page puts the rest around them.
    pub fn ticket(puzzle: &Puzzle) -> Vec<u8> {
        postcard::to_allocvec(&Ticket::of(puzzle)).expect("plain data can be written to memory")
    }

    /// Every code in a text, such as a saved chat. Lines may be broken and quoted within a code.
    pub fn find_all(text: &str) -> impl Iterator<Item = Result<Homework, BadCode>> {
        let (mut line, mut counted) = (1, 0);
        text.match_indices(START).filter_map(move |(start, _)| {
            let rest = &text[start + START.len()..];
            let digits = rest.bytes().take(4).take_while(u8::is_ascii_digit).count();
            let body = rest[digits..].strip_prefix('-').filter(|_| digits > 0)?;
            line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
            let read = match &rest[..digits] {
                VERSION => decode(body),
                other => Err(CodeError::Later(other.to_owned())),
            };
            Some(read.map_err(|cause| BadCode { line, cause }))
        })
    }
}

fn is_of_code(letter: &char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '+' | '/')
}

/// The text is what follows the version.
fn decode(text: &str) -> Result<Homework, CodeError> {
    let (body, rest) = text.split_once('-').ok_or(CodeError::CutShort)?;
    if !rest.chars().take(40).filter(is_of_code).take(END.len()).eq(END.chars()) {
        return Err(CodeError::CutShort);
    } else if body.len() > LONGEST_CODE {
        return Err(CodeError::TooLong);
    }
    let bytes = STANDARD_NO_PAD.decode(body.chars().filter(is_of_code).collect::<String>());
    let homework = bytes.ok().as_deref().and_then(unpack).ok_or(CodeError::Damaged)?;
    let is_named = (1..=LONGEST_NAME).contains(&homework.pupil.chars().count());
    is_named.then_some(homework).ok_or(CodeError::BadName)
}

fn unpack(bytes: &[u8]) -> Option<Homework> {
    let (data, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(data).to_le_bytes() != *checksum && !cfg!(fuzzing) {
        return None;
    }
    let (pupil, sheet, tried): (String, String, Vec<(Ticket, Vec<HomeworkAttempt>)>) =
        postcard::from_bytes(data).ok()?;
    let puzzles = tried.into_iter().map(|(ticket, attempts)| Some((ticket.puzzle()?, attempts)));
    let pupil = pupil.split_whitespace().collect::<Vec<_>>().join(" ");
    Some(Homework { pupil, sheet, puzzles: puzzles.collect::<Option<_>>()? })
}
