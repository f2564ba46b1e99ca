//! `damier study`.

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use clap::value_parser;
use damier_archive::explore::Precedents;
use damier_board::Study;
use damier_language::Language;
use damier_pdn::Game;
use damier_rules::Side;

use super::BoardArgs;
use crate::{
    commands::{flags, game_choice::find_game, playable},
    exit::Status,
    input::{self, ReaderArgs},
};

/// Step through a game or set up a position, and try moves while the engine thinks
///
/// New moves become variations, which can be saved as PDN. At the board, ? lists what to type.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier study games.pdn --game 3 -o notes.pdn
  damier study --variant russian --archive archive/
  damier study --variant english --fen W:WK18,5:BK3")]
pub struct Args {
    /// A file of games or positions [default: the start of a game]
    input: Option<PathBuf>,

    /// The position to start from
    #[arg(long, conflicts_with = "input")]
    fen: Option<String>,

    /// The game's place in the file, from 1 [default: the first that passes the filters]
    #[arg(long, value_name = "N", requires = "input", value_parser = value_parser!(u32).range(1..))]
    game: Option<u32>,

    /// Start after this many plies
    #[arg(long, value_name = "N", requires = "input")]
    ply: Option<usize>,

    /// Show what was played in these files or folders; may be repeated
    #[arg(long, value_name = "INPUT")]
    archive: Vec<PathBuf>,

    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,

    /// How many of the engine's lines to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..))]
    lines: u8,

    /// The most that it thinks about a position [default: 20, or 1 with --plain]
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds)]
    time: Option<Duration>,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    reading: ReaderArgs,
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let game = match &self.input {
            Some(path) => match find_game(&self.reading, path, self.game)? {
                Ok(game) => game,
                Err(status) => return Ok(status),
            },
            None => Game::new(super::start(self.fen.as_deref(), self.reading.variant)?),
        };
        let (rules, engine) = (game.game_type(), self.board.engine(game.variant())?);
        playable::variant(Some(rules))?;
        let (mut study, mut status) = (Study::new(game, engine), Status::Success);
        if !self.archive.is_empty() {
            let reading = self.reading.unfiltered();
            let (archive, read) =
                Precedents::read(&reading.reader("Reading", &self.archive)?, rules)?;
            (study.archive, status) = (Some(archive), input::report(&read));
        }
        study.lines = self.lines.into();
        study.time = self.time.unwrap_or(self.board.thinking_time());
        study.bottom = if self.flip { Side::Black } else { Side::White };
        study.go_to(self.ply.unwrap_or(0));
        let inputs = [self.input.as_slice(), &self.archive].concat();
        self.board.run(&inputs, language, |desk| study.run(desk))?;
        Ok(status)
    }
}
