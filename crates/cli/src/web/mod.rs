//! Web pages that are one file and need no network: styles, scripts and data all travel inside.

use std::io::Write;

use anyhow::Result;
use damier_rules::{Move, Notation, Position, Square, Variant};
use serde::Serialize;
use serde_json::{Value, json};

use crate::{
    diagram::Diagram,
    output::{Sink, markup, safe_json},
};

/// Forbids every request, whatever a page comes to contain.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// Writes the start of a page, up to `<body>`, with the shared styles and then its own.
pub fn write_head(sink: &mut Sink, title: &str, style: &str) -> Result<()> {
    Ok(write!(
        sink,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>{title}</title>\n\
         <style>\n{shared}\n{style}</style>\n<body>\n",
        title = markup(title),
        shared = include_str!("page.css"),
    )?)
}

/// A page being written. Data is streamed, and the scripts that show it come last.
pub struct Page {
    sink: Sink,
}

impl Page {
    pub fn start(mut sink: Sink, title: &str, style: &str) -> Result<Page> {
        write_head(&mut sink, title, style)?;
        writeln!(
            sink,
            "<noscript><h1>{}</h1><p>This page draws its boards with JavaScript. \
             If you see it in a preview, open it in a web browser.</p></noscript>",
            markup(title),
        )?;
        Ok(Page { sink })
    }

    /// Adds data that a script reads with `embedded(id)`.
    pub fn embed(&mut self, id: &str, data: &impl Serialize) -> Result<()> {
        // Without a `<`, no text can end the element or open a comment.
        let json = safe_json(serde_json::to_string(data)?).replace('<', "\\u003c");
        Ok(writeln!(self.sink, "<script type=\"application/json\" id=\"{id}\">{json}</script>")?)
    }

    pub fn finish(mut self, scripts: &[&str]) -> Result<()> {
        writeln!(self.sink, "<script>\n\"use strict\";")?;
        for script in [include_str!("dom.js"), include_str!("board.js")].iter().chain(scripts) {
            writeln!(self.sink, "{script}")?;
        }
        writeln!(self.sink, "</script>")?;
        self.sink.finish()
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
fn square_index(variant: Variant, square: Square) -> u8 {
    variant.number(square) - 1
}

/// A legal move, as the `Move` of `board.js`.
pub fn drawn_move(position: &Position, played: Move) -> Value {
    let index = |square| square_index(position.variant(), square);
    let name = position.move_name(played).to_string();
    let route = position.route(played);
    let victims: Vec<u8> = route.iter().map(|jump| index(jump.victim)).collect();
    let mut path = vec![index(played.from)];
    match route.is_empty() {
        true => path.push(index(played.to)),
        false => path.extend(route.iter().map(|jump| index(jump.landing))),
    }
    match (played.crowns, played.is_capture()) {
        (true, _) => json!([name, path, victims, true]),
        (false, true) => json!([name, path, victims]),
        (false, false) => json!([name, path]),
    }
}
