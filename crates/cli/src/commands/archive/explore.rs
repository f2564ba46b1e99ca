//! `damier explore`.

use anyhow::Result;
use damier_archive::explore::{Columns, OpeningTree, TreeOptions};

use crate::{
    console::{self, count},
    exit::Status,
    input::{self, InputArgs},
    output::{Format, OutputArgs, grouped},
};

/// Show what was played in a position, transpositions included
///
/// With --player, only that player's games count, and further columns say how often the player
/// chose each move and how the player fared. Use --white or --black for one colour.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier explore archive/ --moves \"32-28 19-23\"
  damier explore archive/ --depth 4 --min-games 20
  damier explore archive/ --player \"player a\" --fen \"B:W21-32:B1-12\"")]
pub struct Args {
    /// The position [default: the start]
    #[arg(long)]
    fen: Option<String>,

    /// The moves that lead to the position, from the start or from --fen
    #[arg(long)]
    moves: Option<String>,

    /// How many plies deep to show the tree
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=20))]
    depth: u8,

    /// Leave out moves played in fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let (reading, mut options) = (&self.input.reading, TreeOptions::default());
        (options.fen, options.moves) = (self.fen, self.moves.unwrap_or_default());
        (options.variant, options.depth) = (reading.variant, self.depth);
        options.players.clone_from(&reading.filter.player);
        let mut tree = OpeningTree::new(options)?;
        let reader = self.input.reader("Exploring")?;
        let is_drawn = self.output.format()? == Format::Table;
        let columns = Columns { is_drawn, has_player: !reading.filter.player.is_empty() };
        let mut rows = self.output.rows(&self.input.files(), &columns.names())?;

        let read = tree.add_games(&reader)?;
        tree.walk(self.min_games, |branch| anyhow::Ok(rows.write(&columns.cells(branch))?))?;
        rows.finish()?;

        let status = input::report(&read);
        let (reached, games) = (grouped(tree.reached()), count(read.games, "game"));
        let ended = match tree.ended() {
            0 => String::new(),
            ended => format!(", and {ended} ended there"),
        };
        console::note(format_args!("{reached} of {games} reached the position{ended}."));
        Ok(status)
    }
}
