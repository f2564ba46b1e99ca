//! A game with its review.

use damier_engine::{
    Line, Score,
    review::{Review, Step},
};
use damier_language::{Language, say};
use damier_pdn::Game;
use damier_rules::{Move, Position, Side};

use super::earlier::without_earlier_review;
use crate::{phrases::move_number, words};

/// A game, or a position without moves, with what the engine made of it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReviewedGame {
    /// The file that holds it, or nothing.
    pub file: String,
    /// Its place in that file, from 1.
    pub number: usize,
    /// The game as it was recorded, without what an earlier review added to it.
    pub game: Game,
    /// The review of its main line.
    pub review: Review,
    /// The name of its opening.
    pub opening: Option<String>,
    /// Whether it was reviewed with a book.
    pub has_book: bool,
}

impl ReviewedGame {
    /// `review` must be of the game's main line.
    pub fn new(file: &str, number: usize, game: Game, review: Review) -> ReviewedGame {
        let (file, game) = (file.to_owned(), without_earlier_review(game));
        ReviewedGame { file, number, game, review, opening: None, has_book: false }
    }

    /// The ply, from 1, that follows the last book move.
    pub fn left_book(&self) -> Option<usize> {
        let known =
            self.plies().filter(|(_, step)| step.is_book()).last().map_or(0, |(ply, _)| ply);
        (self.has_book && known < self.game.line.moves().len()).then_some(known + 1)
    }

    /// The name of its opening, and where it left the book, as far as they are known.
    pub fn opening_words(&self, language: Language) -> Vec<String> {
        let left = self.left_book().map(|ply| {
            let step = &self.review.steps()[ply - 1];
            let name = step.position().line_name(step.played().as_slice());
            say!(language, "review-left-book", move = format!("{} {name}", move_number(&self.game, ply)))
        });
        let is_all_book = self.has_book && self.lone_step().is_none();
        let book = left.or_else(|| is_all_book.then(|| say!(language, "review-all-book")));
        self.opening.clone().into_iter().chain(book).collect()
    }

    /// The step of a position that has no moves after it.
    pub fn lone_step(&self) -> Option<&Step> {
        match self.review.steps() {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Each move's ply, from 1, with its step.
    pub fn plies(&self) -> impl Iterator<Item = (usize, &Step)> {
        (1..).zip(self.review.steps()).filter(|(_, step)| step.played().is_some())
    }

    /// A side's player, or else the side's name.
    pub fn name(&self, side: Side, language: Language) -> String {
        self.game.tags.get(side.title()).map_or_else(|| words::side(side, language), str::to_owned)
    }
}

/// Why a move is an error, if it is one.
pub fn sentence(step: &Step, language: Language) -> Option<String> {
    step.explanation().map(|explanation| explanation.sentence(language))
}

/// The best lines of a step, without the played move's if that is not among them.
pub fn best_lines(step: &Step, count: usize) -> &[Line] {
    let lines = &step.analysis().lines;
    &lines[..count.min(lines.len())]
}

/// A score of the side to move, as White sees it.
pub fn for_white(score: Score, position: &Position) -> Score {
    if position.turn() == Side::White { score } else { -score }
}

/// An error and its refutation, as one line.
pub fn refuted_line(step: &Step) -> Option<Vec<Move>> {
    Some([&[step.played()?][..], &step.explanation()?.refutation].concat())
}
