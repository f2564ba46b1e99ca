//! The combinations that were played in a game, found without a search.

use damier_pdn::Line;
use damier_rules::{Move, Position};

use super::Theme;
use crate::{
    Objective,
    line::Play,
    material::{MaterialValue, settled, settled_balance},
};

/// A game that was given up in mid-combination is played on for at most so many captures.
const MOST_PENDING: usize = 8;

impl Theme {
    /// Whether moves alone can show it. A save or a quiet move is one only if other moves fail.
    pub fn shows_in_games(self) -> bool {
        !matches!(self, Theme::Save | Theme::QuietMove)
    }

    /// The plies before the first combination of a main line that has any of these themes.
    ///
    /// A combination is a sacrifice and the captures that follow from it. It must win material or
    /// break through, unless it has a traditional name.
    pub fn first_played(themes: &[Theme], line: &Line) -> Option<usize> {
        if line.setups().next().is_some() || line.start().game_type().to_variant().is_none() {
            return None;
        }
        let moves = &played_out(line);
        let (mut position, mut earlier) = (line.start(), [None; 2]);
        for (ply, &played) in moves.iter().enumerate() {
            let has = |start: &Position, moves: &[Move], lead_in: bool| {
                let mut play = None;
                themes.iter().any(|theme| {
                    theme.needs_lead_in() == lead_in
                        && theme.could_be_in(start, moves)
                        && theme.is_played_in(play.get_or_insert_with(|| Play::new(start, moves)))
                })
            };
            let forces = moves.get(ply + 1).is_some_and(|reply| reply.is_capture());
            if forces || played.is_capture() {
                let end = end_of_run(moves, ply);
                if !played.is_capture()
                    && is_level(moves, ply)
                    && has(&position, &moves[ply..end], false)
                {
                    return Some(ply);
                }
                if let Some(start) = &earlier[0]
                    && !moves[ply - 2].is_capture()
                    && has(start, &moves[ply - 2..end], true)
                {
                    return Some(ply - 2);
                }
            }
            (earlier, position) = ([earlier[1], Some(position)], position.play(played));
        }
        let is_blockade = || {
            Theme::Blockade
                .is_in(&Play::new(&earlier[1]?, &moves[moves.len() - 1..]), Objective::Win)
                .then_some(moves.len() - 1)
        };
        themes.contains(&Theme::Blockade).then(is_blockade)?
    }

    /// Whether it starts with a quiet move, one turn before the captures.
    fn needs_lead_in(self) -> bool {
        matches!(self, Theme::Zugzwang | Theme::Breeches)
    }

    /// What the moves alone rule out, which spares most exchanges a closer look.
    fn could_be_in(self, start: &Position, moves: &[Move]) -> bool {
        let [taken, given] = [0, 1].map(|first| pieces_taken(&moves[first..]));
        let crowns = || moves.iter().step_by(2).any(|played| played.crowns);
        match self {
            Theme::CoupRoyal => given >= 4 && taken >= 4,
            Theme::CoupDeLaBombe => given >= 3 && taken >= 2,
            Theme::InAndOut => moves[1..].iter().step_by(2).any(|played| played.crowns),
            Theme::CoupTurc | Theme::Breeches | Theme::KingTrap => {
                taken > 0 && (start.all_kings().any() || moves.iter().any(|it| it.crowns))
            }
            Theme::TwoForOne => (given, taken) == (1, 2),
            Theme::ThreeForTwo => (given, taken) == (2, 3),
            Theme::KingShot => crowns(),
            Theme::Breakthrough => taken < given,
            Theme::Blockade | Theme::Save | Theme::QuietMove => false,
            _ => taken > given || crowns() || taken > 0 && start.all_kings().any(),
        }
    }

    fn is_played_in(self, play: &Play) -> bool {
        let gains = || {
            settled_balance(&play.end(), play.solver)
                > MaterialValue::balance(&play.start, play.solver)
        };
        let needs_no_gain = matches!(
            self,
            Theme::CoupRoyal
                | Theme::CoupTurc
                | Theme::CoupDeLaBombe
                | Theme::InAndOut
                | Theme::Breakthrough
        );
        (needs_no_gain || gains()) && self.is_in(play, Objective::Material)
    }
}

/// By the side that makes the first of the moves.
fn pieces_taken(moves: &[Move]) -> u32 {
    moves.iter().step_by(2).map(|played| played.captured.len()).sum()
}

/// The main line, and the captures that were pending at its end.
fn played_out(line: &Line) -> Vec<Move> {
    let (mut moves, mut position) = (line.moves().to_vec(), line.end());
    for _ in (0..MOST_PENDING).take_while(|_| line.end().can_capture()) {
        let worth = |&capture: &Move| {
            MaterialValue::balance(&settled(&position.play(capture)), position.turn())
        };
        let captures = position.legal_moves().into_iter().filter(|played| played.is_capture());
        let Some(best) = captures.max_by_key(worth) else { break };
        moves.push(best);
        position = position.play(best);
    }
    moves
}

/// Where the opponent no longer answers with captures.
fn end_of_run(moves: &[Move], start: usize) -> usize {
    let replies =
        moves[start + 1..].iter().step_by(2).take_while(|reply| reply.is_capture()).count();
    let last = start + 2 * replies;
    last + usize::from(moves.get(last).is_some_and(|it| it.is_capture() || it.crowns))
}

/// Whether the mover has got back what the forced play before this move cost. If not, the move is
/// the middle of a combination, and what follows would look like a gain.
fn is_level(moves: &[Move], ply: usize) -> bool {
    let forced =
        moves[..ply].iter().rev().step_by(2).take_while(|reply| reply.is_capture()).count();
    let run = &moves[ply.saturating_sub(2 * forced)..ply];
    let [own, opposing] = [run.len() % 2, 1 - run.len() % 2]
        .map(|first| pieces_taken(run.get(first..).unwrap_or_default()));
    own >= opposing
}
