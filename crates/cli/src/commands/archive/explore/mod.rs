//! `damier explore`.

mod root;
mod tree;

use anyhow::Result;
use damier_pdn::Game;
use damier_rules::Variant;

use super::results::Results;
use crate::{
    console::{self, count},
    exit::Status,
    input::{Found, InputArgs},
    output::{Cell, Format, OutputArgs, RowWriter, row},
};
use root::Roots;
use tree::{Branch, Tree, Visit};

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
        let (fen, moves) = (self.fen.as_deref(), self.moves.as_deref().unwrap_or_default());
        let roots = Roots::new(fen, moves, self.input.reading.variant, self.depth)?;
        let road = self.input.road()?;
        let is_table = self.output.format()? == Format::Table;
        let mut rows = self.output.rows(&self.input.paths, &self.columns(is_table))?;

        let mut tree = Tree::default();
        let players = &self.input.reading.filter.player;
        let visit = |found: Found<Game>| Visit::of(found.game, &roots, players);
        let tally = road.scan("Exploring", visit, |origin, visit| {
            visit.into_iter().for_each(|visit| tree.add(origin, &visit));
            Ok(())
        })?;
        for root in Variant::ALL.into_iter().filter_map(|variant| roots.of(variant)) {
            let mut write = |branch: Branch| self.write(&branch, is_table, &mut rows);
            tree.walk(root, self.depth, self.min_games, &mut write)?;
        }
        rows.finish()?;

        let status = tally.report();
        let (reached, games) = (indicatif::HumanCount(tree.reached), count(tally.games, "game"));
        let ended = match tree.ended {
            0 => String::new(),
            ended => format!(", and {ended} ended there"),
        };
        console::note(format_args!("{reached} of {games} reached the position{ended}."));
        Ok(status)
    }

    fn has_player(&self) -> bool {
        !self.input.reading.filter.player.is_empty()
    }

    fn columns(&self, is_table: bool) -> Vec<&'static str> {
        let mut columns =
            [&["move"][..], &Results::BY_COLOUR, &["mover_percent", "rating"]].concat();
        if self.has_player() {
            columns.extend(["by_player", "player_wins", "player_losses", "player_percent"]);
        }
        columns.push("variant");
        columns.extend(if is_table { &["example"][..] } else { &["depth", "line", "examples"] });
        columns
    }

    fn write(&self, branch: &Branch, is_table: bool, rows: &mut RowWriter) -> Result<()> {
        let Branch { position, played, line, choice, .. } = *branch;
        let name = position.move_name(played);
        let shown = match is_table {
            true if branch.transposes => format!("{}{name} (as above)", branch.indent),
            true => format!("{}{name}", branch.indent),
            false => name.to_string(),
        };
        let mut cells = vec![Cell::from(shown)];
        cells.extend(choice.for_white.cells());
        cells.extend([choice.for_mover.percent(), Cell::decimal(choice.rating.value(), 0)]);
        if self.has_player() {
            let player = choice.for_player;
            cells.extend(row![choice.by_player, player.wins, player.losses, player.percent()]);
        }
        cells.push(position.variant().into());
        let examples = choice.examples.iter();
        if is_table {
            cells.push(choice.examples.first().map(|example| example.about.as_str()).into());
        } else {
            let examples: Vec<_> = examples.map(ToString::to_string).collect();
            cells.extend(row![line.len(), line.join(" "), examples.join(" | ")]);
        }
        rows.write(&cells)
    }
}
