//! What damier says to players and coaches, from one Fluent file a language.
//!
//! ```
//! use damier_language::{Language, say};
//!
//! let russian: Language = "ru".parse()?;
//! assert_eq!(say!(russian, "games", count = 22), "22 партии");
//! assert_eq!(say!(Language::English, "games", count = 1), "1 game");
//! # Ok::<(), damier_language::UnknownLanguage>(())
//! ```

mod catalogue;
mod language;
mod script;

pub use fluent_bundle::FluentValue as Value;
pub use language::{Language, UnknownLanguage};

/// A message in a language, with the values of its variables.
#[macro_export]
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, vec![$((stringify!($name), $crate::Value::from($value))),*])
    };
}
