//! `damier show`: a board and its legal moves.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, Result};
use damier_pdn::Game;
use damier_report::{Diagram, phrases::move_number};
use damier_rules::{Position, Side, Variant};

use super::{flags, game_choice::find_game};
use crate::{
    diagram,
    exit::Status,
    input::ReaderArgs,
    output::{Format, Formats, OutputArgs, Sink, printable},
};

/// Show a position and its legal moves
///
/// The position is a FEN, a moment of a recorded game, or else the start of a game.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier show --fen W:W28,45:B6,23 --variant international
  damier show games.pdn --game 3 --ply 40 -o diagram.svg")]
pub struct Args {
    /// A file of games or positions; - is standard input
    input: Option<PathBuf>,

    /// The position
    #[arg(long, conflicts_with = "input")]
    fen: Option<String>,

    /// The game's place in the file, from 1 [default: the first that passes the filters]
    #[arg(long, value_name = "N", requires = "input", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// The position after this many plies; 0 is the first position [default: the last]
    #[arg(long, value_name = "N", requires = "input")]
    ply: Option<usize>,

    /// Moves to play from there, separated by spaces
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,

    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,

    #[command(flatten)]
    output: OutputArgs<ShowFormats>,

    #[command(flatten)]
    reading: ReaderArgs,
}

struct ShowFormats;

impl Formats for ShowFormats {
    const ALL: &'static [Format] = &[Format::Table, Format::Svg, Format::Json, Format::Fen];
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let format = self.output.format()?;
        let (mut diagram, heading) = match &self.input {
            Some(path) => match find_game(&self.reading, path, self.game)? {
                Ok(game) => self.moment(&game)?,
                Err(status) => return Ok(status),
            },
            None => (Diagram::new(self.given_position()?), None),
        };
        diagram.bottom = if self.flip { Side::Black } else { Side::White };
        for name in flags::move_names(self.moves.as_deref().unwrap_or_default()) {
            let played =
                diagram.position.parse_move(name).with_context(|| format!("--moves {name}"))?;
            diagram.position = diagram.position.play(played);
            diagram.last_move = Some(played);
        }
        let mut out = self.output.open(self.input.as_slice())?;
        match format {
            Format::Svg => out.write_all(diagram.svg()?.as_bytes())?,
            Format::Json => writeln!(out, "{}", json(&diagram.position))?,
            Format::Fen => writeln!(out, "{}", diagram.position)?,
            _ => write_text(&mut out, &diagram, heading)?,
        }
        out.finish()?;
        Ok(Status::Success)
    }

    fn given_position(&self) -> Result<Position> {
        let Some(fen) = &self.fen else {
            return Ok(self.reading.variant.unwrap_or(Variant::International.into()).start());
        };
        flags::position(fen, self.reading.variant)
    }

    fn moment(&self, game: &Game) -> Result<(Diagram, Option<String>)> {
        let length = game.line.moves().len();
        let ply = self.ply.unwrap_or(length);
        let position = game.line.positions().nth(ply);
        let position =
            position.with_context(|| format!("--ply {ply} is past the game's last, {length}"))?;
        let last = ply.checked_sub(1).and_then(|index| game.line.plies().nth(index));
        let players = Side::BOTH.map(|side| {
            Some(game.tags.player(side)).filter(|name| !name.is_empty()).unwrap_or(side.title())
        });
        let heading = last.map(|last| {
            let (number, name) = (move_number(game, ply), last.position.move_name(last.played));
            format!("{}, after {number} {name}", players.join(" – "))
        });
        Ok((Diagram::new(position).with_last_move(last.map(|last| last.played)), heading))
    }
}

fn json(position: &Position) -> serde_json::Value {
    serde_json::json!({
        "variant": position.game_type().name(),
        "fen": position.fen(),
        "side": position.turn().name(),
        "moves": position.legal_move_names(),
    })
}

fn write_text(out: &mut Sink, diagram: &Diagram, heading: Option<String>) -> Result<()> {
    let position = &diagram.position;
    if let Some(heading) = heading {
        writeln!(out, "{}\n", printable(&heading))?;
    }
    writeln!(out, "{}", diagram::draw(diagram, out.colour()))?;
    writeln!(out, "Variant: {}\nFEN: {position}", position.game_type())?;
    let (side, moves) = (position.turn().title(), position.legal_move_names());
    match position.win() {
        None => writeln!(out, "{side} to move: {}", moves.join(" "))?,
        Some(_) if position.game_type().to_variant().is_some() => {
            writeln!(out, "{side} has no move, and has lost.")?
        }
        Some(win) => writeln!(out, "{win}.")?,
    }
    Ok(())
}
