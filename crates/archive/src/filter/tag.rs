//! Choosing games by any tag.

use std::str::FromStr;

use damier_pdn::Tags;

use crate::{Name, fold_name};

/// A tag that must contain a text. It parses from `NAME=TEXT`.
#[derive(Clone, Debug)]
pub struct TagFilter {
    tag: String,
    wanted: Wanted,
}

#[derive(Clone, Debug)]
enum Wanted {
    Anything,
    /// Round 1 is not round 10.
    Number(u64),
    Text(Name),
}

impl TagFilter {
    /// Whether a game has every tag that is asked for, with any of the texts given for it.
    pub(super) fn admit(filters: &[TagFilter], tags: &Tags) -> bool {
        let is_met = |tag: &str| filters.iter().any(|it| it.tag == tag && it.admits(tags));
        filters.iter().all(|filter| is_met(&filter.tag))
    }

    fn admits(&self, tags: &Tags) -> bool {
        let named = tags.iter().filter(|(name, _)| name.eq_ignore_ascii_case(&self.tag));
        named.filter_map(|(name, _)| tags.get(name)).any(|value| match &self.wanted {
            Wanted::Anything => true,
            Wanted::Number(number) => fold_name(value)
                .split(|c: char| !c.is_ascii_digit())
                .any(|it| it.parse() == Ok(*number)),
            Wanted::Text(text) => text.matches(value),
        })
    }
}

impl FromStr for TagFilter {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TagFilter, &'static str> {
        let parts = text.split_once('=').filter(|(tag, _)| !tag.trim().is_empty());
        let (tag, text) = parts.ok_or("write NAME=TEXT, as in Site=Paris")?;
        let wanted = match text.trim() {
            "" => Wanted::Anything,
            text if let Ok(number) = text.parse() => Wanted::Number(number),
            text => Wanted::Text(text.parse()?),
        };
        Ok(TagFilter { tag: tag.trim().to_lowercase(), wanted })
    }
}
