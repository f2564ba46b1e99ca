//! The kinds of table file, and the version of the format that each is in.

/// The latest version that is read.
pub const VERSION: u32 = 2;

/// What a table holds of each position. More is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contents {
    Results,
    Distances,
}

impl Contents {
    pub const BOTH: [Contents; 2] = [Contents::Results, Contents::Distances];

    /// Tables with distances stay in version 1, which every release reads.
    pub const fn version(self) -> u32 {
        match self {
            Contents::Results => 2,
            Contents::Distances => 1,
        }
    }

    pub const fn ending(self) -> &'static str {
        match self {
            Contents::Results => "wdl",
            Contents::Distances => "dtb",
        }
    }
}
