//! What a combination is made of.

mod error;
mod mechanism;
mod played;
mod traditional;

use damier_rules::{Move, Position, Side};

use crate::{Goal, Objective, line::Play, names::keywords};

/// A mechanism that a solution uses, or the traditional name of a combination.
#[non_exhaustive]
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
pub enum Theme {
    /// A move that takes nothing makes the opponent take.
    Sacrifice,
    /// One piece is given and two are taken.
    TwoForOne,
    /// Two pieces are given and three are taken.
    ThreeForTwo,
    /// The opponent is denied a capture because another takes more.
    MajorityRule,
    /// The opponent already has to take, which gives the solver a move for free.
    FreeTempo,
    /// A sacrifice opens a man's way to the far row.
    Breakthrough,
    /// A sacrifice leads to a capture that crowns.
    KingShot,
    /// A king is caught.
    KingTrap,
    /// A move that neither takes nor makes the opponent take.
    QuietMove,
    /// The opponent has pieces left and no move.
    Blockade,
    /// Nothing is threatened, but every move of the opponent gives material away.
    Zugzwang,
    /// A position that looks lost is held.
    Save,
    /// There are at most seven pieces.
    Endgame,
    /// A king's capture is stopped by a piece that it has jumped, and the king falls first.
    CoupTurc,
    /// A capturer halts, survives because the opponent must take more elsewhere, and goes on.
    CoupDeLaBombe,
    /// Three men are given to 23x34, and the man on 40 takes round through 29, 20, 9 and 18.
    CoupRoyal,
    /// The opponent is forced to crown, and after a free move must jump out again into a shot.
    InAndOut,
    /// A king steps between two pieces on a diagonal, and one must fall.
    Breeches,
}

keywords!(Theme, "theme");

/// The themes that name an idea, the most telling first.
pub(crate) const MOST_TELLING: [Theme; 16] = {
    use Theme::*;
    [
        CoupRoyal,
        CoupTurc,
        CoupDeLaBombe,
        InAndOut,
        Breeches,
        KingTrap,
        FreeTempo,
        MajorityRule,
        Blockade,
        Zugzwang,
        KingShot,
        Breakthrough,
        ThreeForTwo,
        TwoForOne,
        QuietMove,
        Sacrifice,
    ]
};

impl Theme {
    /// The themes of legal moves from a position, played for the benefit of `solver`, who need not
    /// be the side to move.
    ///
    /// # Panics
    /// It may if a move is not legal.
    pub fn of_line(
        position: &Position,
        moves: &[Move],
        solver: Side,
        objective: Objective,
    ) -> Vec<Theme> {
        of(&Play { solver, ..Play::new(position, moves) }, objective)
    }

    /// [`Theme::of_line`], for a [`Goal`].
    #[deprecated = "use `of_line`"]
    pub fn detect(position: &Position, moves: &[Move], solver: Side, goal: Goal) -> Vec<Theme> {
        Theme::of_line(position, moves, solver, goal.into())
    }

    fn is_in(self, play: &Play, goal: Objective) -> bool {
        match self {
            Theme::Sacrifice => play.sacrifices() > 0,
            Theme::TwoForOne => play.sacrifices() > 0 && play.traded() == (1, 2),
            Theme::ThreeForTwo => play.sacrifices() > 0 && play.traded() == (2, 3),
            Theme::MajorityRule => mechanism::majority_rule(play),
            Theme::FreeTempo => mechanism::free_tempo(play),
            Theme::Breakthrough => mechanism::breakthrough(play),
            Theme::KingShot => mechanism::king_shot(play),
            Theme::KingTrap => mechanism::king_trap(play),
            Theme::QuietMove => play.quiet_moves() > 0,
            Theme::Blockade => mechanism::blockade(play),
            Theme::Zugzwang => mechanism::zugzwang(play),
            Theme::Save => goal == Objective::Draw,
            Theme::Endgame => play.start.occupied().len() <= 7,
            Theme::CoupTurc => traditional::coup_turc(play),
            Theme::CoupDeLaBombe => traditional::coup_de_la_bombe(play),
            Theme::CoupRoyal => traditional::coup_royal(play),
            Theme::InAndOut => traditional::in_and_out(play),
            Theme::Breeches => traditional::breeches(play),
        }
    }
}

pub(crate) fn of(play: &Play, goal: Objective) -> Vec<Theme> {
    // A move that only avoids an error is no combination.
    let applies = |theme: &Theme| goal != Objective::Avoid || *theme == Theme::Endgame;
    Theme::ALL.iter().copied().filter(applies).filter(|theme| theme.is_in(play, goal)).collect()
}
