//! The names of players and events, which every source spells in its own way.

mod aliases;
mod career;
mod fold;
mod header;
mod kinship;
mod parts;
mod person;
mod proposal;
mod sound;

pub use aliases::{AliasError, Aliases};
pub(crate) use career::{Careers, Sighting};
pub use fold::{Name, fold_name};
pub(crate) use person::is_same_person;
pub use proposal::{Alias, Proposal};
