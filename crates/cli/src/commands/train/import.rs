//! `damier train import`.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use damier_input::read_text;
use damier_puzzles::training::{History, Homework, Imported};

use super::profile::{HistoryArgs, Profile};
use crate::{
    console,
    exit::Status,
    output::{OutputArgs, RowWriter, row},
};

/// Take homework into each pupil's history
///
/// Each attempt counts once, however often it is imported. Failed puzzles come back in `train`, and
/// on the next sheet that is made with --profile.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  damier train import results/*.txt
  damier train import chat.txt --data-dir club")]
pub struct Args {
    /// Result files, or any text with result codes in it; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Whose history gets them [default: the name that the pupil typed]
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    profile: Option<String>,

    #[command(flatten)]
    history: HistoryArgs,

    #[command(flatten)]
    output: OutputArgs,
}

const COLUMNS: [&str; 8] =
    ["file", "profile", "sheet", "solved", "hinted", "failed", "new_attempts", "known_attempts"];

impl Args {
    pub fn run(self) -> Result<Status> {
        let mut profile = self.history.open(History::DEFAULT_PROFILE)?;
        let read = [&self.files[..], std::slice::from_ref(&profile.path)].concat();
        let (mut rows, mut status) = (self.output.rows(&read, &COLUMNS)?, Status::Success);
        for path in &self.files {
            status = status.max(self.import(path, &mut profile, &mut rows)?);
        }
        rows.finish()?;
        Ok(status)
    }

    fn import(&self, path: &Path, profile: &mut Profile, rows: &mut RowWriter) -> Result<Status> {
        let file = path.display().to_string();
        let text = match read_text(path, None) {
            Ok(text) => text,
            Err(cause) => {
                console::error(format_args!("{file}: skipped: {cause}"));
                return Ok(if path.is_file() { Status::DataErrors } else { Status::Failed });
            }
        };
        let mut status = None;
        for found in Homework::find_all(&text) {
            status = status.max(Some(Status::data_errors_if(found.is_err())));
            match found {
                Ok(homework) => {
                    let Imported { new, known, solved, hinted, failed, .. } =
                        self.store(&homework, profile)?;
                    let (pupil, sheet) = (profile.history.profile(), &homework.sheet);
                    rows.write(&row![&file, pupil, sheet, solved, hinted, failed, new, known])?;
                }
                Err(bad) => {
                    console::error(format_args!("{file}:{}: skipped: {}", bad.line, bad.cause))
                }
            }
        }
        Ok(status.unwrap_or_else(|| {
            console::error(format_args!(
                "{file}: skipped: it has no result code; those start with DAMIER1-"
            ));
            Status::DataErrors
        }))
    }

    fn store(&self, homework: &Homework, profile: &mut Profile) -> Result<Imported> {
        let name = self.profile.as_ref().unwrap_or(&homework.pupil);
        let name = profile.named(profile.history.profile_for(name))?;
        profile.history.switch_to(&name);
        let imported = profile.history.import(homework, SystemTime::now());
        profile.named(imported)
    }
}
