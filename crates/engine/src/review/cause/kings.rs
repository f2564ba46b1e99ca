//! Kings that are made or caught.

use damier_rules::Square;

use super::{
    claim::Claim,
    comparison::{Case, Comparison, SOON},
};
use crate::review::{
    Reason,
    course::{Course, KEPT_PLIES},
};

/// What a king is worth beyond a man, at the least.
const WORTH: i32 = 1;

pub fn lost(lines: &Comparison) -> Option<Claim> {
    let (line, (ply, square)) = (&lines.played, caught(lines, lines.allowed())?);
    let claim = Claim::new(
        Reason::LosesKing,
        if ply == 1 { "drops-king" } else { "loses-king" },
        line.pause_from(ply + 1),
    );
    Some(claim.later(ply + 1).decisive("capture", line, ply).squares("square", line, &[square]))
}

pub fn missed(lines: &Comparison) -> Option<Claim> {
    let (line, (ply, square)) =
        (&lines.best, caught(lines, lines.missed()).filter(|&(ply, _)| ply > 0)?);
    let claim = Claim::new(Reason::MissesKing, "misses-king", line.pause_from(ply + 1)).later(ply);
    Some(claim.decisive("capture", line, ply).squares("square", line, &[square]))
}

pub fn breakthrough(lines: &Comparison) -> Option<Claim> {
    crowning(lines, lines.allowed(), Reason::AllowsBreakthrough, |_| "allows-breakthrough")
}

pub fn missed_breakthrough(lines: &Comparison) -> Option<Claim> {
    let message = |ply| if ply == 0 { "misses-crowning" } else { "misses-breakthrough" };
    crowning(lines, lines.missed(), Reason::MissesBreakthrough, message)
}

/// The ply in which the side takes a king without losing one, where the other line has none taken.
fn caught(lines: &Comparison, case: Case) -> Option<(usize, Square)> {
    let Case { side, with, without, .. } = case;
    let (ply, square) =
        with.plies_of(side).find_map(|ply| Some((ply, with.kings_taken(ply).next()?)))?;
    let (end, soon) = (with.pause_from(ply + 1), ply + KEPT_PLIES);
    let is_traded =
        with.plies_of(!side).any(|ply| ply < end && with.kings_taken(ply).next().is_some());
    let falls_anyway = without
        .plies_of(side)
        .any(|ply| ply < without.pause_from(soon) && without.kings_taken(ply).next().is_some());
    // A man that is made to crown and is taken at once is part of a shot.
    let is_established = with.positions[1].all_kings().any()
        || with.positions[ply.saturating_sub(2)].kings(!side).any();
    let pays = with.king_lead(side, soon) > without.king_lead(side, soon);
    (!is_traded && !falls_anyway && is_established && pays && lines.confirms(case, end, WORTH))
        .then_some((ply, square))
}

/// A king that the side gets and keeps, while in the other line it gets none for some time yet, or
/// gets it second.
fn crowning(
    lines: &Comparison,
    case: Case,
    reason: Reason,
    message: fn(usize) -> &'static str,
) -> Option<Claim> {
    let Case { side, with, without, .. } = case;
    let ply = with.plies_of(side).find(|&ply| with.moves[ply].crowns)?;
    let first_to_crown = |line: &Course| {
        line.moves.iter().position(|played| played.crowns).map(|ply| line.positions[ply].turn())
    };
    // In a race that the other line loses, being first is the point.
    let wins_race = first_to_crown(with) == Some(side) && first_to_crown(without) == Some(!side);
    let end = with.pause_from(ply + 1);
    let soon = without.pause_from(end.max(if wins_race { ply } else { ply + KEPT_PLIES }));
    let crowns_anyway =
        without.plies_of(side).any(|other| other < soon && without.moves[other].crowns);
    let kings = |plies: usize| with.positions[plies].kings(side).len();
    let is_kept = kings(with.pause_from(end + 2)) > kings(0);
    // Sooner or later men crown on both sides, and that is no breakthrough.
    let least = if end > SOON { 0 } else { i32::MIN };
    let pays = with.king_lead(side, end + 2) > without.king_lead(side, end + 2).max(least)
        && (end <= SOON || case.is_better);
    (end > ply && !crowns_anyway && is_kept && pays && lines.confirms(case, end, WORTH)).then(
        || {
            let claim =
                Claim::new(reason, message(ply), end).later(ply + usize::from(side != lines.mover));
            claim.squares("square", with, &[with.origin(ply, 0)]).squares(
                "target",
                with,
                &[with.moves[ply].to],
            )
        },
    )
}
