//! A player's report as a web page.

use serde_json::json;

use super::PlayerReport;
use crate::{Error, template::render};

impl PlayerReport {
    /// One page, without scripts.
    ///
    /// # Errors
    /// Only by a fault in the template.
    pub fn page(&self) -> Result<String, Error> {
        let diagrams =
            self.causes.contents.iter().map(|example| example.diagram.svg_in(self.language));
        let context = json!({
            "title": self.title,
            "language": self.language.code(),
            "report": self,
            "diagrams": diagrams.collect::<Result<Vec<_>, _>>()?,
        });
        render("player/page.html", &context)
    }
}
