//! The kinds of table file, and the version of the format that each is in.

use damier_rules::Material;

/// The latest version that is read.
pub const VERSION: u32 = 3;

/// From so many pieces on, the size of a table of results counts for more than the time to read it.
const MODELLED_PIECES: u32 = 7;

/// A version of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    /// Tables with distances stay in this one, which every release reads.
    Distances = 1,
    Results = 2,
    /// Results that are coded with a model of their neighbours.
    Modelled = 3,
}

impl Version {
    /// The one in which a table is written.
    pub fn of(material: Material, contents: Contents) -> Version {
        match contents {
            Contents::Distances => Version::Distances,
            Contents::Results if material.total() < MODELLED_PIECES => Version::Results,
            Contents::Results => Version::Modelled,
        }
    }

    pub fn numbered(number: u32) -> Option<Version> {
        [Version::Distances, Version::Results, Version::Modelled]
            .into_iter()
            .find(|&it| it as u32 == number)
    }

    pub fn contents(self) -> Contents {
        if self == Version::Distances { Contents::Distances } else { Contents::Results }
    }
}

/// What a table holds of each position. More is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contents {
    Results,
    Distances,
}

impl Contents {
    pub const BOTH: [Contents; 2] = [Contents::Results, Contents::Distances];

    pub const fn ending(self) -> &'static str {
        match self {
            Contents::Results => "wdl",
            Contents::Distances => "dtb",
        }
    }
}
