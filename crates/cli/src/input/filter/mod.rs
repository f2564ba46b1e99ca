//! The filters that every command that reads games takes.

mod name;
mod pattern;
mod shard;

use anyhow::{Context, Result, ensure};
use damier_pdn::{Date, Game, GameResult, Record, Tags};
use damier_rules::{Material, Position, Side, Variant};

pub use name::{Name, fold_name};
use pattern::Pattern;
pub use shard::Shard;

#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub struct FilterArgs {
    /// Games of this player: a part of the name, in any case, with or without accents; may be
    /// repeated
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    pub player: Vec<Name>,

    /// Games in which this player has White
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    white: Vec<Name>,

    /// Games in which this player has Black
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    black: Vec<Name>,

    /// Games of this event
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    event: Vec<Name>,

    /// Games played in or after 1988, 1988-09 or 1988-09-17
    #[arg(long, value_name = "DATE", help_heading = "Filters")]
    since: Option<Date>,

    /// Games played in or before this year, month or day
    #[arg(long, value_name = "DATE", help_heading = "Filters")]
    until: Option<Date>,

    /// Games with this outcome
    #[arg(long, ignore_case = true, help_heading = "Filters")]
    winner: Option<Winner>,

    /// Games of at least this many plies
    #[arg(long, value_name = "N", help_heading = "Filters")]
    min_plies: Option<usize>,

    /// Games of at most this many plies
    #[arg(long, value_name = "N", help_heading = "Filters")]
    max_plies: Option<usize>,

    /// Games that reach this position; ? as the side to move allows either
    #[arg(long, value_name = "FEN", help_heading = "Filters")]
    position: Option<String>,

    /// Games that reach a pattern such as W27,K28:B16:E21-23:!B18: White on 27, a white king on
    /// 28 (M is a man), Black on 16, 21 to 23 empty, and no black piece on 18
    #[arg(long, help_heading = "Filters")]
    pattern: Option<String>,

    /// Games that reach this material, White's first: 3k-1k, 1k2m-2m
    #[arg(long, help_heading = "Filters")]
    material: Option<Material>,

    /// Let --position, --pattern and --material match with the colours exchanged too
    #[arg(long, alias = "either-color", help_heading = "Filters")]
    either_colour: bool,

    /// Only the Kth of N disjoint shares of the games
    #[arg(long, value_name = "K/N", help_heading = "Filters")]
    shard: Option<Shard>,
}

impl FilterArgs {
    /// Whether no filter is given.
    pub fn is_empty(&self) -> bool {
        [&self.player, &self.white, &self.black, &self.event].iter().all(|names| names.is_empty())
            && self.since.or(self.until).is_none()
            && self.min_plies.or(self.max_plies).is_none()
            && self.position.as_ref().or(self.pattern.as_ref()).is_none()
            && self.winner.is_none()
            && self.material.is_none()
            && self.shard.is_none()
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Winner {
    White,
    Black,
    Draw,
}

impl Winner {
    fn result(self) -> GameResult {
        match self {
            Winner::White => GameResult::Win(Side::White),
            Winner::Black => GameResult::Win(Side::Black),
            Winner::Draw => GameResult::Draw,
        }
    }
}

/// The filters, checked and ready.
pub struct Filter {
    args: FilterArgs,
    pub shard: Shard,
    /// What one position must match, per variant. Nothing can where the squares are not its own.
    patterns: [Option<Vec<Pattern>>; Variant::ALL.len()],
}

pub enum Verdict {
    /// With the plies before the first position that matches, if one was asked for.
    In(Option<usize>),
    Out,
    /// The filters need the moves of a game that cannot be replayed.
    Unsound,
}

impl FilterArgs {
    pub(super) fn compile(&self, given: Option<Variant>) -> Result<Filter> {
        if let (Some(since), Some(until)) = (self.since, self.until) {
            ensure!(since.compare_known(until).is_le(), "--since {since} is after --until {until}");
        }
        if let (Some(least), Some(most)) = (self.min_plies, self.max_plies) {
            ensure!(least <= most, "--min-plies {least} is more than --max-plies {most}");
        }
        let patterns = Variant::ALL.map(|variant| self.patterns(variant).ok());
        if given.is_some() || patterns.iter().all(Option::is_none) {
            self.patterns(given.unwrap_or(Variant::International))?;
        }
        Ok(Filter { args: self.clone(), shard: self.shard.unwrap_or_default(), patterns })
    }

    fn patterns(&self, variant: Variant) -> Result<Vec<Pattern>> {
        let position = self.position.iter().map(|fen| {
            Pattern::of_fen(variant, fen).with_context(|| format!("bad --position {fen:?}"))
        });
        let pattern = self.pattern.iter().map(|text| {
            Pattern::parse(variant, text).with_context(|| format!("bad --pattern {text:?}"))
        });
        position.chain(pattern).collect()
    }

    fn asks_for_position(&self) -> bool {
        self.position.is_some() || self.pattern.is_some() || self.material.is_some()
    }

    fn needs_moves(&self) -> bool {
        self.asks_for_position() || self.min_plies.is_some() || self.max_plies.is_some()
    }

    fn admits(&self, tags: &Tags) -> bool {
        let has = |names: &[Name], tag: &[&str]| {
            let values = || tag.iter().filter_map(|name| tags.get(name));
            names.is_empty() || names.iter().any(|name| values().any(|value| name.matches(value)))
        };
        let is_ordered = |a: Option<Date>, b: Option<Date>| {
            a.zip(b).is_some_and(|(a, b)| a.compare_known(b).is_le())
        };
        has(&self.player, &["White", "Black"])
            && has(&self.white, &["White"])
            && has(&self.black, &["Black"])
            && has(&self.event, &["Event"])
            && (self.since.is_none() || is_ordered(self.since, tags.date()))
            && (self.until.is_none() || is_ordered(tags.date(), self.until))
    }
}

impl Filter {
    pub fn needs_play(&self) -> bool {
        self.args.needs_moves() || self.args.winner.is_some()
    }

    pub fn judge(&self, record: &Record) -> Verdict {
        let args = &self.args;
        if args.winner.is_some_and(|w| w.result() != record.result()) || !args.admits(record.tags())
        {
            return Verdict::Out;
        }
        let plies = args.min_plies.unwrap_or(0)..=args.max_plies.unwrap_or(usize::MAX);
        match record.game() {
            _ if !args.needs_moves() => Verdict::In(None),
            None => Verdict::Unsound,
            Some(game) if !plies.contains(&game.line.moves().len()) => Verdict::Out,
            Some(_) if !args.asks_for_position() => Verdict::In(None),
            Some(game) => self.first_hit(game).map_or(Verdict::Out, |ply| Verdict::In(Some(ply))),
        }
    }

    fn first_hit(&self, game: &Game) -> Option<usize> {
        let patterns = self.patterns[game.variant() as usize].as_ref()?;
        let matches = |position: &Position| {
            patterns.iter().all(|pattern| pattern.matches(position))
                && self.args.material.is_none_or(|material| material == position.material())
        };
        game.line.positions().position(|position| {
            matches(&position) || self.args.either_colour && matches(&position.flipped())
        })
    }
}
