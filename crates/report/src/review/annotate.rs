//! Annotated PDN: a score for every move, and for an error a mark, a sentence and two lines.

use std::io::Write;

use damier_engine::{Score, review::Step};
use damier_language::{Language, say};
use damier_output::Sink;
use damier_pdn::{Game, Line, Note};
use damier_rules::{Move, Position};

use super::{
    ReviewWriter, ReviewedGame,
    earlier::{METHOD_TAG, kept_command, label},
    game::{best_lines, for_white, refuted_line, sentence},
};
use crate::Error;

/// The far end of a line is the least certain part of it.
const LONGEST_VARIATION: usize = 16;

/// The game with its review as notes. `method` goes in the tag `Analysis`, and with more than one
/// of `lines` every move gets the other lines as variations.
pub fn annotate(reviewed: &ReviewedGame, method: &str, lines: usize, language: Language) -> Game {
    let mut game = reviewed.game.clone();
    game.tags.set(METHOD_TAG, method);
    if let Some(step) = reviewed.lone_step() {
        describe_position(&mut game.line, step, lines);
    }
    for (ply, step) in reviewed.plies() {
        annotate_move(&mut game.line, ply, step, lines, language);
    }
    game
}

/// Writes what [`annotate`] makes of each game.
pub struct PdnWriter {
    sink: Sink,
    method: String,
    lines: usize,
    language: Language,
}

impl PdnWriter {
    /// The rest is as for [`annotate`].
    pub fn new(sink: Sink, method: String, lines: usize, language: Language) -> PdnWriter {
        PdnWriter { sink, method, lines, language }
    }
}

impl ReviewWriter for PdnWriter {
    fn add(&mut self, reviewed: ReviewedGame) -> Result<(), Error> {
        Ok(write!(self.sink, "{}", annotate(&reviewed, &self.method, self.lines, self.language))?)
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        Ok(self.sink.finish()?)
    }
}

/// PDN has no variation without a move to replace, so the lines are comments.
fn describe_position(game: &mut Line, step: &Step, count: usize) {
    let position = step.position();
    let comment = [Some(eval(step.analysis().score(), position)), kept_command(game, 0, None)];
    game.annotate(0, joined(comment));
    for line in best_lines(step, count) {
        let (moves, score) = (position.line_name(&line.moves), for_white(line.score, position));
        game.annotate(0, Note::Comment(format!("{moves} ({score})")));
    }
}

fn annotate_move(game: &mut Line, ply: usize, step: &Step, count: usize, language: Language) {
    let (position, Some(played)) = (step.position(), step.played_line()) else { return };
    let judgement = step.judgement();
    let verdict = judgement.zip(sentence(step, language)).map(|(judgement, sentence)| {
        say!(language, "judged", judgement = label(judgement, language), sentence = sentence)
    });
    let comment = [Some(eval(played.score, position)), kept_command(game, ply, judgement), verdict];
    game.annotate(ply, joined(comment));
    // An annotator's own mark stands.
    let has_mark = game.notes(ply).any(|note| matches!(note, Note::Strength(_) | Note::Nag(1..=6)));
    if let Some(judgement) = judgement.filter(|_| !has_mark) {
        game.annotate(ply, Note::Strength(judgement.mark().to_owned()));
    }
    let mut add_variation = |moves: &[Move], score| {
        let mut variation = Line::with_moves(*position, moves.to_vec());
        variation.annotate(1, Note::Comment(eval(score, position)));
        game.annotate(ply, Note::Variation(variation.into()));
    };
    let shown = if judgement.is_some() || count > 1 { count } else { 0 };
    let needed = step.explanation().map_or(0, |explanation| explanation.better.len());
    for (rank, line) in
        best_lines(step, shown).iter().enumerate().filter(|&(_, line)| line != played)
    {
        let plies = LONGEST_VARIATION.max(if rank == 0 { needed } else { 0 });
        add_variation(&line.moves[..line.moves.len().min(plies)], line.score);
    }
    if let Some(refuted) = refuted_line(step).filter(|line| line.len() > 1) {
        add_variation(&refuted, played.score);
    }
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> Note {
    Note::Comment(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// White's score as programs read it: men, or `#` and the moves to the end.
fn eval(score: Score, position: &Position) -> String {
    let score = for_white(score, position);
    let sign = if score < Score::DRAW { "-" } else { "" };
    match score.plies_to_end() {
        Some(plies) => format!("[%eval #{sign}{}]", plies.div_ceil(2)),
        None => {
            let hundredths = Score::estimate(score.hundredths()).hundredths();
            format!("[%eval {:.2}]", f64::from(hundredths) / 100.0)
        }
    }
}
