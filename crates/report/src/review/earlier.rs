//! Telling the notes of an earlier review from a person's, in a game that is analysed again.
//!
//! On each move a review writes one comment, which begins with a score, and then its variations.
//! Where the move already had a mark, a score or a line like its own, the comment says so with
//! `[%kept …]`.

use damier_engine::review::Judgement;
use damier_language::Language;
use damier_pdn::{Game, Line, Note};

use crate::phrases::capitalised;

pub const METHOD_TAG: &str = "Analysis";
const EVAL: &str = "[%eval ";
const KEPT: &str = "[%kept ";

/// The word that opens the comment on an error.
pub fn label(judgement: Judgement, language: Language) -> String {
    capitalised(&language.name("judgement", judgement.name()))
}

/// The game with only the notes that no review wrote.
pub fn without_earlier_review(mut game: Game) -> Game {
    if !game.tags.get(METHOD_TAG).is_some_and(|method| method.starts_with("damier ")) {
        return game;
    }
    let mut line = Line::new(game.line.start());
    for ply in 0..=game.line.moves().len() {
        for note in persons_notes(&game.line, ply) {
            line.annotate(ply, note);
        }
        game.line.moves().get(ply).into_iter().for_each(|&played| line.push(played));
    }
    game.line = line;
    game
}

/// What a review must add to its comment so that a later one spares these notes.
pub fn kept_command(line: &Line, ply: usize, judgement: Option<Judgement>) -> Option<String> {
    let has_mark = judgement.is_some_and(|judgement| line.strength(ply) == Some(judgement.mark()));
    let has_score = line
        .notes(ply)
        .any(|note| matches!(note, Note::Comment(text) if Own::find(text).is_some()));
    let lines = line.notes(ply).filter(|note| is_like_own_variation(note)).map(|_| "line");
    let kept: Vec<_> = [has_mark.then_some("mark"), has_score.then_some("score")]
        .into_iter()
        .flatten()
        .chain(lines)
        .collect();
    (!kept.is_empty()).then(|| format!("{KEPT}{}]", kept.join(" ")))
}

fn persons_notes(line: &Line, ply: usize) -> Vec<Note> {
    let parse = |note: &Note| if let Note::Comment(text) = note { Own::find(text) } else { None };
    let mut own: Vec<_> = line.notes(ply).map(parse).collect();
    // Earlier releases added a comment each time, so there may be several.
    if let Some(first) =
        own.iter().position(|own| own.as_ref().is_some_and(|own| own.keeps("score") > 0))
    {
        own[..first].fill(None);
    }
    let Some(first) = own.iter().position(Option::is_some) else {
        return line.notes(ply).cloned().collect();
    };
    let is_own_mark = |mark: &str| {
        own.iter()
            .flatten()
            .any(|own| own.keeps("mark") == 0 && own.judgement.map(Judgement::mark) == Some(mark))
    };
    let mut kept_lines = 0..own.iter().flatten().map(|own| own.keeps("line")).sum();
    let notes = line.notes(ply).zip(&own).enumerate().filter_map(|(place, noted)| match noted {
        (_, Some(own)) => (!own.rest.is_empty()).then(|| Note::Comment(own.rest.clone())),
        (Note::Strength(mark), _) if is_own_mark(mark) => None,
        (Note::Comment(text), _) if place > first && ply == 0 && is_scored_line(text, line) => None,
        (note, _) if is_like_own_variation(note) => kept_lines.next().map(|_| note.clone()),
        (note, _) => Some(note.clone()),
    });
    notes.collect()
}

/// A review's part of a comment. Editors join comments, and people write on in them.
#[derive(Clone)]
struct Own {
    judgement: Option<Judgement>,
    /// The words of `[%kept …]`.
    kept: String,
    /// The words before and after it.
    rest: String,
}

impl Own {
    fn find(comment: &str) -> Option<Own> {
        let (before, rest) = comment.rsplit_once(EVAL)?;
        let rest = rest.split_once(']')?.1.trim_start();
        let (kept, rest) =
            rest.strip_prefix(KEPT).and_then(|rest| rest.split_once(']')).unwrap_or(("", rest));
        let after_sentence = |(judgement, language)| {
            let labelled = rest.trim_start().strip_prefix(&label(judgement, language))?;
            Some((Some(judgement), labelled.trim_start().strip_prefix(':')?.split_once('.')?.1))
        };
        let labels = Language::ALL.iter().flat_map(|&it| Judgement::ALL.map(|kind| (kind, it)));
        let (judgement, after) =
            labels.filter(|_| !rest.is_empty()).find_map(after_sentence).unwrap_or((None, rest));
        let rest = format!("{} {}", before.trim(), after.trim()).trim().to_owned();
        Some(Own { judgement, kept: kept.to_owned(), rest })
    }

    fn keeps(&self, word: &str) -> usize {
        self.kept.matches(word).count()
    }
}

/// Whether a score on its first move is its only note. One that a person has written in is theirs.
fn is_like_own_variation(note: &Note) -> bool {
    let Note::Variation(variation) = note else { return false };
    let is_score = |text: &str| Own::find(text).is_some_and(|own| own.rest.is_empty());
    variation.annotation_size() == 1
        && matches!(variation.notes(1).next(), Some(Note::Comment(text)) if is_score(text))
}

/// Whether a comment is legal moves and then a score, as in `32-28 19-23 (+0.05)`.
fn is_scored_line(comment: &str, line: &Line) -> bool {
    comment.trim().strip_suffix(')').and_then(|text| text.rsplit_once('(')).is_some_and(
        |(moves, score)| {
            let mut names = moves.split_whitespace();
            let end =
                names.try_fold(line.start(), |at, name| Some(at.play(at.parse_move(name).ok()?)));
            end.is_some() && ["+", "-", "win", "loss"].iter().any(|start| score.starts_with(start))
        },
    )
}
