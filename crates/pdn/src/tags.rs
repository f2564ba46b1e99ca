//! The tags of a game.

use std::fmt;

use damier_rules::Side;

use crate::{Date, tag_value::is_placeholder};

/// Names and values in the order they were given, under their standard names.
///
/// The result, the variant and the setup are parts of a [`Game`](crate::Game), not tags.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Tags {
    /// All names and values end to end, so that a game costs two allocations and not twenty.
    text: String,
    /// Where each name ends, and where its value ends.
    ends: Vec<(usize, usize)>,
}

impl Tags {
    pub(crate) fn with_capacity(tags: usize, bytes: usize) -> Tags {
        Tags { text: String::with_capacity(bytes), ends: Vec::with_capacity(tags) }
    }

    pub(crate) fn push(&mut self, name: &str, value: &str) {
        self.text.push_str(name);
        let name_end = self.text.len();
        self.text.push_str(value);
        self.ends.push((name_end, self.text.len()));
    }

    /// Every name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.ends.iter().scan(0, |start, &(name_end, end)| {
            let start = std::mem::replace(start, end);
            Some((&self.text[start..name_end], &self.text[name_end..end]))
        })
    }

    /// The value of a tag, unless it is absent or is a placeholder: empty, `?` or `-`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.iter().find(|&(found, _)| found == name)?;
        (!is_placeholder(value)).then_some(value)
    }

    /// Adds a tag or replaces its value. A name is a capital and then letters, digits or `_`.
    pub fn set(&mut self, name: &str, value: &str) {
        if self.iter().all(|(found, _)| found != name) {
            return self.push(name, value);
        }
        *self = self.iter().map(|(n, old)| (n, if n == name { value } else { old })).collect();
    }

    /// A side's player, or nothing.
    pub fn player(&self, side: Side) -> &str {
        self.get(side.title()).unwrap_or_default()
    }

    /// The white player, or nothing.
    pub fn white(&self) -> &str {
        self.player(Side::White)
    }

    /// The black player, or nothing.
    pub fn black(&self) -> &str {
        self.player(Side::Black)
    }

    /// The event, or nothing.
    pub fn event(&self) -> &str {
        self.get("Event").unwrap_or_default()
    }

    /// The day of the game, from `Date` or else `UTCDate`.
    pub fn date(&self) -> Option<Date> {
        ["Date", "UTCDate"].into_iter().find_map(|name| Date::read(self.get(name)?, None).date)
    }

    /// A side's rating, from its `Elo` or else its `Rating` tag.
    pub fn rating(&self, side: Side) -> Option<u16> {
        let names = match side {
            Side::White => ["WhiteElo", "WhiteRating"],
            Side::Black => ["BlackElo", "BlackRating"],
        };
        let read = |name| self.get(name)?.trim_end_matches('?').parse().ok();
        names.into_iter().filter_map(read).find(|&rating| rating > 0)
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Tags {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Tags {
        let mut tags = Tags::default();
        pairs.into_iter().for_each(|(name, value)| tags.push(name, value));
        tags
    }
}

impl fmt::Debug for Tags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
