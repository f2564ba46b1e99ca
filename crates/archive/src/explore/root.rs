//! The position to explore, in each variant in which it exists.

use damier_rules::{FenError, GameType, Position, Side};

/// Why there is no position to explore.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum RootError {
    #[error("bad --fen {fen:?}: {cause}")]
    Fen { fen: String, cause: FenError },
    #[error("{name} in --moves cannot be played ({variant}): {cause}")]
    Move { name: String, variant: GameType, cause: String },
}

impl RootError {
    /// The message, for a position that comes from elsewhere than `--fen` and `--moves`.
    pub(crate) fn without_flags(&self) -> String {
        match self {
            RootError::Fen { fen, cause } => format!("bad FEN {fen:?}: {cause}"),
            RootError::Move { name, variant, cause } => {
                format!("{name} cannot be played ({variant}): {cause}")
            }
        }
    }
}

/// The moves in a line as people type it, without their numbers.
pub fn move_names(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter_map(|word| word.rsplit('.').next()).filter(|name| !name.is_empty())
}

pub struct Roots {
    positions: [Option<Position>; GameType::ALL.len()],
    depth: u8,
}

impl Roots {
    /// Fails if the position exists in no variant, or not in the given one.
    pub fn new(
        fen: Option<&str>,
        moves: &str,
        given: Option<GameType>,
        depth: u8,
    ) -> Result<Roots, RootError> {
        let tried: Vec<_> = GameType::ALL.iter().map(|&rules| reach(rules, fen, moves)).collect();
        let positions = std::array::from_fn(|index| tried[index].as_ref().ok().copied());
        let roots = Roots { positions, depth };
        let is_needed = |&(variant, _): &(GameType, _)| match given {
            Some(given) => given == variant,
            None => roots.positions.iter().all(Option::is_none),
        };
        let errors =
            GameType::ALL.iter().copied().zip(tried).filter(is_needed).filter_map(|(_, r)| r.err());
        match errors.min_by_key(|&(plies, _)| std::cmp::Reverse(plies)) {
            Some((_, error)) => Err(error),
            None => Ok(roots),
        }
    }

    pub fn of(&self, variant: GameType) -> Option<Position> {
        self.positions[variant.index()]
    }

    /// Whether the tree could show the moves of a position. Games may reach one below the root
    /// without passing through it, so this goes by the pieces: each move fills one new square.
    /// That lets through most endings too.
    #[inline]
    pub fn is_near(&self, root: &Position, position: &Position) -> bool {
        if self.depth == 1 {
            return position.repeats(root);
        }
        Side::BOTH.into_iter().all(|side| {
            let moves = (self.depth - u8::from(side != root.turn())) / 2;
            let (now, then) = (position.pieces(side), root.pieces(side));
            (now - then).len() <= u32::from(moves) && now.len() <= then.len()
        })
    }
}

/// The position, or how many moves could be played and why no more.
pub fn reach(
    variant: GameType,
    fen: Option<&str>,
    moves: &str,
) -> Result<Position, (usize, RootError)> {
    let start = fen.map_or(Ok(variant.start()), |fen| {
        variant.parse_fen(fen).map_err(|cause| RootError::Fen { fen: fen.into(), cause })
    });
    let mut position = start.map_err(|error| (0, error))?;
    for (plies, text) in (1..).zip(move_names(moves)) {
        let played = position.parse_move(text).map_err(|cause| {
            (plies, RootError::Move { name: text.into(), variant, cause: cause.to_string() })
        });
        position = position.play(played?);
    }
    Ok(position)
}
