//! Sequences: moves with wildcards, in order, with or without gaps.

use damier_rules::{Move, Square, Variant};

/// Why a text is no sequence on a board.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum SequenceError {
    #[error("it has no moves")]
    Empty,
    #[error("{0:?} is not a move such as 32-28, *x19 or *, or ... for a gap")]
    Move(String),
    #[error("{0:?} is not a square of the board")]
    Square(String),
}

/// Runs of plies, with any number of plies between one run and the next.
#[derive(Clone, Debug)]
pub struct Sequence(Vec<Vec<Wanted>>);

/// What is absent may be anything.
#[derive(Clone, Copy, Debug, Default)]
struct Wanted {
    ends: [Option<Square>; 2],
    is_capture: Option<bool>,
}

impl Sequence {
    /// Reads `1. 32-28 * ... *x19`.
    pub fn parse(variant: Variant, text: &str) -> Result<Sequence, SequenceError> {
        let (text, mut runs) = (text.to_lowercase().replace('…', "..."), vec![Vec::new()]);
        for word in text.split(|c: char| c.is_whitespace() || c == ',') {
            let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
            let is_numbered = after_digits.len() < word.len() && after_digits.starts_with('.');
            let word = if is_numbered { after_digits.trim_start_matches('.') } else { word };
            for (index, name) in word.split("..").enumerate() {
                runs.extend((index > 0).then(Vec::new));
                let name = name.trim_matches('.');
                if let Some(run) = runs.last_mut().filter(|_| !name.is_empty()) {
                    run.push(Wanted::parse(variant, name)?);
                }
            }
        }
        runs.retain(|run| !run.is_empty());
        if runs.is_empty() { Err(SequenceError::Empty) } else { Ok(Sequence(runs)) }
    }

    /// The same moves by the other colour.
    pub fn flipped(&self, variant: Variant) -> Sequence {
        let turn = |end: Option<Square>| end.map(|square| variant.board().turn_square(square));
        let flip = |wanted: &Wanted| Wanted { ends: wanted.ends.map(turn), ..*wanted };
        Sequence(self.0.iter().map(|run| run.iter().map(flip).collect()).collect())
    }

    /// The plies before its first move, where it first occurs.
    pub fn find(&self, moves: &[Move]) -> Option<usize> {
        let (mut first, mut passed) = (None, 0);
        for run in &self.0 {
            let fits = |played: &[Move]| run.iter().zip(played).all(|(wanted, it)| wanted.fits(it));
            let start = passed + moves[passed..].windows(run.len()).position(fits)?;
            (first, passed) = (first.or(Some(start)), start + run.len());
        }
        first
    }
}

impl Wanted {
    fn parse(variant: Variant, name: &str) -> Result<Wanted, SequenceError> {
        const CAPTURE_SIGNS: [char; 3] = ['x', ':', '×'];
        let square = |text: &str| match text {
            "*" | "?" => Ok(None),
            _ => variant
                .parse_square(text)
                .map(Some)
                .ok_or_else(|| SequenceError::Square(text.into())),
        };
        let stops: Vec<_> =
            name.split(|c| CAPTURE_SIGNS.contains(&c) || c == '-' || c == '–').collect();
        let ends = match stops[..] {
            ["*" | "?"] => return Ok(Wanted::default()),
            [from, ref between @ .., to] => {
                between.iter().try_for_each(|stop| square(stop).map(drop))?;
                [square(from)?, square(to)?]
            }
            _ => return Err(SequenceError::Move(name.into())),
        };
        // Many people write every move with a dash, and both ends say enough.
        let is_capture = name.contains(CAPTURE_SIGNS);
        Ok(Wanted { ends, is_capture: (is_capture || ends.contains(&None)).then_some(is_capture) })
    }

    #[inline]
    fn fits(&self, played: &Move) -> bool {
        self.ends[0].is_none_or(|from| from == played.from)
            && self.ends[1].is_none_or(|to| to == played.to)
            && self.is_capture.is_none_or(|it| it == played.is_capture())
    }
}
