//! The ways a run ends: its status, a closed pipe, and Ctrl-C.

use std::{
    collections::BTreeMap,
    process::ExitCode,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};

use crate::console;

/// How a command that ran to its end went. Of two, the greater is the worse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// All is well, warnings or not.
    #[default]
    Success = 0,
    /// The data has errors; all that could be done was done.
    DataErrors = 1,
    /// The command could not run, or an input could not be opened. The cause has been printed.
    Failed = 2,
}

impl Status {
    pub fn data_errors_if(found: bool) -> Status {
        if found { Status::DataErrors } else { Status::Success }
    }
}

/// What shells report for a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

/// Records that nobody reads the results any more, so that the error which follows is not shown.
pub fn note_closed_pipe() {
    PIPE_CLOSED.store(true, Relaxed);
}

/// Prints a command's error, if any, and gives the exit status.
pub fn report(result: Result<Status>) -> ExitCode {
    ExitCode::from(match result {
        Ok(status) => status,
        Err(_) if PIPE_CLOSED.load(Relaxed) => Status::Success,
        Err(error) => {
            console::error(format_args!("{error:#}"));
            Status::Failed
        }
    } as u8)
}

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

fn cleanups() -> MutexGuard<'static, Cleanups> {
    static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C, or a request to terminate, run every [`OnInterrupt`] and end the process.
pub fn catch_interrupts() -> Result<()> {
    let handler = || {
        // Holding the lock to the end keeps other threads from starting new files.
        let mut cleanups = cleanups();
        console::clear_progress();
        while let Some((_, cleanup)) = cleanups.pop_last() {
            cleanup();
        }
        std::process::exit(INTERRUPTED);
    };
    keeping_nohup(|| ctrlc::set_handler(handler)).context("cannot handle Ctrl-C")
}

/// The handler takes over hang-ups too, but a job started by `nohup` must outlive its terminal.
#[cfg(unix)]
fn keeping_nohup<T>(set_handler: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal installs no code, and SIGHUP is a valid signal.
    let ignore_hang_ups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let were_ignored = ignore_hang_ups() == libc::SIG_IGN;
    let result = set_handler();
    if were_ignored {
        ignore_hang_ups();
    }
    result
}

#[cfg(not(unix))]
fn keeping_nohup<T>(set_handler: impl FnOnce() -> T) -> T {
    set_handler()
}

/// Work to do if Ctrl-C comes while this value lives, since no destructor runs then.
#[must_use = "dropping it cancels the cleanup"]
pub struct OnInterrupt(u64);

impl OnInterrupt {
    pub fn new(cleanup: impl FnOnce() + Send + 'static) -> OnInterrupt {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let key = NEXT.fetch_add(1, Relaxed);
        cleanups().insert(key, Box::new(cleanup));
        OnInterrupt(key)
    }
}

impl Drop for OnInterrupt {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}
