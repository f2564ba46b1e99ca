//! What a puzzle asks of its solver.

use crate::names::keywords;

/// What the solver is to achieve: the column `goal` of a puzzle file.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Objective {
    /// To come out ahead in material.
    Material,
    /// To win the game by force.
    Win,
    /// To get a king.
    Breakthrough,
    /// To hold a position that every other move loses.
    Draw,
    /// To find any move that is no error, where a game had one.
    Avoid,
}

keywords!(Objective, "goal");

impl Objective {
    /// The words that complete "White to move and".
    pub const fn task(self) -> &'static str {
        match self {
            Objective::Material => "win material",
            Objective::Win => "win",
            Objective::Breakthrough => "break through to a king",
            Objective::Draw => "save the game",
            Objective::Avoid => "avoid a mistake",
        }
    }

    /// The [`Goal`] that comes closest.
    pub(crate) const fn nearest_goal(self) -> Goal {
        match self {
            Objective::Material => Goal::Material,
            Objective::Win => Goal::Win,
            Objective::Breakthrough => Goal::Breakthrough,
            Objective::Draw | Objective::Avoid => Goal::Draw,
        }
    }
}

/// The first four objectives. This list never grows; [`Objective`] does.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::VariantNames,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// To come out ahead in material.
    Material,
    /// To win the game by force.
    Win,
    /// To get a king.
    Breakthrough,
    /// To hold a position that every other move loses.
    Draw,
}

keywords!(Goal, "goal");

impl Goal {
    /// The words that complete "White to move and".
    pub const fn task(self) -> &'static str {
        self.objective().task()
    }

    /// The same as an [`Objective`].
    pub const fn objective(self) -> Objective {
        match self {
            Goal::Material => Objective::Material,
            Goal::Win => Objective::Win,
            Goal::Breakthrough => Objective::Breakthrough,
            Goal::Draw => Objective::Draw,
        }
    }
}

impl From<Goal> for Objective {
    fn from(goal: Goal) -> Objective {
        goal.objective()
    }
}
