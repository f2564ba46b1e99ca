//! What a review would make of each move of a position.

use damier_rules::{Game, Move};

use super::{
    Judgement,
    appraisal::Appraisal,
    query::{Query, Search},
};
use crate::{Analysis, Engine, Evaluation, Limits, Line, SearchError};

/// A loss in this range, from the search of all moves together, gets a search of its own.
const DOUBTFUL: std::ops::Range<f64> = 0.02..0.12;
/// How far along a known line the engine is shown what happens.
const SHOWN_PLIES: usize = 12;
const SHOWING_DIVISOR: u64 = 16;

/// A legal move, and what it gives away.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The move, and the best play after it.
    pub line: Line,
    /// As [`Step::loss`](super::Step::loss).
    pub loss: f64,
}

impl Choice {
    /// The move.
    pub fn played(&self) -> Move {
        self.line.moves[0]
    }

    /// How bad it is, if it is an error.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of_loss(self.loss)
    }
}

/// Every legal move of the game's position, the best first. They share twice `nodes`, and a move
/// that is close to a mark gets more. The engine is cleared first.
///
/// # Errors
/// As [`Engine::search`].
pub fn weigh_moves(
    engine: &mut Engine,
    game: &Game,
    nodes: u64,
) -> Result<Vec<Choice>, SearchError> {
    let evaluation = &engine.evaluation().clone();
    engine.clear();
    Weighing { game, known: &[], nodes, evaluation }.run(&mut |game: &Game, query: Query| {
        engine.search(game, &query.limits(&Limits::default()))
    })
}

/// One legal move against the best of the others, for a second opinion. The engine is cleared first.
///
/// # Errors
/// As [`Engine::search`].
pub fn weigh_move(
    engine: &mut Engine,
    game: &Game,
    played: Move,
    nodes: u64,
) -> Result<Option<Choice>, SearchError> {
    engine.clear();
    let query =
        Query::Compare { played: Some(played), nodes: Some(nodes), needs_second_line: false };
    let analysis = engine.search(game, &query.limits(&Limits::default()))?;
    Ok(Weighing { game, known: &[], nodes, evaluation: engine.evaluation() }
        .choice(analysis, played))
}

pub(super) struct Weighing<'a> {
    pub game: &'a Game,
    /// A move that was found to be an error, and its refutation; or nothing.
    pub known: &'a [Move],
    pub nodes: u64,
    pub evaluation: &'a Evaluation,
}

impl Weighing<'_> {
    pub fn run<E>(&self, search: &mut impl Search<E>) -> Result<Vec<Choice>, E> {
        self.show_known_line(search)?;
        let all = search(self.game, Query::Rank { floor: None, nodes: 2 * self.nodes })?;
        let mut choices = Vec::new();
        for played in all.lines.iter().map(|line| line.moves[0]) {
            let mut choice = self.choice(all.clone(), played);
            let is_known = self.known.first() == Some(&played);
            let needs_more =
                |it: &Choice| DOUBTFUL.contains(&it.loss) || is_known && it.judgement().is_none();
            if choice.as_ref().is_some_and(needs_more) {
                let nodes = Some(if is_known { self.nodes } else { self.nodes / 2 });
                let query =
                    Query::Compare { played: Some(played), nodes, needs_second_line: false };
                choice = self.choice(search(self.game, query)?, played);
            }
            choices.extend(choice);
        }
        choices.sort_by(|a, b| a.loss.total_cmp(&b.loss));
        Ok(choices)
    }

    /// Searches backwards along the line, as a review goes through a game.
    fn show_known_line<E>(&self, search: &mut impl Search<E>) -> Result<(), E> {
        let mut game = self.game.clone();
        self.known.iter().take(SHOWN_PLIES).for_each(|&played| game.play(played));
        while game.moves().len() > self.game.moves().len() {
            if game.position().legal_moves().len() > 1 {
                search(&game, Query::PlayOn { nodes: self.nodes / SHOWING_DIVISOR })?;
            }
            game.undo();
        }
        Ok(())
    }

    fn choice(&self, analysis: Analysis, played: Move) -> Option<Choice> {
        let appraisal =
            Appraisal::new(*self.game.position(), analysis, Some(played), self.evaluation);
        Some(Choice { line: appraisal.played_line()?.clone(), loss: appraisal.loss()? })
    }
}
