//! The review as a web page.

use damier_language::{Language, say};
use damier_output::Sink;
use serde_json::{Map, Value, json};

use super::{Players, ReviewWriter, ReviewedGame, page_data as data};
use crate::{
    Error,
    page::{Page, layout},
};

const SCRIPTS: &[&str] = &[
    "picker.js",
    "review/address.js",
    "review/record.js",
    "review/graph.js",
    "review/stepper.js",
    "review/practice.js",
    "review/game.js",
    "review/index.js",
    "review/main.js",
];
const STYLES: &[&str] = &[
    "review/base.css",
    "review/stepper.css",
    "review/game.css",
    "review/index.css",
    "review/media.css",
];

/// Writes a web page with an index and a board for each game. Games are written as they come, and
/// only the index is held.
pub struct PageWriter {
    page: Page<Sink>,
    title: Option<String>,
    method: String,
    lines: usize,
    language: Language,
    layouts: Map<String, Value>,
    entries: Vec<Value>,
    players: Players,
    /// The event of every game so far, or nothing once they differ.
    event: String,
}

impl PageWriter {
    /// Starts the page. Without a `title` it gets the event of its games. `method` says who
    /// searched, and `lines` how many lines each position shows.
    ///
    /// # Errors
    /// If the destination cannot be written.
    pub fn new(
        sink: Sink,
        title: Option<String>,
        method: String,
        lines: usize,
        language: Language,
    ) -> Result<PageWriter, Error> {
        let heading = title.clone().unwrap_or_else(|| say!(language, "review-title"));
        let page = Page::start(sink, &heading, STYLES, (language, "review-"))?;
        let (layouts, entries, players, event) = Default::default();
        Ok(PageWriter { page, title, method, lines, language, layouts, entries, players, event })
    }
}

impl ReviewWriter for PageWriter {
    fn add(&mut self, reviewed: ReviewedGame) -> Result<(), Error> {
        let (variant, event) = (reviewed.game.variant(), reviewed.game.tags.event());
        if self.entries.is_empty() {
            self.event = event.to_owned();
        } else if self.event != event {
            self.event.clear();
        }
        self.layouts.entry(variant.name()).or_insert_with(|| layout(variant));
        self.players.add(&reviewed);
        self.entries.push(data::entry(&reviewed, self.language));
        let id = format!("game-{}-data", self.entries.len());
        self.page.embed(&id, &data::game(&reviewed, self.lines, self.language))
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        let PageWriter {
            mut page, title, method, layouts, entries, players, event, language, ..
        } = *self;
        let players = players.ranked().into_iter().map(|(variant, name, record)| {
            json!({
                "name": name,
                "variant": variant.name(),
                "games": record.results.games,
                "results": [record.results.wins, record.results.draws, record.results.losses],
                "tally": data::tally(&record.tally),
            })
        });
        let title = title.or((!event.is_empty()).then_some(event));
        let batch = json!({
            "title": title.unwrap_or_else(|| say!(language, "review-title")),
            "method": method,
            "layouts": layouts,
            "games": entries,
            "players": players.collect::<Value>(),
        });
        page.embed("batch-data", &batch)?;
        Ok(page.finish(SCRIPTS)?.finish()?)
    }
}
