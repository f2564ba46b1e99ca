//! Which puzzles go on a sheet.

use std::{collections::HashSet, path::PathBuf, time::SystemTime};

use anyhow::{Result, ensure};
use damier_puzzles::{
    Puzzle,
    training::{History, NextSheet},
    varied,
};

use super::{choice::ChoiceArgs, load::LoadArgs};
use crate::{
    commands::{flags, train::profile::HistoryArgs},
    console,
    exit::Status,
};

#[derive(clap::Args)]
pub struct SelectionArgs {
    /// Files from `damier puzzles generate`, `mistakes` or `endgames`
    #[arg(required_unless_present = "profile")]
    pub puzzles: Vec<PathBuf>,

    #[command(flatten)]
    load: LoadArgs,

    #[command(flatten)]
    choice: ChoiceArgs,

    /// Take only the first N puzzles
    #[arg(short = 'n', long, value_name = "N", value_parser = flags::count(), help_heading = "Puzzles")]
    count: Option<u32>,

    /// Choose the --count puzzles for variety of theme, length and difficulty
    #[arg(long, requires = "count", help_heading = "Puzzles")]
    varied: bool,

    /// Put the easiest puzzles first, instead of keeping the file's order
    #[arg(long, help_heading = "Puzzles")]
    easiest_first: bool,

    /// Start with the puzzles that are due for this pupil, and leave out the others that they have
    /// tried; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Puzzles")]
    profile: Vec<String>,

    #[command(flatten)]
    history: HistoryArgs,
}

pub struct Selection {
    pub puzzles: Vec<Puzzle>,
    /// How many attempts its pupils have made before.
    pub attempts: usize,
    /// What the files deserve.
    pub status: Status,
}

impl SelectionArgs {
    pub fn select(&self) -> Result<Selection> {
        let (given, status) = self.load()?;
        let NextSheet { due: mut puzzles, mut new, attempts, .. } = self.for_pupils(given)?;
        let (filter, most) =
            (self.choice.filter(), self.count.map_or(usize::MAX, |it| it as usize));
        puzzles.retain(|puzzle| filter.accepts(puzzle));
        puzzles.truncate(most);
        if !self.profile.is_empty() {
            console::note(format_args!(
                "{} due for review.",
                console::count(puzzles.len(), "puzzle")
            ));
        }
        let room = most - puzzles.len();
        new.retain(|puzzle| filter.accepts(puzzle));
        puzzles.extend(if self.varied { varied(new, room) } else { new }.into_iter().take(room));
        ensure!(
            !puzzles.is_empty(),
            "no puzzle {}",
            if self.profile.is_empty() {
                "has that theme and difficulty"
            } else {
                "here is new or due"
            }
        );
        if self.easiest_first {
            puzzles.sort_by_key(Puzzle::difficulty);
        }
        Ok(Selection { puzzles, attempts, status })
    }

    /// A puzzle that an earlier file has is left out.
    fn load(&self) -> Result<(Vec<Puzzle>, Status)> {
        let (mut all, mut status) = (Vec::new(), Status::Success);
        for path in &self.puzzles {
            let known: HashSet<_> = all.iter().map(Puzzle::id).collect();
            let (puzzles, read) = self.load.load(path)?;
            all.extend(puzzles.into_iter().filter(|puzzle| !known.contains(&puzzle.id())));
            status = status.max(read);
        }
        Ok((all, status))
    }

    fn for_pupils(&self, given: Vec<Puzzle>) -> Result<NextSheet> {
        if self.profile.is_empty() {
            let mut sheet = NextSheet::default();
            sheet.new = given;
            return Ok(sheet);
        }
        let file = self.history.open(History::DEFAULT_PROFILE)?;
        let names = self.profile.iter().map(|name| file.named(file.history.profile_for(name)));
        let (names, known) =
            (names.collect::<Result<Vec<_>>>()?, file.named(file.history.profiles())?);
        for name in names.iter().filter(|name| !known.contains(name)) {
            console::warn(format_args!("the profile \"{name}\" has no history yet"));
        }
        file.named(file.history.next_sheet(&names, given, SystemTime::now()))
    }
}
