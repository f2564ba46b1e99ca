//! A quick look at every position in a game, and at those one plausible move away from it.

use std::cmp::Reverse;

use damier_engine::{Engine, Limits, SearchError};
use damier_rules::{Board, Game, Move, Position, Side, SquareSet};

use crate::{
    line::{Play, after},
    material::{MaterialValue, settled},
    proof::{Gain, is_fair_start},
    shots::shots,
    threshold::Threshold,
};

const NODES_IN_GAME: u64 = 12_000;
/// The small board has a quarter of the positions to look at, and more of its wins begin quietly.
const NODES_OFF_GAME_8X8: u64 = 6_000;
const NODES_OFF_GAME_10X10: u64 = 1_000;
/// A move is plausible if it drops nothing and looks at most this much worse than the best.
const PLAUSIBLE_LOSS: i32 = 100;
const OPENING_PLIES: usize = 12;
const LONGEST_PREVIEW: usize = 17;

/// A position in which a short search saw a combination.
pub(super) struct Candidate {
    pub position: Position,
    /// How many of the game's moves come before `lead_in`.
    pub shared_plies: usize,
    /// The moves from the game's position to this one.
    pub lead_in: Vec<Move>,
    /// The combination as the short search saw it.
    pub preview: Play,
    /// How much worse than the best move the lead-in looks at a glance.
    pub implausibility: i32,
}

impl Candidate {
    /// A key that sorts the most promising candidate first. Opening traps come last: every game has the same.
    pub fn priority(&self) -> impl Ord + use<> {
        let is_opening = self.shared_plies < OPENING_PLIES;
        (
            self.preview.quiet_moves() > 1,
            is_opening,
            Reverse(self.preview.sacrifices()),
            self.implausibility,
        )
    }
}

/// What makes two combinations of one game the same exercise.
#[derive(Clone, Copy)]
pub(super) struct Motif {
    solver: Side,
    first: Option<Move>,
    biggest_capture: Option<SquareSet>,
}

impl Motif {
    pub fn of(play: &Play) -> Motif {
        let captures = play.solver_plies().map(|ply| ply.played.captured);
        Motif {
            solver: play.solver,
            first: play.plies.first().map(|ply| ply.played),
            biggest_capture: captures.max_by_key(|taken| taken.len()).filter(|taken| taken.any()),
        }
    }

    pub fn repeats(&self, other: &Motif) -> bool {
        let same_capture =
            self.biggest_capture.is_some() && self.biggest_capture == other.biggest_capture;
        self.solver == other.solver && (self.first == other.first || same_capture)
    }
}

/// The candidates among the game's own positions, in order.
pub(super) fn in_game(engine: &mut Engine, game: &Game) -> Result<Vec<Candidate>, SearchError> {
    let mut found = Vec::new();
    for (ply, position) in game.positions().iter().enumerate() {
        if let Some(preview) = preview(engine, position, NODES_IN_GAME)? {
            let shared_plies = ply.saturating_sub(1);
            let lead_in = game.moves()[shared_plies..ply].to_vec();
            found.push(Candidate {
                position: preview.start,
                shared_plies,
                lead_in,
                preview,
                implausibility: 0,
            });
        }
    }
    Ok(found)
}

/// The candidates that plausible other moves would have led to.
pub(super) fn off_game(engine: &mut Engine, game: &Game) -> Result<Vec<Candidate>, SearchError> {
    let nodes = match engine.variant().board() {
        Board::Eight => NODES_OFF_GAME_8X8,
        Board::Ten => NODES_OFF_GAME_10X10,
    };
    let mut found = Vec::new();
    for (shared_plies, (position, played)) in game.positions().iter().zip(game.moves()).enumerate()
    {
        for (other, implausibility) in plausible_moves(engine, position) {
            let lead_in = with_forced_captures(position, other);
            let reached = after(position, &lead_in);
            if other != *played
                && reached.turn() != position.turn()
                && let Some(preview) = preview(engine, &reached, nodes)?
            {
                found.push(Candidate {
                    position: preview.start,
                    shared_plies,
                    lead_in,
                    preview,
                    implausibility,
                });
            }
        }
    }
    Ok(found)
}

/// The moves that look sound to a player who follows captures and nothing else.
fn plausible_moves(engine: &Engine, position: &Position) -> Vec<(Move, i32)> {
    let glance = |played: Move| {
        let calm = settled(&position.play(played));
        let score = engine.evaluation().score(&calm).hundredths();
        let score = if calm.turn() == position.turn() { score } else { -score };
        (score, MaterialValue::balance(&calm, position.turn()), played)
    };
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(glance).collect();
    let Some(&(best, material, _)) = moves.iter().max() else { return Vec::new() };
    moves.retain(|&(score, balance, _)| balance >= material && best - score <= PLAUSIBLE_LOSS);
    moves.into_iter().map(|(score, _, played)| (played, best - score)).collect()
}

fn with_forced_captures(position: &Position, first: Move) -> Vec<Move> {
    let (mut line, mut position) = (vec![first], position.play(first));
    while let [only] = position.legal_moves()[..]
        && only.is_capture()
    {
        line.push(only);
        position = position.play(only);
    }
    line
}

/// A forcing line that gains material, or else the line of a short search up to its first gain.
fn preview(
    engine: &mut Engine,
    position: &Position,
    nodes: u64,
) -> Result<Option<Play>, SearchError> {
    let position = position.without_history();
    if !is_fair_start(&position) {
        return Ok(None);
    }
    // With a capture to make, every first move gains material for the moment.
    let is_free = !position.can_capture();
    if is_free && let Some(shot) = shots(&position).first() {
        return Ok(Some(Play::new(&position, shot)));
    }
    let is_behind =
        is_free && MaterialValue::balance(&position, position.turn()) < MaterialValue::NOTHING;
    let threshold = if is_behind { Threshold::Survival } else { Threshold::Advantage };
    let limits = Limits::default().nodes(nodes).floor(threshold.level());
    let analysis = engine.search(&Game::new(position), &limits)?;
    let Some(best) = analysis.best().filter(|best| best.score > threshold.level()) else {
        return Ok(None);
    };
    let lengths = (1..=best.moves.len().min(LONGEST_PREVIEW)).step_by(2);
    let mut starts = lengths.map(|length| Play::new(&position, &best.moves[..length]));
    let has_paid = |play: &Play| {
        let took = play.plies.last().is_some_and(|last| !last.is_sacrifice());
        took && (Gain::of(play, &settled(&play.end()), threshold).is_some()
            || best.score.is_win() && play.traded().1 > 0)
    };
    Ok(starts
        .find(has_paid)
        .filter(|play| play.quiet_moves() <= 2 && (is_free || play.plies.len() > 1)))
}
