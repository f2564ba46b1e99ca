//! Turning a position into a puzzle, if one way alone succeeds in it.

mod finish;
mod tree;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use damier_engine::{Engine, Limits, Line, Score, SearchError};
use damier_rules::{Game, Position};
pub(crate) use finish::{Gain, is_same_combination};

use crate::{
    Difficulty, Goal, Puzzle,
    bar::Bar,
    line::{Play, after},
    material::{Worth, settled, settled_balance},
    shots::shots,
};
use tree::Tree;

/// With fewer moves to choose from, guessing does too well.
pub(crate) const FEWEST_CHOICES: usize = 3;
/// With so few pieces a man up is often a draw, so the score must be overwhelming or proven.
const THIN_ENDING: u32 = 6;
const OVERWHELMING: i32 = 250;
const MOST_NODES_TO_SEE: u64 = 1 << 17;
const MOST_SHOTS_SHOWN: usize = 4;
const NODES_TO_SHOW: u64 = 1_000;

/// Whether the side to move has a free choice, and is not ahead in material.
pub(crate) fn is_fair_start(position: &Position) -> bool {
    !position.can_capture()
        && position.legal_moves().len() >= FEWEST_CHOICES
        && Worth::balance(position, position.turn()) <= Worth::NOTHING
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
    let Some(bar) = bar_for(best.score) else { return Ok(None) };
    let mut tree = Tree { engine, start: *position, bar, nodes, is_won: best.score.is_win() };
    let Some(lines) = tree.lines(&best)? else { return Ok(None) };
    let play = Play::new(position, &lines[0]);
    let Some(goal) = goal_that_lasts(engine, &play, bar, nodes / 4)? else { return Ok(None) };

    let goal = if best.score.is_win() { Goal::Win } else { goal };
    let mut puzzle = Puzzle::from_lines(*position, lines, Some(goal));
    puzzle.difficulty = Difficulty::estimate(&play, Some(nodes_to_see(engine, position, bar)?));
    Ok(Some(puzzle))
}

/// The nodes that the engine needs to reach the bar with no help.
fn nodes_to_see(engine: &mut Engine, position: &Position, bar: Bar) -> Result<u64, SearchError> {
    engine.clear();
    let (is_seen, mut needed) = (Arc::new(AtomicBool::new(false)), MOST_NODES_TO_SEE);
    let limits = Limits::default().nodes(MOST_NODES_TO_SEE).stopped_by(is_seen.clone());
    engine.search_with(&Game::new(*position), &limits, |so_far| {
        if bar.is_reached(so_far.score()) {
            needed = needed.min(so_far.nodes);
            is_seen.store(true, Relaxed);
        }
    })?;
    Ok(needed)
}

fn bar_for(score: Score) -> Option<Bar> {
    if Bar::Advantage.is_clearly_reached(score) {
        Some(Bar::Advantage)
    } else {
        let is_level = Bar::Survival.is_clearly_reached(score) && !Bar::Advantage.is_reached(score);
        is_level.then_some(Bar::Survival)
    }
}

/// The goal that a solution achieves, if a search from its end finds that nothing takes it back.
fn goal_that_lasts(
    engine: &mut Engine,
    play: &Play,
    bar: Bar,
    nodes: u64,
) -> Result<Option<Goal>, SearchError> {
    let end = play.end();
    let Some(sequel) = search(engine, &end, Limits::default().nodes(nodes))? else {
        return Ok(Some(Goal::Win));
    };
    let score = -sequel.score;
    if !bar.is_clearly_reached(score) {
        return Ok(None);
    }
    if bar == Bar::Survival {
        let is_a_save = play.sacrifices() > 0 && !Bar::Advantage.is_reached(score);
        return Ok(is_a_save.then_some(Goal::Draw));
    }
    if score.is_win() {
        return Ok(Some(Goal::Win));
    }
    let calm = settled(&end);
    if calm.occupied().len() <= THIN_ENDING && score < Score::estimate(OVERWHELMING) {
        return Ok(None);
    }
    let later = after(&end, &sequel.moves[..sequel.moves.len().min(6)]);
    let stays_ahead = settled_balance(&later, play.solver) > Worth::NOTHING;
    let gain = Gain::of(play, &calm, bar).filter(|&gain| gain != Gain::Material || stays_ahead);
    Ok(gain.map(Gain::goal))
}

/// The best line within the limits, unless there is no move.
pub(crate) fn search(
    engine: &mut Engine,
    position: &Position,
    limits: Limits,
) -> Result<Option<Line>, SearchError> {
    point_out_shots(engine, position)?;
    Ok(engine.search(&Game::new(*position), &limits)?.lines.into_iter().next())
}

/// Walks back along each forcing line with tiny searches, so that the engine remembers its moves.
fn point_out_shots(engine: &mut Engine, position: &Position) -> Result<(), SearchError> {
    for shot in shots(position).iter().take(MOST_SHOTS_SHOWN) {
        for length in (2..shot.len()).step_by(2).rev() {
            let on_the_way = after(position, &shot[..length]);
            if on_the_way.legal_moves().len() > 1 {
                engine.search(&Game::new(on_the_way), &Limits::default().nodes(NODES_TO_SHOW))?;
            }
        }
    }
    Ok(())
}
