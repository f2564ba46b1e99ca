//! A reviewed game in the shapes that `record.js` describes.

use std::{collections::HashMap, path::Path};

use damier_engine::{
    Line, Phase,
    review::{Explanation, Judgement, Reason, Step, Tally},
};
use damier_language::{Language, say};
use damier_pdn::GameResult;
use damier_rules::{Move, Position, Side};
use serde_json::{Value, json};

use super::game::{ReviewedGame, best_lines, sentence};
use crate::{
    page,
    words::{line_verdict, step_verdict},
};

const TURNING_POINTS: usize = 6;
/// The plies shown of a line in a game, unless captures follow.
const SHOWN_PLIES: usize = 8;
const OUTLINE_POINTS: usize = 48;

/// A game's row in the index.
pub fn entry(reviewed: &ReviewedGame, language: Language) -> Value {
    let (game, steps) = (&reviewed.game, reviewed.review.steps());
    let first = game.variant().first_player();
    let is_nameless = game.tags.white().is_empty() && game.tags.black().is_empty();
    let title = match reviewed.lone_step() {
        Some(_) if is_nameless => {
            say!(language, "review-numbered-position", number = reviewed.number)
        }
        None if is_nameless => say!(language, "review-numbered-game", number = reviewed.number),
        // In the order of the result's two scores.
        _ => format!("{} – {}", reviewed.name(first, language), reviewed.name(!first, language)),
    };
    let result = match reviewed.lone_step().filter(|_| !is_unplayed(reviewed)) {
        Some(step) => step_verdict(step, language),
        None if game.result == GameResult::Unknown => String::new(),
        None => game.result_text().replace("1/2", "½").replace('-', "–"),
    };
    let points = steps.len().min(OUTLINE_POINTS);
    let outline = (1..=points).map(|point| &steps[point * steps.len() / points - 1]);
    json!({
        "variant": game.variant().name(),
        "players": Side::BOTH.map(|side| reviewed.name(side, language)),
        "title": title,
        "namesBlackFirst": first == Side::Black && !is_nameless,
        "details": details(reviewed, language),
        "result": result,
        "plies": steps.len() - 1,
        "unplayed": is_unplayed(reviewed),
        "tallies": Side::BOTH.map(|side| tally(&reviewed.review.tally(side))),
        "outline": outline.map(|step| (100.0 * whites_share(step)).round() as u8).collect::<Value>(),
    })
}

/// A forfeit, or a game whose moves are lost. The score of the starting position says nothing of it.
fn is_unplayed(reviewed: &ReviewedGame) -> bool {
    let game = &reviewed.game;
    let is_named = Side::BOTH.iter().any(|side| game.tags.get(side.title()).is_some());
    reviewed.lone_step().is_some()
        && !game.has_setup()
        && (is_named || game.result != GameResult::Unknown)
}

fn details(reviewed: &ReviewedGame, language: Language) -> String {
    let tags = &reviewed.game.tags;
    let parts = [
        tags.get("Event").map(str::to_owned),
        tags.get("Round").map(|round| say!(language, "review-round", round = round)),
        tags.date().map(|date| date.to_string()),
    ];
    let mut parts: Vec<String> = parts.into_iter().flatten().collect();
    let file = Path::new(&reviewed.file).file_name().filter(|_| parts.is_empty());
    parts.extend(file.map(|file| file.display().to_string()));
    [parts, reviewed.opening_words(language)].concat().join(" · ")
}

pub fn tally(tally: &Tally) -> Value {
    let accuracy =
        |tally: &Tally| tally.accuracy().map(|accuracy| (accuracy * 10.0).round() / 10.0);
    let phases = Phase::ALL
        .map(|phase| tally.in_phase(phase))
        .map(|part| json!({"accuracy": accuracy(&part), "errors": part.errors()}));
    json!({
        "accuracy": accuracy(tally),
        "errors": Judgement::ALL.map(|kind| tally.count(kind)),
        "phases": phases,
        "missedShots": tally.missed_shots(),
    })
}

/// All that the page of one game shows.
pub fn game(reviewed: &ReviewedGame, lines: usize, language: Language) -> Value {
    let steps = reviewed.review.steps();
    let plies = if reviewed.lone_step().is_some() { usize::MAX } else { SHOWN_PLIES };
    let mut moves = Moves { language, ..Moves::default() };
    let (mut written, mut phases) = (Vec::new(), Vec::new());
    for (ply, step) in steps.iter().enumerate() {
        let position = step.position();
        let previous = ply.checked_sub(1).map(|before| &steps[before]);
        let mut data = moves.step(step, lines, plies);
        if is_unplayed(reviewed) {
            (data["score"], data["lines"]) = ("".into(), json!([]));
        }
        if previous.and_then(|step| Some(step.position().play(step.played()?))) != Some(*position) {
            data["setup"] = page::pieces(position).into();
        }
        if let Some(comment) = Some(reviewed.game.line.prose(ply)).filter(|it| !it.is_empty()) {
            data["comment"] = comment.into();
        }
        if previous.is_none_or(|step| Phase::of(step.position()) != Phase::of(position)) {
            phases.push(json!({"ply": ply, "phase": Phase::of(position) as u8}));
        }
        written.push(data);
    }
    json!({
        "firstMove": reviewed.game.move_number(1),
        "moves": moves.drawn,
        "steps": written,
        "phases": phases,
        "turningPoints": reviewed.review.turning_points(TURNING_POINTS),
        "missedShots": (0..steps.len()).filter(|&ply| steps[ply].is_missed_shot()).collect::<Value>(),
    })
}

/// The moves of a game and its lines, each written once and then named by its index.
#[derive(Default)]
struct Moves {
    language: Language,
    drawn: Vec<Value>,
    indexes: HashMap<Value, usize>,
}

impl Moves {
    fn step(&mut self, step: &Step, count: usize, plies: usize) -> Value {
        let position = step.position();
        let needed = step.explanation().map_or(0, |explanation| explanation.better.len());
        let lines = best_lines(step, count).iter().enumerate();
        let score = step_verdict(step, self.language);
        let lines = lines.map(|(rank, line)| {
            self.line(position, line, plies.max(if rank == 0 { needed } else { 0 }))
        });
        let mut data = json!({
            "side": position.turn() as u8,
            "expected": (1000.0 * whites_share(step)).round() / 1000.0,
            "score": score,
            "lines": lines.collect::<Value>(),
        });
        if let Some(line) = step.played_line() {
            data["played"] = match step.explanation() {
                Some(explanation) => self.error(step, line, explanation),
                None => json!({
                    "line": self.line(position, line, 1),
                    "label": if step.is_book() { Some("book") } else { step.is_forced().then_some("forced") },
                }),
            };
        }
        data
    }

    fn error(&mut self, step: &Step, line: &Line, explanation: &Explanation) -> Value {
        let position = step.position();
        let is_shown =
            explanation.reason != Reason::Other && !explanation.reason.is_missed_chance();
        let plies = (1 + explanation.refutation.len()).max(if is_shown { 2 } else { SHOWN_PLIES });
        let mut indexes = |moves: &[Move]| {
            moves.iter().map(|&played| self.index(position, played)).collect::<Value>()
        };
        let (legal, good) = (indexes(&position.legal_moves()), indexes(step.good_moves()));
        let squares =
            explanation.squares.iter().map(|square| page::square_index(position.variant(), square));
        json!({
            "line": self.line(position, line, plies),
            "judgement": step.judgement().map(Judgement::name),
            "sentence": sentence(step, self.language),
            "squares": squares.collect::<Value>(),
            "legal": legal,
            "good": good,
        })
    }

    fn line(&mut self, start: &Position, line: &Line, plies: usize) -> Value {
        let (mut position, mut moves) = (*start, Vec::new());
        for &played in &line.moves {
            let is_forcing = played.is_capture() || position.play(played).can_capture();
            if moves.len() >= plies && (plies == 1 || !is_forcing) {
                break;
            }
            moves.push(self.index(&position, played));
            position = position.play(played);
        }
        json!({"score": line_verdict(line, start, self.language), "moves": moves})
    }

    fn index(&mut self, position: &Position, played: Move) -> usize {
        *self.indexes.entry(page::drawn_move(position, played)).or_insert_with_key(|drawn| {
            self.drawn.push(drawn.clone());
            self.drawn.len() - 1
        })
    }
}

fn whites_share(step: &Step) -> f64 {
    if step.position().turn() == Side::White { step.expected() } else { 1.0 - step.expected() }
}
