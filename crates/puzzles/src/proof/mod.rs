//! Turning a position into a puzzle, if one way alone succeeds in it.

mod finish;
mod tree;

use damier_engine::{Engine, Limits, Line, Score, SearchError};
use damier_rules::{Game, Move, Position};
pub(crate) use finish::{Gain, is_same_combination};

use crate::{
    Difficulty, Goal, Puzzle,
    bar::Bar,
    line::Play,
    material::{Worth, settled, settled_balance},
};
use tree::Tree;

/// With fewer moves to choose from, guessing does too well.
pub(crate) const FEWEST_CHOICES: usize = 3;
/// With so few pieces a man up is often a draw, so the score must be overwhelming or proven.
const THIN_ENDING: u32 = 6;
const OVERWHELMING: i32 = 250;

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
    let mut depths = Vec::new();
    let limits = Limits::default().nodes(nodes / 2);
    let analysis = engine.search_with(&Game::new(*position), &limits, |so_far| {
        depths.push((so_far.nodes, so_far.score()));
    })?;
    let Some(best) = analysis.best() else { return Ok(None) };
    let Some(bar) = bar_for(best.score) else { return Ok(None) };
    let mut tree = Tree { engine, start: *position, bar, nodes, is_won: best.score.is_win() };
    let Some(lines) = tree.lines(best)? else { return Ok(None) };
    let play = Play::new(position, &lines[0]);
    let Some(goal) = goal_that_lasts(engine, &play, bar, nodes / 4)? else { return Ok(None) };

    let goal = if best.score.is_win() { Goal::Win } else { goal };
    let mut puzzle = Puzzle::from_lines(*position, lines, Some(goal));
    let seen = depths.iter().rev().take_while(|&&(_, score)| bar.is_reached(score)).last();
    puzzle.difficulty = Difficulty::estimate(&play, Some(seen.map_or(nodes, |&(nodes, _)| nodes)));
    Ok(Some(puzzle))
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
    Ok(engine.search(&Game::new(*position), &limits)?.lines.into_iter().next())
}

pub(crate) fn after(position: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(*position, |position, &played| position.play(played))
}
