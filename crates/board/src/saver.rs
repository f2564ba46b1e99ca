//! Saving games as PDN, without ever replacing a file that the user did not give up.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use damier_output::{Format, Sink};
use damier_pdn::Game;

/// Where a session's games go.
#[derive(Clone, Debug, Default)]
pub struct Saver {
    /// The file that gets the games when the session ends.
    output: Option<PathBuf>,
    inputs: Vec<PathBuf>,
    /// The files of this session, the latest last.
    written: Vec<PathBuf>,
}

pub(crate) enum NotSaved {
    Exists(PathBuf),
    Failed(io::Error),
}

impl Saver {
    /// `output` may be replaced, and is written when the session ends. No input ever is.
    ///
    /// # Errors
    /// If `output` could not be written, which is better known before the session than after it.
    pub fn new(output: Option<PathBuf>, inputs: Vec<PathBuf>) -> io::Result<Saver> {
        let saver = Saver { written: Vec::from_iter(output.clone()), output, inputs };
        saver.output.iter().try_for_each(|path| saver.create(path).map(drop))?;
        Ok(saver)
    }

    pub(crate) fn has_output(&self) -> bool {
        self.output.is_some()
    }

    /// Without a `name`, the games go where they last went, or else to a new file.
    pub(crate) fn save(&mut self, name: &str, games: &[Game]) -> Result<PathBuf, NotSaved> {
        let path = match Path::new(name.trim_matches('"')) {
            _ if name.is_empty() => self.written.last().cloned().unwrap_or_else(free_name),
            typed if typed.extension().is_none() => typed.with_extension("pdn"),
            typed => typed.to_owned(),
        };
        if path.exists() && !self.written.contains(&path) {
            return Err(NotSaved::Exists(path));
        }
        self.write(&path, games).map_err(NotSaved::Failed)?;
        self.written.push(path.clone());
        Ok(path)
    }

    pub(crate) fn finish(&self, games: &[Game]) -> io::Result<()> {
        self.output.iter().try_for_each(|path| self.write(path, games))
    }

    fn write(&self, path: &Path, games: &[Game]) -> io::Result<()> {
        let mut sink = self.create(path)?;
        games.iter().try_for_each(|game| write!(sink, "{game}"))?;
        sink.finish().map_err(io::Error::other)
    }

    fn create(&self, path: &Path) -> io::Result<Sink> {
        match Format::of_path(path) {
            None | Some(Format::Pdn) => Sink::create(path, &self.inputs).map_err(io::Error::other),
            Some(other) => {
                Err(io::Error::other(format!("this command does not write {other}; it writes pdn")))
            }
        }
    }
}

fn free_name() -> PathBuf {
    let mut names = (1..).map(|number| PathBuf::from(format!("game-{number}.pdn")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
