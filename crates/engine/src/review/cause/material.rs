//! Material that an error loses, or fails to win.

use std::iter::successors;

use damier_rules::{Side, Square};

use super::{
    claim::Claim,
    comparison::{Case, Comparison, SOON},
};
use crate::{
    Score,
    review::{
        Reason,
        course::{Course, Gain, KEPT_PLIES},
    },
};

pub fn lost(lines: &Comparison) -> Option<Claim> {
    let (case, line) = (lines.allowed(), &lines.played);
    let (gain, other) = edge(lines, case)?;
    let claim = |reason, message, key| {
        with_material(Claim::new(reason, message, gain.end), line, gain.end, gain.pieces as i32)
            .number("other", other.max(0) as usize)
            .ply("key", line, key)
            .later(key)
            .decisive("capture", line, gain.capture)
    };
    let either = |ply, now, later| if ply == 1 { now } else { later };
    Some(if let Some((square, [first, last])) = outpost(line, gain, lines.mover) {
        claim(Reason::WeakOutpost, "weak-outpost", last).ply("first", line, first).squares(
            "square",
            line,
            &[square],
        )
    } else if gain.is_shot {
        claim(
            Reason::AllowsShot,
            either(gain.start, "allows-shot", "allows-later-shot"),
            gain.start,
        )
    } else if gain.start == 0 {
        claim(Reason::LosesMaterial, "drops-material", 0)
    } else if line.positions[gain.start].with_turn(case.side).can_capture() {
        match gain.start - 1 {
            ply if line.moves[ply].is_capture() => {
                claim(Reason::LosesMaterial, "loses-material", gain.capture)
            }
            ply => claim(
                Reason::LosesMaterial,
                either(ply, "allows-attack", "allows-later-attack"),
                ply,
            ),
        }
    } else {
        claim(Reason::LosesMaterial, "must-give-material", gain.start)
    })
}

pub fn missed(lines: &Comparison) -> Option<Claim> {
    let line = &lines.best;
    let (gain, other) = edge(lines, lines.missed())?;
    let claim = |reason, message, pieces| {
        with_material(Claim::new(reason, message, gain.end), line, gain.end, pieces)
    };
    if lines.error.position.can_capture() {
        let claim = claim(Reason::WrongCapture, "wrong-capture", gain.pieces as i32 - other);
        return Some(with_material(claim, &lines.played, lines.played.pause_from(gain.end), 0));
    }
    let start = &lines.error.position;
    let is_recovery = start.own().len() + gain.pieces <= start.opposing().len();
    let (reason, message, key) = match (gain.is_shot, gain.start) {
        (false, _) if is_recovery => (Reason::MissesMaterial, "misses-recovery", gain.capture),
        (true, 0) => (Reason::MissesShot, "misses-shot", 0),
        (true, start) => (Reason::MissesShot, "misses-later-shot", start),
        (false, _) => (Reason::MissesMaterial, "misses-material", gain.capture),
    };
    let claim = claim(reason, message, gain.pieces as i32).number("other", other.max(0) as usize);
    Some(claim.ply("key", line, key).later(key).decisive("capture", line, gain.capture))
}

pub fn is_missed_shot(lines: &Comparison) -> bool {
    edge(lines, lines.missed()).is_some_and(|(gain, _)| gain.is_shot && gain.start == 0)
}

/// The first gain that the other line does not have, then or soon after, and that is not the price
/// of a king or, late in the line, a gambit that the score approves. With it comes the side's
/// lead in the other line.
fn edge(lines: &Comparison, case: Case) -> Option<(Gain, i32)> {
    let Case { side, with, without, score, .. } = case;
    let gains = successors(with.gain(side, 0), |gain| with.gain(side, gain.pieces as i32));
    let other = |plies| without.lead(side, without.pause_from(plies));
    gains.map(|gain| (gain, other(gain.end))).find(|&(gain, then)| {
        let (pieces, soon) = (gain.pieces as i32, gain.end + KEPT_PLIES);
        let kept_soon = (soon..soon + KEPT_PLIES / 2).map(other).min().unwrap_or(then);
        let end = &with.positions[gain.end];
        let men_ahead = end.pieces(side).len() as i32 - end.pieces(!side).len() as i32;
        let is_gambit =
            end.all_kings().is_empty() && score < Score::estimate(100 * (men_ahead - 1));
        (!is_gambit || gain.end <= SOON)
            && then.max(kept_soon) < pieces
            && with.king_lead(side, soon) >= without.king_lead(side, soon).min(0)
            && lines.confirms(case, gain.end, pieces - then)
    })
}

/// Counts `pieces` if there are any. They are men only if no line has had a king taken by then.
fn with_material(claim: Claim, line: &Course, plies: usize, pieces: i32) -> Claim {
    let has_kings = (0..plies).any(|ply| line.kings_taken(ply).next().is_some());
    match (pieces, has_kings) {
        (0, false) => claim,
        (0, true) => claim.word("kind", "pieces"),
        _ => claim
            .number("count", pieces as usize)
            .word("kind", if has_kings { "pieces" } else { "men" }),
    }
}

/// A square beyond the middle that the owner holds from the start, and that falls in the fight
/// after at least two attacks. With it come the first attack and the last.
fn outpost(line: &Course, gain: Gain, owner: Side) -> Option<(Square, [usize; 2])> {
    let half = line.positions[0].variant().board().size() / 2;
    let is_advanced = |square: &Square| (square.row() < half) == (owner == Side::White);
    let falls = |square: &Square| {
        line.plies_of(!owner).any(|ply| {
            (gain.start..gain.end).contains(&ply) && line.moves[ply].captured.contains(*square)
        })
    };
    line.positions[1].men(owner).iter().filter(is_advanced).filter(falls).find_map(|square| {
        let is_threatened = |plies: usize| {
            let threats = line.positions[plies].with_turn(!owner).legal_moves();
            threats.iter().any(|threat| threat.captured.contains(square))
        };
        let mut attacks = line.plies_of(!owner).filter(|&ply| {
            ply <= gain.start
                && !line.moves[ply].is_capture()
                && !is_threatened(ply)
                && is_threatened(ply + 1)
        });
        let attacks = [attacks.next()?, attacks.next_back()?];
        // A man that steps away and another that comes later are no outpost.
        let is_left = line
            .plies_of(owner)
            .any(|ply| (1..gain.start).contains(&ply) && line.moves[ply].from == square);
        (!is_left).then_some((square, attacks))
    })
}
