//! Pages that scripts draw: their start, their data, and the board as `board.js` takes it.

use std::io::{self, Write};

use damier_language::{Language, say};
use damier_output::safe_json;
use damier_rules::{Jump, Move, Notation, Position, Square, Variant};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{Diagram, Error, template::render};

const SHARED_MESSAGES: [&str; 7] =
    ["page-", "side-", "variant-", "phase-", "judgement-", "games", "also-right"];

/// A page being written. Data is streamed, and the scripts that show it come last.
#[derive(Debug)]
pub struct Page<W> {
    out: W,
}

impl<W: Write> Page<W> {
    /// Starts a page with the shared styles and then these, which are names of assets. Its scripts
    /// get the shared messages, and those whose ids start with `prefix`.
    pub fn start(
        mut out: W,
        title: &str,
        styles: &[&str],
        (language, prefix): (Language, &str),
    ) -> Result<Page<W>, Error> {
        let context = json!({
            "title": title,
            "styles": styles,
            "language": language.code(),
            "needs_scripts": say!(language, "page-needs-scripts"),
        });
        out.write_all(render("interactive.html", &context)?.as_bytes())?;
        let mut page = Page { out };
        page.embed("messages", &language.for_scripts(&[&SHARED_MESSAGES[..], &[prefix]].concat()))?;
        Ok(page)
    }

    /// Adds data that a script reads with `embedded(id)`.
    pub fn embed(&mut self, id: &str, data: &impl Serialize) -> Result<(), Error> {
        let json = serde_json::to_string(data).map_err(io::Error::from)?;
        // Without a `<`, no text can end the element or open a comment.
        let json = safe_json(json).replace('<', "\\u003c");
        Ok(self.out.write_all(render("data.html", &json!({"id": id, "json": json}))?.as_bytes())?)
    }

    /// Ends the page with the shared scripts and then these.
    pub fn finish(mut self, scripts: &[&str]) -> Result<W, Error> {
        self.out.write_all(render("scripts.html", &json!({"scripts": scripts}))?.as_bytes())?;
        Ok(self.out)
    }
}

/// A variant's board, as the `Layout` of `board.js`.
pub fn layout(variant: Variant) -> Value {
    let squares = variant.squares().map(|square| {
        let (row, column) = variant.drawn_at(square);
        json!([row, column, variant.square_name(square).to_string()])
    });
    json!({
        "size": variant.board().size(),
        "lettered": variant.notation() == Notation::Lettered,
        "squares": squares.collect::<Value>(),
    })
}

/// A position, as the `Pieces` of `board.js`.
pub fn pieces(position: &Position) -> String {
    let letter = |square| position.piece_at(square).map_or('.', Diagram::letter);
    position.variant().squares().map(letter).collect()
}

/// A square, as an index into a `Layout`.
pub fn square_index(variant: Variant, square: Square) -> u8 {
    variant.number(square) - 1
}

/// A legal move, as the `Move` of `board.js`.
pub fn drawn_move(position: &Position, played: Move) -> Value {
    let index = |square| square_index(position.variant(), square);
    let name = position.move_name(played).to_string();
    let routes = position.routes(played);
    let Some(route) = routes.first().filter(|_| played.is_capture()) else {
        let path = [played.from, played.to].map(index);
        return if played.crowns { json!([name, path, [], true]) } else { json!([name, path]) };
    };
    let path = |route: &Vec<Jump>| {
        [played.from]
            .into_iter()
            .chain(route.iter().map(|jump| jump.landing))
            .map(index)
            .collect::<Value>()
    };
    let victims: Value = route.iter().map(|jump| index(jump.victim)).collect();
    match (&routes[1..], played.crowns) {
        ([], false) => json!([name, path(route), victims]),
        (others, crowns) => {
            json!([name, path(route), victims, crowns, others.iter().map(path).collect::<Value>()])
        }
    }
}
