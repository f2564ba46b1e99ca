//! The position to explore, in each variant in which it exists.

use anyhow::{Context, Error, Result};
use damier_rules::{Position, Side, Variant};

use crate::commands::flags;

pub struct Roots {
    positions: [Option<Position>; Variant::ALL.len()],
    depth: u8,
}

impl Roots {
    /// Fails if the position exists in no variant, or not in the given one.
    pub fn new(fen: Option<&str>, moves: &str, given: Option<Variant>, depth: u8) -> Result<Roots> {
        let tried = Variant::ALL.map(|variant| reach(variant, fen, moves));
        let positions = std::array::from_fn(|index| tried[index].as_ref().ok().copied());
        let roots = Roots { positions, depth };
        let is_needed = |&(variant, _): &(Variant, _)| match given {
            Some(given) => given == variant,
            None => roots.positions.iter().all(Option::is_none),
        };
        let errors =
            Variant::ALL.into_iter().zip(tried).filter(is_needed).filter_map(|(_, r)| r.err());
        match errors.min_by_key(|&(plies, _)| std::cmp::Reverse(plies)) {
            Some((_, error)) => Err(error),
            None => Ok(roots),
        }
    }

    pub fn of(&self, variant: Variant) -> Option<Position> {
        self.positions[variant as usize]
    }

    /// Whether the tree could show the moves of a position. Games may reach one below the root
    /// without passing through it, so this goes by the pieces: each move fills one new square.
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
fn reach(variant: Variant, fen: Option<&str>, moves: &str) -> Result<Position, (usize, Error)> {
    let start = fen.map_or(Ok(Position::start(variant)), |fen| {
        Position::from_fen(variant, fen).with_context(|| format!("bad --fen {fen:?}"))
    });
    let mut position = start.map_err(|error| (0, error))?;
    for (plies, text) in (1..).zip(flags::move_names(moves)) {
        let context = || format!("{text} in --moves cannot be played ({variant})");
        let played = position.parse_move(text).with_context(context);
        position = position.play(played.map_err(|error| (plies, error))?);
    }
    Ok(position)
}
