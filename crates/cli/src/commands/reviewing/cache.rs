//! The flags for the cache of searches.

use std::path::{Path, PathBuf};

use bytesize::ByteSize;
use damier_engine::review::Cache;
use directories::ProjectDirs;

use crate::console;

#[derive(clap::Args)]
#[command(next_help_heading = "Cache")]
pub struct CacheArgs {
    /// Keep searches in this folder [default: the user's cache folder]
    #[arg(long, value_name = "DIR", env = "DAMIER_CACHE")]
    cache: Option<PathBuf>,

    /// The most that it may hold, such as 200MB [default: 1GB]
    #[arg(long, value_name = "SIZE")]
    cache_size: Option<ByteSize>,

    /// Search every game, and keep nothing
    #[arg(long, conflicts_with = "resume")]
    no_cache: bool,

    /// Reuse searches made with --time or --engine too; all others are reused in any case
    #[arg(long)]
    pub resume: bool,
}

impl CacheArgs {
    pub fn open(&self) -> Option<Cache> {
        let usual = || Some(ProjectDirs::from("", "", "damier")?.cache_dir().to_owned());
        let folder = self.cache.clone().or_else(usual).filter(|_| !self.no_cache)?;
        Some(Cache::new(folder, self.cache_size.map_or(Cache::DEFAULT_BYTES, |size| size.as_u64())))
    }

    /// Release 0.1 kept the finished games of an interrupted run beside its output.
    pub fn note_old_journal(&self, output: Option<&Path>) {
        let journal = output.map(|output| output.with_added_extension("resume"));
        if let Some(journal) = journal.filter(|journal| self.resume && journal.is_file()) {
            console::note(format_args!(
                "{} is from an earlier release and can be deleted; its games are searched again.",
                journal.display()
            ));
        }
    }
}

pub fn warn_if_unwritable(cache: &Cache) {
    if let Some(cause) = cache.failure() {
        let folder = cache.folder().display();
        console::warn(format_args!(
            "cannot keep searches in {folder}: {cause}; --cache names another folder"
        ));
    }
}
