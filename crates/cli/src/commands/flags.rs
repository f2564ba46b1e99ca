//! The values of flags that several commands take, so that each reads them alike.

use std::{ops::RangeInclusive, time::Duration};

use anyhow::{Context, Result};
use clap::{builder::TypedValueParser, value_parser};
pub use damier_archive::explore::move_names;
use damier_pdn::ReadOptions;
use damier_report::Paper;
use damier_rules::{GameType, Position};

use crate::console;

pub fn nodes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_lowercase().replace('_', "");
    let suffixes = [('k', 1e3), ('m', 1e6), ('g', 1e9)];
    let scaled =
        suffixes.iter().find_map(|&(letter, scale)| Some((text.strip_suffix(letter)?, scale)));
    let (digits, scale) = scaled.unwrap_or((&text, 1.0));
    // Without a suffix, "50.000" is more likely fifty thousand than fifty.
    let number = digits.parse::<f64>().ok().filter(|_| scaled.is_some() || !digits.contains('.'));
    let nodes = number.map(|number| number * scale).filter(|nodes| (1.0..1e18).contains(nodes));
    nodes
        .map(|nodes| nodes.round() as u64)
        .ok_or("write a number of nodes, such as 50000, 50k or 2m")
}

/// [`nodes`], for a search that is of use only within a range.
pub fn nodes_within(range: RangeInclusive<u64>) -> impl TypedValueParser<Value = u64> {
    move |text: &str| match nodes(text)? {
        nodes if range.contains(&nodes) => Ok(nodes),
        nodes if nodes < *range.start() => Err(format!("write at least {}", range.start())),
        _ => Err(format!("write at most {}", range.end())),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write seconds from 0.001 to 1000000, such as 0.5")
}

/// The depth of a search, in plies.
pub fn depth() -> impl TypedValueParser<Value = u8> {
    value_parser!(u8).range(1..=99)
}

pub fn draw_moves() -> impl TypedValueParser<Value = u16> {
    value_parser!(u16).range(1..=1_000)
}

pub fn megabytes() -> impl TypedValueParser<Value = usize> {
    value_parser!(u32).range(1..=1 << 16).map(|size| size as usize)
}

/// How many puzzles or exercises are wanted.
pub fn count() -> impl TypedValueParser<Value = u32> {
    value_parser!(u32).range(1..)
}

pub fn paper() -> impl TypedValueParser<Value = Paper> {
    super::keyword::named(&[("a4", Paper::A4), ("letter", Paper::Letter)])
}

/// A Hub engine's parameter, given as `NAME=VALUE`.
pub fn param(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((name.to_owned(), value.to_owned()))
}

/// A `--fen` argument. Without a variant, one is inferred as for a file, and named.
pub fn position(fen: &str, variant: Option<GameType>) -> Result<Position> {
    let inferred = || damier_pdn::read(fen, &ReadOptions::default()).next()?.game_type();
    let chosen = variant.or_else(inferred).unwrap_or(GameType::International);
    let position = chosen.parse_fen(fen).context("bad --fen")?;
    if variant.is_none() {
        console::note(format_args!("Inferred {chosen} draughts; --variant chooses another."));
    }
    Ok(position)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nodes_take_a_suffix_and_nothing_doubtful() {
        let good = ["50000", "50k", "1.5M", "50_000"].map(|text| nodes(text).unwrap());
        assert_eq!(good, [50_000, 50_000, 1_500_000, 50_000]);
        for bad in ["0", "-1", "50.000", "50,000", "nan", "inf", "k", ""] {
            assert!(nodes(bad).is_err(), "{bad}");
        }
    }
}
