//! The rules that a game's tags declare.

use damier_rules::{Side, Variant, excerpt};

use crate::{Finding, Kind, syntax::Syntax, tag_name::Standard, tag_value::clean};

/// A variant, and the side that starts: pool is also played with White first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub variant: Variant,
    pub first_player: Side,
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        Rules { variant, first_player: variant.first_player() }
    }
}

impl Rules {
    /// What `GameType`, or else `Variant`, says.
    pub fn declared(game: &Syntax) -> Option<Result<Rules, Box<Finding>>> {
        let variant = game.tag(Standard::Variant);
        let variant = variant.filter(|tag| !tag.value.eq_ignore_ascii_case("from position"));
        // German draughts has no number, so a program may have added that of another game.
        let german = variant.filter(|tag| named(tag.value) == Some(Variant::German));
        let tag = german.or(game.tag(Standard::GameType)).or(variant)?;
        let value = clean(tag.value);
        let mut fields = value.split(',').map(str::trim);
        let number = fields.next().and_then(|field| field.parse::<u8>().ok());
        let found = number.map_or_else(|| named(&value), Variant::from_game_type);
        Some(match found {
            Some(variant @ Variant::Pool) if fields.next() == Some("W") => {
                Ok(Rules { variant, first_player: Side::White })
            }
            Some(variant) => Ok(variant.into()),
            None => {
                let finding = Finding::new(Kind::UnsupportedVariant, tag.span.clone());
                Err(Box::new(finding.saying(unsupported(number, &value))))
            }
        })
    }
}

/// Sites give several names at once, as in `American/English`.
pub(super) fn named(text: &str) -> Option<Variant> {
    text.split('/').find_map(|name| name.parse().ok())
}

fn unsupported(number: Option<u8>, value: &str) -> String {
    let name = match number {
        Some(0) => "chess",
        Some(27) => "Canadian draughts",
        Some(30) => "Turkish draughts",
        Some(31) => "Thai draughts",
        Some(41) => "Spantsiretti",
        Some(96) => "Breakthrough",
        Some(97) => "Frysk!",
        Some(98) => "Antidraughts",
        _ => return format!("the variant \"{}\" is unknown or not supported", excerpt(value)),
    };
    format!("{name} (GameType {}) is not supported", number.unwrap_or_default())
}
