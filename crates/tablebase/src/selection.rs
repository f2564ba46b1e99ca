//! Which tables a build, plan or verification is about.

use damier_rules::{Material, Side};

use crate::version::Contents;

/// A choice of tables. Unlike [`Scope`], it can gain further conditions in later releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub(crate) scope: Scope,
    max_side: Option<u32>,
    pub(crate) contents: Contents,
}

impl Selection {
    /// Every material of up to this many pieces.
    pub fn up_to(pieces: u32) -> Selection {
        Scope::Pieces(pieces).into()
    }

    /// The table of one material and its mirror image.
    pub fn material(material: Material) -> Selection {
        Scope::Material(material).into()
    }

    /// Leaves out the materials in which a side has more pieces.
    #[must_use]
    pub fn max_side(self, max_side: Option<u32>) -> Selection {
        Selection { max_side, ..self }
    }

    /// Chooses whether tables of results alone will do, without distances.
    #[must_use]
    pub fn results_only(self, results_only: bool) -> Selection {
        Selection {
            contents: if results_only { Contents::Results } else { Contents::Distances },
            ..self
        }
    }

    /// Whether the table of a material is among those chosen.
    pub fn contains(&self, material: Material) -> bool {
        let fits = |&side: &Side| self.max_side.is_none_or(|most| material.pieces(side) <= most);
        Side::BOTH.iter().all(fits)
            && match self.scope {
                Scope::Pieces(pieces) => material.total() <= pieces,
                Scope::Material(chosen) => [chosen, chosen.swapped()].contains(&material),
            }
    }
}

impl From<Scope> for Selection {
    fn from(scope: Scope) -> Selection {
        Selection { scope, max_side: None, contents: Contents::Distances }
    }
}

/// The two simplest choices of tables. It converts into a [`Selection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Every material of up to this many pieces.
    Pieces(u32),
    /// The table of one material and its mirror image.
    Material(Material),
}
