//! The searches of finished games, kept beside the output until it is whole.
//!
//! The file is JSON lines: a header, then a game's key and searches on each line. Games are added
//! as they finish, in any order, and a line that an interruption cut short is dropped.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, bail, ensure};
use damier_engine::{Analysis, Line, Score};
use damier_rules::Position;
use damier_tablebase::Verdict;
use serde::{Deserialize, Serialize};

use crate::console;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    damier_resume: u32,
    method: String,
}

/// One search, in the order in which a review asks for them.
#[derive(Serialize, Deserialize)]
pub struct Search {
    depth: u8,
    nodes: u64,
    /// Each line's score, whether that is proven, and its moves.
    lines: Vec<(i32, bool, String)>,
}

impl Search {
    pub fn of(position: &Position, analysis: &Analysis) -> Search {
        let lines = analysis.lines.iter().map(|line| {
            (line.score.hundredths(), line.proven.is_some(), position.line_name(&line.moves))
        });
        Search { depth: analysis.depth, nodes: analysis.nodes, lines: lines.collect() }
    }

    /// The analysis again, unless it is not one of this position.
    pub fn restore(&self, start: &Position) -> Option<Analysis> {
        let lines = self.lines.iter().map(|(score, is_proven, names)| {
            let mut position = *start;
            let moves = names.split(' ').map(|name| {
                let played = position.parse_move(name).ok()?;
                position = position.play(played);
                Some(played)
            });
            let mut line = Line::new(Score::from_hundredths(*score), moves.collect::<Option<_>>()?);
            line.proven = line.proven.or(is_proven.then_some(Verdict::Draw));
            Some(line)
        });
        Some(Analysis::new(
            lines.collect::<Option<_>>()?,
            self.depth,
            self.nodes,
            Default::default(),
        ))
    }
}

pub struct Journal {
    path: PathBuf,
    file: Mutex<File>,
    /// Where the line of each game of an earlier run starts.
    earlier: HashMap<u64, u64>,
}

impl Journal {
    /// Opens the journal of an output file. Only with `resume` are its games used again.
    pub fn open(output: &Path, method: &str, resume: bool) -> Result<Journal> {
        let path = output.with_added_extension("resume");
        let name = path.display().to_string();
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.with_context(|| format!("cannot write {name}"))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another run is already writing {}", output.display());
        }
        let mut earlier = prepare(&file, method, resume).with_context(|| name.clone())?;
        if let Err(error) = ensure_header(&file, method) {
            drop((file, fs::remove_file(&path)));
            return Err(error).context(format!("cannot write {name}"));
        }
        if !resume && !earlier.is_empty() {
            let games = console::count(earlier.len(), "game");
            console::note(format_args!(
                "Starting again; --resume would reuse the {games} in {name}."
            ));
            earlier.clear();
        }
        Ok(Journal { path, file: Mutex::new(file), earlier })
    }

    /// The searches of a game that an earlier run finished, unless they are damaged.
    pub fn recall(&self, key: u64) -> Option<Vec<Search>> {
        let (start, mut line) = (*self.earlier.get(&key)?, String::new());
        let mut file = self.file();
        file.seek(SeekFrom::Start(start)).ok()?;
        BufReader::new(&*file).read_line(&mut line).ok()?;
        serde_json::from_str::<(u64, Vec<Search>)>(&line).ok().map(|(_, searches)| searches)
    }

    pub fn record(&self, key: u64, searches: &[Search]) -> Result<()> {
        let line = serde_json::to_string(&(key, searches))? + "\n";
        let mut file = self.file();
        let written = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(line.as_bytes()));
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Removes the file, unless the run failed and it holds games to resume from.
    pub fn close(self, is_finished: bool) -> Result<()> {
        let Journal { path, file, .. } = self;
        drop(file);
        let has_games = || {
            let games = File::open(&path).and_then(|file| index(BufReader::new(file), 0));
            games.is_ok_and(|(games, _)| !games.is_empty())
        };
        if is_finished || !has_games() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        Ok(())
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.file.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Empties the file unless it is of `method`, drops a line that is cut short, and finds its games.
fn prepare(file: &File, method: &str, resume: bool) -> Result<HashMap<u64, u64>> {
    let (mut reader, mut line) = (BufReader::new(file), Vec::new());
    if reader.read_until(b'\n', &mut line)? > 0 {
        let header: Header = serde_json::from_slice(&line)
            .ok()
            .context("this file is in the way of the record of finished games; move it")?;
        if header.damier_resume == VERSION && header.method == method {
            let (games, end) = index(reader, line.len() as u64)?;
            file.set_len(end)?;
            return Ok(games);
        }
        ensure!(
            !resume || header.damier_resume == VERSION,
            "it is in version {} of the format, and this release reads {VERSION}; leave out --resume",
            header.damier_resume
        );
        ensure!(
            !resume,
            "the interrupted run was by {}; repeat its settings, or leave out --resume",
            header.method
        );
    }
    file.set_len(0)?;
    Ok(HashMap::new())
}

fn ensure_header(mut file: &File, method: &str) -> io::Result<()> {
    if file.seek(SeekFrom::End(0))? > 0 {
        return Ok(());
    }
    let header = Header { damier_resume: VERSION, method: method.to_owned() };
    file.write_all((serde_json::to_string(&header)? + "\n").as_bytes())
}

/// Where each game starts, and where the last whole line ends.
fn index(mut reader: impl BufRead, mut offset: u64) -> io::Result<(HashMap<u64, u64>, u64)> {
    let (mut games, mut line) = (HashMap::new(), Vec::new());
    while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
        if let Ok((key, _)) = serde_json::from_slice::<(u64, serde::de::IgnoredAny)>(&line) {
            games.insert(key, offset);
        }
        offset += line.len() as u64;
        line.clear();
    }
    Ok((games, offset))
}
