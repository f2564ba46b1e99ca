//! What a problem claims, and what a score says of the claim.

use damier_engine::{Engine, Line, Score, SearchError};
use damier_rules::{Move, Position, Side};
use damier_tablebase::{Ruling, Verdict};

use crate::{
    Goal, Objective, ending::outlasts_the_rules, line::after, names::keywords, threshold::Threshold,
};

/// Whether a claim is true.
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
pub enum Truth {
    /// It is false.
    Fails,
    /// The search could not tell.
    Unproven,
    /// It is true.
    Holds,
}

keywords!(Truth, "truth");

/// What the solver of a problem is said to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// To win the game.
    Win,
    /// Not to lose the game.
    Draw,
    /// To reach a puzzle's goal, which is a matter of degree.
    Goal(Goal),
    /// To make no error. The move that a game made here, if there is one, is known to be one.
    Avoid(Option<Move>),
}

/// A lead that is taken to win while there is too much on the board for a proof.
const DECISIVE: i32 = 250;
/// A deficit that is taken to rule out a win.
const HOPELESS: i32 = -100;
/// With so few pieces even a large lead may be a dead draw.
const FEW_PIECES: u32 = 7;
const SHORTEST_USEFUL_LINE: usize = 4;

/// The engine's view of a position, for the solver.
#[derive(Clone, Copy, Debug)]
pub(super) struct Assessment {
    pub score: Score,
    /// The result where the end of the game or the tables settle it.
    pub proven: Option<Verdict>,
    /// Whether that result is known to hold under the draw rules too.
    pub is_exact: bool,
    /// Whether the best play runs into a position that the tables hold to be drawn.
    pub ends_drawn: bool,
    /// Whether the best play leaves few pieces, or is too short to tell.
    pub may_leave_few_pieces: bool,
}

impl Assessment {
    /// `line` is the best line in `position`, or `None` if there is no move.
    pub fn new(
        engine: &Engine,
        position: &Position,
        line: Option<&Line>,
        solver: Side,
    ) -> Result<Assessment, SearchError> {
        let end = after(position, line.map_or(&[], |line| &line.moves));
        let in_tables =
            engine.tablebases().map(|tables| tables.result(&end)).transpose()?.flatten();
        let (score, proven) =
            line.map_or((Score::loss_in(0), Some(Verdict::Loss)), |line| (line.score, line.proven));
        let is_cut_short = line.is_some_and(|line| line.moves.len() < SHORTEST_USEFUL_LINE);
        let unsettled = line.filter(|line| line.ruling == Ruling::Unsettled);
        let may_be_drawn = unsettled.is_some_and(|line| outlasts_the_rules(position, &line.moves));
        let (proven, is_own) = (proven.filter(|_| !may_be_drawn), position.turn() == solver);
        Ok(Assessment {
            score: if is_own { score } else { -score },
            proven: proven.map(|verdict| if is_own { verdict } else { -verdict }),
            is_exact: proven.is_some() && unsettled.is_none(),
            ends_drawn: score == Score::DRAW && in_tables == Some(Verdict::Draw),
            may_leave_few_pieces: end.occupied().len() <= FEW_PIECES || is_cut_short,
        })
    }
}

impl From<Objective> for Claim {
    fn from(objective: Objective) -> Claim {
        match objective {
            Objective::Avoid => Claim::Avoid(None),
            other => Claim::Goal(other.nearest_goal()),
        }
    }
}

impl Claim {
    pub(super) fn judge(self, assessment: &Assessment) -> Truth {
        let truth = |holds| if holds { Truth::Holds } else { Truth::Fails };
        let hundredths = assessment.score.hundredths();
        let is_decisive = hundredths.abs() >= DECISIVE && !assessment.may_leave_few_pieces;
        match (self, assessment.proven) {
            (Claim::Goal(goal), _) => {
                truth(Threshold::of(goal.into()).is_reached(assessment.score))
            }
            (Claim::Win, Some(verdict)) => truth(verdict == Verdict::Win),
            (Claim::Draw, Some(verdict)) => truth(verdict != Verdict::Loss),
            _ if assessment.ends_drawn => truth(self == Claim::Draw),
            _ if is_decisive => truth(hundredths > 0),
            (Claim::Win, None) if hundredths <= HOPELESS => Truth::Fails,
            (Claim::Draw, None) if hundredths >= -HOPELESS => Truth::Holds,
            _ => Truth::Unproven,
        }
    }

    /// The highest score of a move that is no rival to the solution.
    pub(super) fn no_rival(self) -> Score {
        match self {
            Claim::Goal(goal) => Threshold::of(goal.into()).level() - 1,
            Claim::Win => Threshold::Advantage.level() - 1,
            Claim::Draw | Claim::Avoid(_) => Threshold::Survival.level() - 1,
        }
    }

    /// `win`, `draw`, or the name of the goal.
    pub fn name(self) -> &'static str {
        self.objective().name()
    }

    pub(super) fn objective(self) -> Objective {
        match self {
            Claim::Win => Objective::Win,
            Claim::Draw => Objective::Draw,
            Claim::Goal(goal) => goal.into(),
            Claim::Avoid(_) => Objective::Avoid,
        }
    }
}
