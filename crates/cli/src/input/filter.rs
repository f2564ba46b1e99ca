//! The filters that every command that reads games takes.

use std::sync::Arc;

use damier_archive::{FilterOptions, Finder, Name, Shard, TagFilter};
use damier_pdn::{Date, GameResult};
use damier_puzzles::Theme;
use damier_rules::{GameType, Material, Side};

use crate::commands::keyword::one_of;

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

    /// Games in which one move takes at least this many pieces
    #[arg(long, value_name = "N", help_heading = "Filters")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    capture: Option<u32>,

    /// Games with these moves in a row, such as "27-22 18x27 ... *x7": * is any square or any move,
    /// and ... any number of plies
    #[arg(long, value_name = "MOVES", help_heading = "Filters")]
    sequence: Option<String>,

    /// Games of this opening, by its name or its moves; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    opening: Vec<String>,

    /// Games in which this tag contains the text; may be repeated
    #[arg(long, value_name = "NAME=TEXT", help_heading = "Filters")]
    tag: Vec<TagFilter>,

    /// Games of this variant, or of several separated by commas
    #[arg(long, value_name = "VARIANT", value_delimiter = ',', help_heading = "Filters")]
    only_variant: Vec<GameType>,

    /// Only `search` and `convert` set these, since `--theme` chooses puzzles elsewhere.
    #[arg(skip)]
    themes: Vec<Theme>,

    /// Let --position, --pattern, --material and --sequence match with the colours exchanged too
    #[arg(long, alias = "either-color", help_heading = "Filters")]
    either_colour: bool,

    /// Only the Kth of N disjoint shares of the games
    #[arg(long, value_name = "K/N", help_heading = "Filters")]
    shard: Option<Shard>,
}

impl FilterArgs {
    /// Whether no filter is given.
    pub fn is_empty(&self) -> bool {
        self.options().is_empty()
    }

    pub(super) fn options(&self) -> FilterOptions {
        let (flags, mut options) = (self.clone(), FilterOptions::default());
        (options.players, options.events) = (flags.player, flags.event);
        (options.white, options.black) = (flags.white, flags.black);
        (options.since, options.until) = (flags.since, flags.until);
        (options.min_plies, options.max_plies) = (flags.min_plies, flags.max_plies);
        (options.position, options.pattern) = (flags.position, flags.pattern);
        (options.material, options.either_colour) = (flags.material, flags.either_colour);
        (options.result, options.shard) = (flags.winner.map(Winner::result), flags.shard);
        (options.capture, options.sequence) = (flags.capture, flags.sequence);
        (options.openings, options.tags, options.variants) =
            (flags.opening, flags.tag, flags.only_variant);
        let themes = Some(flags.themes).filter(|themes| !themes.is_empty());
        options.finder =
            themes.map(|themes| Finder(Arc::new(move |line| Theme::first_played(&themes, line))));
        options
    }
}

/// The filter for combinations.
#[derive(clap::Args)]
#[group(skip)]
pub struct ThemeArgs {
    /// Games in which a combination with any of these themes was played, separated by commas
    #[arg(long, value_delimiter = ',', ignore_case = true, help_heading = "Filters")]
    #[arg(value_parser = one_of(&searchable_themes(), Theme::name))]
    theme: Vec<Theme>,
}

impl ThemeArgs {
    pub fn add_to(&self, filter: &mut FilterArgs) {
        filter.themes.clone_from(&self.theme);
    }
}

fn searchable_themes() -> Vec<Theme> {
    Theme::ALL.iter().copied().filter(|theme| theme.shows_in_games()).collect()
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
