//! `damier play`.

use std::time::Duration;

use anyhow::Result;
use damier_board::Play;
use damier_engine::opponent::{Level, Opponent};
use damier_language::Language;
use damier_rules::{Side, Variant};

use super::BoardArgs;
use crate::{
    commands::{flags, keyword::one_of},
    exit::Status,
    output::today,
};

/// Play a game against the engine
///
/// You can take moves back, ask for a hint, save the game and review it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier play --level 1
  damier play --variant russian --side black --level 6 -o game.pdn")]
pub struct Args {
    /// The rules [default: international]
    #[arg(long)]
    variant: Option<Variant>,

    /// From 1, which a beginner can beat, to 10, which is full strength
    #[arg(long, value_name = "N", default_value = "3")]
    level: Level,

    /// Your side [default: the one that moves first]
    #[arg(long, value_parser = one_of(&Side::BOTH, Side::name), ignore_case = true)]
    side: Option<Side>,

    /// The position to start from
    #[arg(long)]
    fen: Option<String>,

    /// Your name in the saved game
    #[arg(long, default_value = "Player")]
    name: String,

    /// How long level 10 thinks about a move
    #[arg(long, value_name = "SECONDS", value_parser = flags::seconds, default_value = "1")]
    time: Duration,

    /// Makes the moves of levels 1 to 9 repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    board: BoardArgs,
}

impl Args {
    pub fn run(self, language: Language) -> Result<Status> {
        let start = super::start(self.fen.as_deref(), self.variant.map(Into::into))?;
        let mut opponent =
            Opponent::new(self.level, self.seed.unwrap_or_else(|| fastrand::u64(..)));
        opponent.time = self.time;
        let user = self.side.unwrap_or(start.turn());
        let mut play = Play::new(start, user, opponent, self.board.engine(start.variant())?);
        play.tags.set(user.title(), &self.name);
        play.tags.set("Date", &today());
        let time = self.board.thinking_time();
        self.board.run(&[], language, |desk| play.run(desk, |study| study.time = time))?;
        Ok(Status::Success)
    }
}
