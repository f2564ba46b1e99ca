//! Turning a position into a puzzle, if one way alone succeeds in it.

mod finish;
mod recapture;
mod search;
mod tree;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_engine::{Engine, Limits, Score, SearchError};
use damier_rules::{Game, Position};
pub(crate) use finish::{Gain, is_same_combination};

use crate::{
    Difficulty, Objective, Puzzle,
    line::{Play, after},
    material::{MaterialValue, settled, settled_balance},
    threshold::Threshold,
};
use recapture::Recaptures;
pub(crate) use search::{search, search_game};
use tree::Prover;

/// With fewer moves to choose from, guessing does too well.
pub(crate) const FEWEST_CHOICES: usize = 3;
/// With so few pieces a man up is often a draw, so the score must be overwhelming or proven.
const FEW_PIECES: u32 = 6;
const OVERWHELMING: i32 = 250;
const MOST_NODES_TO_SEE: u64 = 1 << 17;

/// The size of a transposition table for proofs and checks whose longest search has `nodes`.
pub fn hash_megabytes(nodes: u64) -> usize {
    (nodes / 250_000).clamp(1, 256) as usize
}

/// Whether the side to move has a real choice, and is not ahead in material. Captures that differ
/// only in where they land are no choice.
pub(crate) fn is_fair_start(position: &Position) -> bool {
    let moves = position.legal_moves();
    let has_choice = match position.can_capture() {
        true => moves.iter().any(|it| (it.from, it.captured) != (moves[0].from, moves[0].captured)),
        false => moves.len() >= FEWEST_CHOICES,
    };
    has_choice && MaterialValue::balance(position, position.turn()) <= MaterialValue::NOTHING
}

/// The puzzle in a position, if it has a sound one.
///
/// The wrong first moves get a search of `nodes` together. The right one, each later decision, each
/// choice of defence and the final position get a part of that. The engine is cleared first.
///
/// # Errors
/// If a tablebase is damaged, or the engine is for another variant.
pub fn prove(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
) -> Result<Option<Puzzle>, SearchError> {
    if !is_fair_start(position) {
        return Ok(None);
    }
    engine.clear();
    let Some(best) = search(engine, position, Limits::default().nodes(nodes / 2))? else {
        return Ok(None);
    };
    // Taking back what was taken saves nothing.
    let is_fitting = |it: &Threshold| *it == Threshold::Advantage || !position.can_capture();
    let Some(threshold) = threshold_for(best.score).filter(is_fitting) else { return Ok(None) };
    let mut prover =
        Prover { engine, start: *position, threshold, nodes, is_won: best.score.is_win() };
    let Some(lines) = prover.lines(&best)? else { return Ok(None) };
    let play = Play::new(position, &lines[0]);
    if position.can_capture() && play.solver_plies().count() < 2 {
        return Ok(None);
    }
    let Some(goal) = goal_that_lasts(engine, &play, threshold, nodes / 4)? else { return Ok(None) };

    let goal = if best.score.is_win() { Objective::Win } else { goal };
    let mut recaptures = Recaptures { engine, start: *position, threshold, nodes: nodes / 8 };
    let Some(lines) = recaptures.added_to(lines)? else { return Ok(None) };
    let mut puzzle = Puzzle::from_lines(*position, lines, Some(goal));
    puzzle.difficulty =
        Difficulty::estimate(&play, Some(nodes_to_see(engine, position, threshold)?));
    Ok(Some(puzzle))
}

/// The nodes that the engine needs to reach the threshold with no help.
fn nodes_to_see(
    engine: &mut Engine,
    position: &Position,
    threshold: Threshold,
) -> Result<u64, SearchError> {
    engine.clear();
    let (is_seen, mut needed) = (Arc::new(AtomicBool::new(false)), MOST_NODES_TO_SEE);
    let limits = Limits::default().nodes(MOST_NODES_TO_SEE).stopped_by(is_seen.clone());
    engine.search_with(&Game::new(*position), &limits, |so_far| {
        if threshold.is_reached(so_far.score()) {
            needed = needed.min(so_far.nodes);
            is_seen.store(true, Relaxed);
        }
    })?;
    Ok(needed)
}

fn threshold_for(score: Score) -> Option<Threshold> {
    if Threshold::Advantage.is_clearly_reached(score) {
        Some(Threshold::Advantage)
    } else {
        let is_level = Threshold::Survival.is_clearly_reached(score)
            && !Threshold::Advantage.is_reached(score);
        is_level.then_some(Threshold::Survival)
    }
}

/// The goal that a solution achieves, if a search from its end finds that nothing takes it back.
fn goal_that_lasts(
    engine: &mut Engine,
    play: &Play,
    threshold: Threshold,
    nodes: u64,
) -> Result<Option<Objective>, SearchError> {
    let end = play.end();
    let Some(sequel) = search(engine, &end, Limits::default().nodes(nodes))? else {
        return Ok(Some(Objective::Win));
    };
    let score = -sequel.score;
    if !threshold.is_clearly_reached(score) {
        return Ok(None);
    }
    if threshold == Threshold::Survival {
        let is_a_save = play.sacrifices() > 0 && !Threshold::Advantage.is_reached(score);
        return Ok(is_a_save.then_some(Objective::Draw));
    }
    if score.is_win() {
        return Ok(Some(Objective::Win));
    }
    let calm = settled(&end);
    if calm.occupied().len() <= FEW_PIECES && score < Score::estimate(OVERWHELMING) {
        return Ok(None);
    }
    let later = after(&end, &sequel.moves[..sequel.moves.len().min(6)]);
    let stays_ahead = settled_balance(&later, play.solver) > MaterialValue::NOTHING;
    let gain =
        Gain::of(play, &calm, threshold).filter(|&gain| gain != Gain::Material || stays_ahead);
    Ok(gain.map(Gain::objective))
}
