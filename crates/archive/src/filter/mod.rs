//! Choosing games by their tags, results and positions.

mod opening;
mod pattern;
mod sequence;
mod shard;
mod tag;

use std::{fmt, sync::Arc};

use damier_pdn::{Date, Game, GameResult, Line, Record, Tags};
use damier_rules::{GameType, Material, Position, Variant};

use crate::{Name, OpeningNames};
use opening::Openings;
pub use pattern::{Pattern, PatternError};
use sequence::Sequence;
pub use sequence::SequenceError;
pub use shard::Shard;
pub use tag::TagFilter;

/// A search of a main line that another library does. It gives the plies before what it finds.
#[derive(Clone)]
pub struct Finder(pub Arc<Find>);

type Find = dyn Fn(&Line) -> Option<usize> + Send + Sync;

impl fmt::Debug for Finder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Finder")
    }
}

/// What a game must satisfy: all that is given. Of several names, any one will do.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FilterOptions {
    /// Who plays, with either colour.
    pub players: Vec<Name>,
    /// Who has White.
    pub white: Vec<Name>,
    /// Who has Black.
    pub black: Vec<Name>,
    /// The event.
    pub events: Vec<Name>,
    /// The earliest date. A date that is known only in part passes if it could.
    pub since: Option<Date>,
    /// The latest date.
    pub until: Option<Date>,
    /// How the game ended.
    pub result: Option<GameResult>,
    /// The least length of the main line.
    pub min_plies: Option<usize>,
    /// The greatest length of the main line.
    pub max_plies: Option<usize>,
    /// The FEN of a position in the main line. `?` as the side to move allows either.
    pub position: Option<String>,
    /// A [`Pattern`] that the same position matches.
    pub pattern: Option<String>,
    /// The material of that position.
    pub material: Option<Material>,
    /// The fewest pieces that one move must take.
    pub capture: Option<u32>,
    /// Moves of the main line, such as `32-28 * ... *x19`.
    pub sequence: Option<String>,
    /// What else must be found in the main line.
    pub finder: Option<Finder>,
    /// Openings, by name or by their moves.
    pub openings: Vec<String>,
    /// The names that openings have.
    pub opening_names: OpeningNames,
    /// Any tags.
    pub tags: Vec<TagFilter>,
    /// The rules.
    pub variants: Vec<GameType>,
    /// Whether that position, and the sequence, may have the colours exchanged.
    pub either_colour: bool,
    /// A share of the games.
    pub shard: Option<Shard>,
}

/// Why no game could pass a filter.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum FilterError {
    #[error("--since {since} is after --until {until}")]
    Dates { since: Date, until: Date },
    #[error("--min-plies {least} is more than --max-plies {most}")]
    Plies { least: usize, most: usize },
    #[error("bad --position {text:?}: {cause}")]
    Position { text: String, cause: PatternError },
    #[error("bad --pattern {text:?}: {cause}")]
    Pattern { text: String, cause: PatternError },
    #[error("bad --sequence {text:?}: {cause}")]
    Sequence { text: String, cause: SequenceError },
    #[error("bad --opening {text:?}: {cause}")]
    Opening { text: String, cause: String },
}

/// [`FilterOptions`], checked and ready. The default lets every game pass.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    options: FilterOptions,
    /// Per variant. No game can pass where the squares are not its own.
    on_boards: [Option<OnBoard>; Variant::ALL.len()],
    openings: Openings,
}

/// What names squares.
#[derive(Clone, Debug)]
struct OnBoard {
    /// All of them must match one position.
    patterns: Vec<Pattern>,
    /// Any of them must be played.
    sequences: Vec<Sequence>,
}

pub(crate) enum Verdict {
    /// With the plies before the first position or move that matches, if one was asked for.
    In(Option<usize>),
    Out,
    /// The filter needs the moves of a game that cannot be replayed.
    Unsound,
}

impl FilterOptions {
    /// Whether every game passes.
    pub fn is_empty(&self) -> bool {
        [&self.players, &self.white, &self.black, &self.events].iter().all(|names| names.is_empty())
            && self.since.or(self.until).is_none()
            && !self.needs_moves()
            && self.result.is_none()
            && self.shard.is_none()
            && self.tags.is_empty()
            && self.variants.is_empty()
    }

    fn on_board(&self, variant: Variant) -> Result<OnBoard, FilterError> {
        let position = self.position.iter().map(|text| {
            Pattern::of_fen(variant, text)
                .map_err(|cause| FilterError::Position { text: text.clone(), cause })
        });
        let pattern = self.pattern.iter().map(|text| {
            Pattern::parse(variant, text)
                .map_err(|cause| FilterError::Pattern { text: text.clone(), cause })
        });
        let mut sequences = Vec::new();
        if let Some(text) = &self.sequence {
            let sequence = Sequence::parse(variant, text)
                .map_err(|cause| FilterError::Sequence { text: text.clone(), cause })?;
            sequences.extend(self.either_colour.then(|| sequence.flipped(variant)));
            sequences.push(sequence);
        }
        Ok(OnBoard { patterns: position.chain(pattern).collect::<Result<_, _>>()?, sequences })
    }

    fn asks_for_position(&self) -> bool {
        self.position.is_some() || self.pattern.is_some() || self.material.is_some()
    }

    fn asks_for_ply(&self) -> bool {
        self.asks_for_position()
            || self.sequence.is_some()
            || self.capture.is_some()
            || self.finder.is_some()
    }

    fn needs_moves(&self) -> bool {
        self.asks_for_ply()
            || !self.openings.is_empty()
            || self.min_plies.is_some()
            || self.max_plies.is_some()
    }

    fn admits(&self, tags: &Tags) -> bool {
        let has = |names: &[Name], tag: &[&str]| {
            let values = || tag.iter().filter_map(|name| tags.get(name));
            names.is_empty() || names.iter().any(|name| values().any(|value| name.matches(value)))
        };
        let is_ordered = |a: Option<Date>, b: Option<Date>| {
            a.zip(b).is_some_and(|(a, b)| a.compare_known(b).is_le())
        };
        has(&self.players, &["White", "Black"])
            && has(&self.white, &["White"])
            && has(&self.black, &["Black"])
            && has(&self.events, &["Event"])
            && TagFilter::admit(&self.tags, tags)
            && (self.since.is_none() || is_ordered(self.since, tags.date()))
            && (self.until.is_none() || is_ordered(tags.date(), self.until))
    }
}

impl Filter {
    /// # Errors
    /// If the options contradict each other, or a position or pattern fits no variant. Where
    /// `variant` is given, it must fit that one.
    pub fn new(options: FilterOptions, variant: Option<Variant>) -> Result<Filter, FilterError> {
        if let (Some(since), Some(until)) = (options.since, options.until)
            && since.compare_known(until).is_gt()
        {
            return Err(FilterError::Dates { since, until });
        }
        if let (Some(least), Some(most)) = (options.min_plies, options.max_plies)
            && least > most
        {
            return Err(FilterError::Plies { least, most });
        }
        let on_boards = Variant::ALL.map(|variant| options.on_board(variant).ok());
        if variant.is_some() || on_boards.iter().all(Option::is_none) {
            options.on_board(variant.unwrap_or(Variant::International))?;
        }
        let openings = Openings::new(&options.openings, &options.opening_names)?;
        Ok(Filter { options, on_boards, openings })
    }

    pub(crate) fn opening_names(&self) -> &OpeningNames {
        &self.options.opening_names
    }

    pub(crate) fn shard(&self) -> Shard {
        self.options.shard.unwrap_or_default()
    }

    pub(crate) fn needs_play(&self) -> bool {
        self.options.needs_moves() || self.options.result.is_some()
    }

    pub(crate) fn judge(&self, record: &Record) -> Verdict {
        let options = &self.options;
        let has_variant = |variant| record.game_type() == Some(variant);
        if options.result.is_some_and(|wanted| wanted != record.result())
            || !(options.variants.is_empty() || options.variants.iter().copied().any(has_variant))
            || !options.admits(record.tags())
        {
            return Verdict::Out;
        }
        let plies = options.min_plies.unwrap_or(0)..=options.max_plies.unwrap_or(usize::MAX);
        match record.game() {
            _ if !options.needs_moves() => Verdict::In(None),
            None => Verdict::Unsound,
            Some(game) if !plies.contains(&game.line.moves().len()) => Verdict::Out,
            Some(game) if !self.openings.admit(&game.line, &options.opening_names) => Verdict::Out,
            Some(_) if !options.asks_for_ply() => Verdict::In(None),
            Some(game) => self.first_hit(game).map_or(Verdict::Out, |ply| Verdict::In(Some(ply))),
        }
    }

    /// All that is asked for must be found. The ply is the position's, or else the sequence's, the
    /// finder's or the capture's.
    fn first_hit(&self, Game { line, .. }: &Game) -> Option<usize> {
        let OnBoard { patterns, sequences } =
            self.on_boards[line.start().variant() as usize].as_ref()?;
        let (options, mut hit) = (&self.options, None);
        if let Some(least) = options.capture {
            hit = Some(line.moves().iter().position(|played| played.captured.len() >= least)?);
        }
        if let Some(Finder(find)) = &options.finder {
            hit = Some(find(line)?);
        }
        if !sequences.is_empty() {
            hit = Some(sequences.iter().filter_map(|it| it.find(line.moves())).min()?);
        }
        if !options.asks_for_position() {
            return hit;
        }
        let matches = |position: &Position| {
            patterns.iter().all(|pattern| pattern.matches(position))
                && options.material.is_none_or(|material| material == position.material())
        };
        line.positions().position(|position| {
            matches(&position) || options.either_colour && matches(&position.flipped())
        })
    }
}
