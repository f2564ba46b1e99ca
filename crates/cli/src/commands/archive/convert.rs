//! `damier convert`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use damier_archive::convert::{
    ConvertOptions, Destination, Likeness, Log, LogEntry, Split, SplitBy, convert,
};
use damier_pdn::Repairs;
use damier_rules::Notation;

use crate::{
    console::{self, count},
    exit::Status,
    input::{self, InputArgs, ThemeArgs},
    output::{self, Format, Formats, OutputArgs, ensure_apart, side_format},
};

/// The duplicates that are named on standard error when there is no log.
const DUPLICATES_SHOWN: u64 = 30;

/// Rejected games are written as they were read.
const REJECT_FORMATS: &[Format] = &[Format::Pdn, Format::Fen, Format::Json];
const LOG_FORMATS: &[Format] =
    &[Format::Csv, Format::Tsv, Format::Json, Format::Xlsx, Format::Table];

/// Write games as strict PDN 3.0: cleaned, merged, filtered or split
///
/// Comments, variations and unknown tags are kept, and text that is not PDN becomes a comment.
/// Games whose main line is unsound are left out, and the exit status is then 1.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  damier convert downloads/ -o archive.pdn --dedupe --rejects rejects.pdn --log log.csv
  damier convert new/ --not-in master.pdn -o additions.pdn --source-tag --log log.csv
  damier convert archive.pdn -o by-year/ --split-by year
  damier convert archive.pdn -o a.pdn --player \"player a\" --strip-comments")]
pub struct Args {
    /// Merge the copies of each game: the longest moves, with all tags, results and notes
    #[arg(long)]
    dedupe: bool,

    /// Write only the games that this file or folder lacks, by the rules of --dedupe; may be repeated
    #[arg(long, value_name = "MASTER")]
    not_in: Vec<PathBuf>,

    /// Record each game's file in a tag, which --source-tag=NAME names [default: SourceFile]
    #[arg(long, value_name = "NAME", value_parser = tag_name)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "SourceFile")]
    source_tag: Option<String>,

    /// Mend an illegal move where exactly one small change makes the whole game legal
    #[arg(long)]
    repair: bool,

    /// Write the unsound games to this file, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,

    /// List each repair, rejection, duplicate and conflict in this CSV file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,

    /// A CSV file of alias,name that unifies the spellings of players
    #[arg(long, value_name = "FILE")]
    aliases: Option<PathBuf>,

    /// Make -o a folder with a file for each event, year or variant, or for each count=N games
    #[arg(long, value_name = "KEY", requires = "output")]
    split_by: Option<SplitBy>,

    /// Write every stop of a capture, and not only where its ends are ambiguous
    #[arg(long)]
    full_routes: bool,

    /// How to write the squares of 8×8 games [default: as the variant does]
    #[arg(long, ignore_case = true)]
    notation: Option<Squares>,

    /// Leave comments out
    #[arg(long)]
    strip_comments: bool,

    /// Leave variations out
    #[arg(long)]
    strip_variations: bool,

    /// Leave numeric annotation glyphs such as $2 out
    #[arg(long)]
    strip_nags: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    themes: ThemeArgs,

    #[command(flatten)]
    output: OutputArgs<Pdn>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Squares {
    /// 11-15
    #[value(alias = "numbers")]
    Numeric,
    /// c3-d4
    #[value(aliases = ["letters", "algebraic"])]
    Lettered,
}

#[derive(Clone, Debug)]
struct Pdn;

impl Formats for Pdn {
    const ALL: &[Format] = &[Format::Pdn];
}

fn tag_name(text: &str) -> Result<String, &'static str> {
    let is_name = text.starts_with(|c: char| c.is_ascii_uppercase())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    match text {
        "FEN" | "GameType" | "Result" | "SetUp" | "Variant" => {
            Err("that tag has a meaning of its own")
        }
        _ if is_name => Ok(text.to_owned()),
        _ => Err("a tag's name is a capital and then letters, digits or _"),
    }
}

impl Args {
    pub fn run(mut self) -> Result<Status> {
        self.themes.add_to(&mut self.input.reading.filter);
        let options = self.options()?;
        let unfiltered = self.input.reading.unfiltered();
        let master = (!self.not_in.is_empty())
            .then(|| unfiltered.reader("Reading the master", &self.not_in))
            .transpose()?;
        let mut reader = self.input.reader("Converting")?;
        reader.options.repairs = if self.repair { Repairs::Apply } else { Repairs::Off };
        reader.options.check_endings = self.log.is_some();
        let inputs: Vec<_> =
            self.input.files().iter().chain(&self.aliases).chain(&self.not_in).cloned().collect();
        let mut log = self.log(&inputs)?;

        let mut shown = 0;
        let conversion =
            convert(&reader, master.as_ref(), &options, self.destination(inputs)?, |entry| {
                if let (LogEntry::Duplicate(duplicate), None) = (entry, &self.log)
                    && duplicate.likeness != Likeness::InMaster
                {
                    shown += 1;
                    let (file, game) = duplicate.game;
                    if shown <= DUPLICATES_SHOWN {
                        console::note(format_args!("{file} game {game}: {duplicate}."));
                    } else if shown == DUPLICATES_SHOWN + 1 {
                        console::note("There are more duplicates; --log FILE lists them all.");
                    }
                }
                log.write(entry)
            })?;
        log.finish()?;

        if let Some(parts) = conversion.parts.as_ref().filter(|parts| !parts.stale.is_empty()) {
            let names: Vec<_> = parts.stale.iter().map(|path| path.display()).collect();
            console::warn(format_args!(
                "the folder also holds games that this run did not write, in {}",
                input::listed(&names)
            ));
        }
        if conversion.with_bad_variations > 0 {
            let games = count(conversion.with_bad_variations, "game");
            console::warn(format_args!(
                "kept what is unsound outside the main line of {games} as comments"
            ));
        }
        let status = conversion
            .master
            .iter()
            .map(input::report)
            .fold(input::report(&conversion.read), Status::max);
        console::note(conversion);
        Ok(status)
    }

    fn options(&self) -> Result<ConvertOptions> {
        let mut options = ConvertOptions::default();
        (options.dedupe, options.aliases) = (self.dedupe, input::aliases(self.aliases.as_deref())?);
        options.source_tag.clone_from(&self.source_tag);
        options.write.notation = self.notation.map(|squares| match squares {
            Squares::Numeric => Notation::Numeric,
            Squares::Lettered => Notation::Lettered,
        });
        options.write.full_routes = self.full_routes;
        options.write.strip_comments = self.strip_comments;
        options.write.strip_variations = self.strip_variations;
        options.write.strip_nags = self.strip_nags;
        Ok(options)
    }

    fn log(&self, inputs: &[PathBuf]) -> Result<Log> {
        let (rejects, rows) = (self.rejects.as_deref(), self.log.as_deref());
        ensure_apart(&[("-o", self.output.path()), ("--rejects", rejects), ("--log", rows)])?;
        let start = |flag, path, formats| {
            let format = side_format(flag, path, formats)?;
            anyhow::Ok((output::create(path, inputs)?, format))
        };
        let rejects = rejects.map(|path| start("--rejects", path, REJECT_FORMATS)).transpose()?;
        let rows = rows.map(|path| start("--log", path, LOG_FORMATS)).transpose()?;
        Ok(Log::new(rejects.map(|(sink, _)| sink), rows)?)
    }

    fn destination(&self, mut protected: Vec<PathBuf>) -> Result<Destination> {
        let Some(by) = self.split_by else {
            return Ok(Destination::File(self.output.open(&protected)?));
        };
        let folder = self.output.path().context("--split-by needs a folder after -o")?;
        protected.extend(self.rejects.iter().chain(&self.log).cloned());
        Ok(Destination::Folder(Split::new(by, folder, &protected)?))
    }
}
