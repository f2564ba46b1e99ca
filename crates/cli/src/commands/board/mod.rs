//! `damier study` and `damier play`.

pub mod play;
pub mod study;

use std::{path::PathBuf, time::Duration};

use anyhow::Result;
use damier_board::{Desk, Saver};
use damier_engine::Engine;
use damier_language::Language;
use damier_rules::{GameType, Position, Variant};

use super::{engines::SearchArgs, flags, playable};
use crate::{console, terminal::TerminalArgs};

const HASH_MEGABYTES: usize = 64;
/// On a screen the user can go on while the engine thinks. With lines of text they wait for it.
const SCREEN_TIME: Duration = Duration::from_secs(20);
const PLAIN_TIME: Duration = Duration::from_secs(1);

/// The flags of both.
#[derive(clap::Args)]
struct BoardArgs {
    #[command(flatten)]
    terminal: TerminalArgs,

    /// Save as PDN to this file on leaving
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    search: SearchArgs,
}

impl BoardArgs {
    fn engine(&self, variant: Variant) -> Result<Engine> {
        let engine = self.search.engines(HASH_MEGABYTES)?.engine(variant)?;
        Ok(engine.with_threads(rayon::current_num_threads()))
    }

    fn thinking_time(&self) -> Duration {
        if self.terminal.is_full_screen() { SCREEN_TIME } else { PLAIN_TIME }
    }

    /// Runs a session that has read these files.
    fn run<T>(
        &self,
        inputs: &[PathBuf],
        language: Language,
        session: impl FnOnce(&mut Desk) -> Result<T, damier_board::Error>,
    ) -> Result<()> {
        let saver = Saver::new(self.output.clone(), self.search.files(inputs))?;
        let mut terminal = self.terminal.console(language);
        let mut desk = Desk::new(&mut *terminal, language);
        desk.saver = saver;
        session(&mut desk)?;
        drop(terminal);
        if let Some(path) = &self.output {
            console::note(damier_language::say!(
                language,
                "board-saved",
                file = path.display().to_string()
            ));
        }
        Ok(())
    }
}

/// The position of `--fen`, or else the start of a game.
fn start(fen: Option<&str>, given: Option<GameType>) -> Result<Position> {
    let variant = playable::variant(given)?.unwrap_or(Variant::International);
    fen.map_or(Ok(Position::start(variant)), |fen| flags::position(fen, given))
}
