//! The games that a search found, as boards to step through.

use std::io::Write;

use damier_archive::search::Hit;
use damier_language::{Language, say};
use serde_json::{Map, Value, json};

use crate::{
    Error,
    page::{self, Page},
    phrases::move_number,
};

/// Writes a web page. Games are written as they come.
#[derive(Debug)]
pub struct FoundPage<W> {
    page: Page<W>,
    layouts: Map<String, Value>,
    count: usize,
}

impl<W: Write> FoundPage<W> {
    /// # Errors
    /// If the destination cannot be written, here and in every other method.
    pub fn start(out: W, language: Language) -> Result<FoundPage<W>, Error> {
        let page = Page::start(
            out,
            &say!(language, "found-title"),
            &["found/page.css"],
            (language, "found-"),
        )?;
        Ok(FoundPage { page, layouts: Map::new(), count: 0 })
    }

    /// The board starts at the match, or else at the end of the game.
    pub fn add(&mut self, Hit { origin, game, ply, .. }: &Hit) -> Result<(), Error> {
        let (variant, line) = (game.variant(), &game.line);
        self.layouts.entry(variant.name()).or_insert_with(|| page::layout(variant));
        let mut reached = None;
        let setups = line.positions().enumerate().filter_map(|(index, position)| {
            let expected = std::mem::replace(
                &mut reached,
                line.moves().get(index).map(|&it| position.play(it)),
            );
            (expected != Some(position))
                .then(|| (index.to_string(), page::pieces(&position).into()))
        });
        let number =
            |ply| Some(move_number(game, ply)).filter(|_| ply == 1 || game.move_number(ply).1);
        let data = json!({
            "variant": variant.name(),
            "title": damier_archive::describe(&game.tags),
            "result": game.result_text(),
            "file": **origin.file,
            "number": origin.number,
            "setups": setups.collect::<Map<_, _>>(),
            "moves": line.plies().map(|it| page::drawn_move(&it.position, it.played)).collect::<Value>(),
            "numbers": (1..=line.moves().len()).map(number).collect::<Value>(),
            "ply": ply.unwrap_or(line.moves().len()),
        });
        self.count += 1;
        self.page.embed(&format!("game-{}", self.count), &data)
    }

    /// Ends the page.
    pub fn finish(mut self) -> Result<W, Error> {
        self.page.embed("found", &json!({"count": self.count, "layouts": self.layouts}))?;
        self.page.finish(&["found/main.js"])
    }
}
