//! The commands that read archives.

mod aliases;
mod convert;
mod explore;
mod located;
mod results;
mod search;
mod stats;
mod validate;

use anyhow::Result;

use crate::exit::Status;

/// The commands that read archives
#[derive(clap::Subcommand)]
pub enum Command {
    Validate(validate::Args),
    #[command(subcommand)]
    Stats(stats::Command),
    Convert(convert::Args),
    Search(search::Args),
    Explore(explore::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Command::Validate(args) => args.run(),
            Command::Stats(command) => command.run(),
            Command::Convert(args) => args.run(),
            Command::Search(args) => args.run(),
            Command::Explore(args) => args.run(),
        }
    }
}

/// `Player A – Player B, Club championship, 1988`, with what is known of it.
fn describe(tags: &damier_pdn::Tags) -> String {
    let names = ["White", "Black"].map(|side| tags.get(side));
    let players = names.iter().any(Option::is_some).then(|| {
        let [white, black] = names.map(|name| name.unwrap_or("?"));
        format!("{white} – {black}")
    });
    let date = tags.date().map(|date| date.to_string());
    let parts = [players.as_deref(), tags.get("Event").filter(|e| !e.is_empty()), date.as_deref()];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
