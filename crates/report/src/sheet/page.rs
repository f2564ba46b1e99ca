//! The page that a pupil solves on.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
};

use damier_engine::Engine;
use damier_language::{Language, say};
use damier_puzzles::{
    Attempt, Objective, Progress, Puzzle,
    training::{Answer, Homework, answers, session::forbidding_rule},
};
use damier_rules::{Move, Position, Variant};
use rayon::prelude::*;
use serde_json::{Map, Value, json};

use super::Sheet;
use crate::{
    Error,
    page::{self, Page},
    phrases::capitalised,
    words,
};

const SCRIPTS: [&str; 5] =
    ["picker.js", "sheet/journal.js", "sheet/result.js", "sheet/solver.js", "sheet/main.js"];

impl Sheet {
    /// Writes a page to solve on. Every legal move is judged here, as `puzzles check` would with
    /// searches of `nodes`, so that the page needs neither rules nor an engine. That is done on
    /// rayon's threads, and `progress` is called once for each puzzle that is done.
    ///
    /// # Errors
    /// Those of `engine`; or if a search fails, or `out` cannot be written.
    pub fn write_page<E: From<Error> + Send>(
        &self,
        out: impl Write,
        (engine, nodes): (impl Fn(Variant) -> Result<Engine, E> + Sync, u64),
        progress: impl Fn() + Sync,
    ) -> Result<(), E> {
        let prepare = |puzzle: &Puzzle| {
            let engine = &mut engine(puzzle.variant())?;
            let turns = Judge { puzzle, engine, nodes, language: self.language }.turns()?;
            progress();
            Ok::<_, E>(self.data(puzzle, turns))
        };
        let puzzles: Vec<Value> = self.puzzles.par_iter().map(prepare).collect::<Result<_, E>>()?;
        let mut layouts = Map::new();
        for variant in self.puzzles.iter().map(Puzzle::variant) {
            layouts.entry(variant.name()).or_insert_with(|| page::layout(variant));
        }
        let data =
            json!({"id": self.id(), "title": self.title, "layouts": layouts, "puzzles": puzzles});
        let mut page =
            Page::start(out, &self.title, &["sheet/solve.css"], (self.language, "solve-"))?;
        page.embed("sheet-data", &data)?;
        Ok(page.finish(&SCRIPTS).map(drop)?)
    }

    /// What a browser keeps this sheet's results under, apart from any other's.
    fn id(&self) -> String {
        let mut hasher = DefaultHasher::new();
        let puzzles: Vec<_> = self.puzzles.iter().map(Homework::ticket).collect();
        (&self.title, puzzles, self.edition).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    /// The `PuzzleData` of `solver.js`.
    fn data(&self, puzzle: &Puzzle, turns: Vec<Value>) -> Value {
        let (position, language) = (puzzle.position(), self.language);
        let remarks = [
            puzzle.game_error().map(|error| words::game_error(position, error, language)),
            Some(words::description(puzzle, language)),
            words::origin(&puzzle.source, language),
        ];
        json!({
            "id": puzzle.id().to_string(),
            "ticket": Homework::ticket(puzzle),
            "variant": puzzle.variant().name(),
            "start": page::pieces(position),
            "side": puzzle.solver() as u8,
            "opens": puzzle.solver() == puzzle.variant().first_player(),
            "flipped": self.is_flipped(puzzle),
            "isOpenEnded": puzzle.objective() == Objective::Avoid,
            "task": words::task(puzzle.objective(), puzzle.solver(), language),
            "remarks": remarks.into_iter().flatten().collect::<Value>(),
            "turns": turns,
        })
    }
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    engine: &'a mut Engine,
    nodes: u64,
    language: Language,
}

impl Judge<'_> {
    /// Each position of the accepted lines in which the solver is to move, as a `Turn`.
    fn turns(&mut self) -> Result<Vec<Value>, Error> {
        let (mut attempts, mut turns) = (vec![Attempt::new(self.puzzle)], Vec::new());
        while let Some(attempt) = attempts.get(turns.len()).cloned() {
            let position = attempt.position();
            let mut accepted = position.legal_moves();
            accepted.retain(|tried| attempt.accepts(*tried));
            accepted.sort_by_key(|tried| attempt.remaining().first() != Some(tried));
            let mut choices = Vec::new();
            for tried in accepted {
                let mut after = attempt.clone();
                let reply =
                    if let Progress::Reply(reply) = after.play(tried) { Some(reply) } else { None };
                let mut choice = choice(position, tried, "right", reply.as_slice(), None);
                if !after.is_solved() {
                    choice["next"] = attempts.len().into();
                    attempts.push(after);
                }
                choices.push(choice);
            }
            for (tried, answer) in answers(self.engine, self.puzzle, &attempt, self.nodes)? {
                choices.push(self.unlisted(position, tried, answer));
            }
            turns.push(json!({"choices": choices, "forbidden": self.forbidden(position)}));
        }
        Ok(turns)
    }

    fn unlisted(&self, position: &Position, tried: Move, answer: Answer) -> Value {
        let (language, objective) = (self.language, self.puzzle.objective());
        let name = position.move_name(tried).to_string();
        let error = self.puzzle.game_error().filter(|error| error.is(self.puzzle, position, tried));
        let (verdict, line, why) = match (&answer, error) {
            (Answer::Refuted { .. }, Some(error)) => {
                ("wrong", error.shown_replies(), words::game_error(position, error, language))
            }
            (Answer::Refuted { line, harm }, None) => {
                let why = words::wrong_move(position, (tried, line), (*harm, objective), language);
                ("wrong", &line[..], why)
            }
            (Answer::WastesTime, _) => {
                ("harmless", &[][..], say!(language, "wastes-time", move = name))
            }
            _ if objective == Objective::Avoid => {
                return choice(position, tried, "right", &[], None);
            }
            _ => ("harmless", &[][..], say!(language, "as-good", move = name)),
        };
        choice(position, tried, verdict, line, Some(why))
    }

    /// For each piece that a rule forbids to move, that rule.
    fn forbidden(&self, position: &Position) -> Map<String, Value> {
        let legal = position.legal_moves();
        let stuck = position.own().iter().filter(|&piece| legal.iter().all(|it| it.from != piece));
        let rules = stuck.filter_map(|piece| {
            let rule = words::broken_rule(&forbidding_rule(position, piece)?, self.language);
            let square = page::square_index(position.variant(), piece);
            // A lettered move at the start of the clause keeps its small letter.
            let is_move = rule.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
            Some((
                square.to_string(),
                ((if is_move { rule } else { capitalised(&rule) }) + ".").into(),
            ))
        });
        rules.collect()
    }
}

/// A `Choice` that ends the puzzle, or leaves the turn as it is.
fn choice(
    position: &Position,
    tried: Move,
    verdict: &str,
    answer: &[Move],
    why: Option<String>,
) -> Value {
    let mut after = position.play(tried);
    let drawn = answer.iter().map(|&played| {
        let drawn = page::drawn_move(&after, played);
        after = after.play(played);
        drawn
    });
    json!({
        "move": page::drawn_move(position, tried),
        "verdict": verdict,
        "answer": drawn.collect::<Value>(),
        "why": why,
        "next": null,
    })
}
