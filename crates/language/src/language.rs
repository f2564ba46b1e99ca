//! The languages, and their files.

use std::{fmt, str::FromStr};

/// A language that damier speaks. It parses from its code, and displays as it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    #[default]
    English,
    French,
    Dutch,
    German,
    Russian,
}

impl Language {
    /// Every language, English first.
    pub const ALL: &[Language] = {
        use Language::*;
        &[English, French, Dutch, German, Russian]
    };

    /// Its code in ISO 639-1.
    pub const fn code(self) -> &'static str {
        self.file().0
    }

    /// The text of its Fluent file.
    pub const fn source(self) -> &'static str {
        self.file().1
    }

    const fn file(self) -> (&'static str, &'static str) {
        match self {
            Language::English => ("en", include_str!("../locales/en.ftl")),
            Language::French => ("fr", include_str!("../locales/fr.ftl")),
            Language::Dutch => ("nl", include_str!("../locales/nl.ftl")),
            Language::German => ("de", include_str!("../locales/de.ftl")),
            Language::Russian => ("ru", include_str!("../locales/ru.ftl")),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

/// A code that names none of the languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("choose from {}", Language::ALL.iter().map(|it| it.code()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownLanguage;

/// A region may follow the code, as in `nl-BE` or `fr_CH.UTF-8`. No code at all is the default.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Language, UnknownLanguage> {
        let code = text.trim().split(['-', '_']).next().unwrap_or_default();
        let named = Language::ALL.iter().copied().find(|it| it.code().eq_ignore_ascii_case(code));
        named.or(text.is_empty().then(Language::default)).ok_or(UnknownLanguage)
    }
}
