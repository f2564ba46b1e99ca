//! Whose history it is, and where it is kept.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::builder::NonEmptyStringValueParser;
use damier_puzzles::training::{History, session::SessionError};

use crate::commands::data_folder::data_folder;

#[derive(clap::Args)]
pub struct ProfileArgs {
    /// Whose history to use
    #[arg(long, value_name = "NAME", default_value = History::DEFAULT_PROFILE)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    profile: String,

    #[command(flatten)]
    folder: HistoryArgs,
}

#[derive(clap::Args)]
pub struct HistoryArgs {
    /// The folder of the history file [default: DAMIER_DATA_DIR, or your data folder]
    #[arg(long, value_name = "DIR", env = "DAMIER_DATA_DIR", hide_env = true)]
    data_dir: Option<PathBuf>,
}

pub struct Profile {
    pub history: History,
    pub path: PathBuf,
}

impl ProfileArgs {
    pub fn open(&self) -> Result<Profile> {
        self.folder.open(&self.profile)
    }
}

impl HistoryArgs {
    pub fn open(&self, profile: &str) -> Result<Profile> {
        let folder = self
            .data_dir
            .clone()
            .or_else(data_folder)
            .context("there is no home folder; give --data-dir")?;
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let path = std::path::absolute(folder.join("training.sqlite"))?;
        let history = History::open(&path, profile)
            .with_context(|| format!("cannot open the history {}", path.display()))?;
        Ok(Profile { history, path })
    }
}

impl Profile {
    /// Names the file in an error of the history.
    pub fn named<T>(&self, result: Result<T, impl Into<SessionError>>) -> Result<T> {
        match result.map_err(Into::into) {
            Err(SessionError::History(error)) => Err(error)
                .with_context(|| format!("cannot use the history {}", self.path.display())),
            other => Ok(other?),
        }
    }
}
