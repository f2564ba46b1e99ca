//! Analysis by another program that speaks Hub 2.

use std::{
    path::{MAIN_SEPARATOR, Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result};
use damier_engine::{
    Analysis, Line, Score,
    hub::{Client, Launch, Level},
};
use damier_rules::{Game, Variant};

use crate::commands::flags;

#[derive(clap::Args)]
pub struct OutsideArgs {
    /// Analyse with this Hub 2 engine, one process per thread
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,

    /// The folder to run it in
    #[arg(long, value_name = "DIR", requires = "engine")]
    engine_dir: Option<PathBuf>,

    /// One of its parameters; may be repeated
    #[arg(long, value_name = "NAME=VALUE", requires = "engine", value_parser = flags::param)]
    engine_param: Vec<(String, String)>,
}

impl OutsideArgs {
    pub fn open(&self) -> Result<Option<Outside>> {
        let Some(command) = &self.engine else { return Ok(None) };
        let name =
            program_name(command).context("--engine needs a command with its quotes closed")?;
        let mut launch = Launch::new(command);
        launch.folder.clone_from(&self.engine_dir);
        launch.params.clone_from(&self.engine_param);
        Ok(Some(Outside { name, launch, idle: Mutex::default() }))
    }
}

/// A command is one path, spaces and all, or else words as in a shell, where Windows keeps its `\`.
fn program_name(command: &str) -> Option<String> {
    let program = match Path::new(command).is_file() {
        true => command.to_owned(),
        false => shlex::split(&command.replace(MAIN_SEPARATOR, "/"))?.into_iter().next()?,
    };
    Some(Path::new(&program).file_stem()?.display().to_string())
}

/// The running copies of an engine. They are kept between games, since engines are slow to start.
pub struct Outside {
    /// The program's file name.
    pub name: String,
    pub launch: Launch,
    idle: Mutex<Vec<(Variant, Client)>>,
}

impl Outside {
    /// Lends an engine that is ready for a new game. One that fails is not used again.
    pub fn with_client<T>(
        &self,
        variant: Variant,
        work: impl FnOnce(&mut Client) -> Result<T>,
    ) -> Result<T> {
        // Taking one even if it plays another variant keeps them to one per thread.
        let idle = self.idle().pop();
        let mut client = match idle.filter(|&(played, _)| played == variant) {
            Some((_, client)) => client,
            None => Client::start(&self.launch, variant)?,
        };
        client.new_game()?;
        let result = work(&mut client)?;
        self.idle().push((variant, client));
        Ok(result)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Variant, Client)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An engine's best line.
pub fn ask(client: &mut Client, game: &Game, level: &Level) -> Result<Analysis> {
    let reply = client.analyze(game, level)?;
    let score = reply.score.with_context(|| {
        format!(
            "the engine \"{}\" gave a move without a score in {}; analysis needs its info lines \
             (if it has an opening book, turn that off with --engine-param)",
            client.name(),
            game.position()
        )
    })?;
    // Hub cannot say that a score is proven, and every engine has its own figure for a win.
    let line = Line::new(Score::estimate(score.hundredths()), reply.line);
    Ok(Analysis::new(vec![line], reply.depth.unwrap_or(0), reply.nodes.unwrap_or(0), reply.time))
}
