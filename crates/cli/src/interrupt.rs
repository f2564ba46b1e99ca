//! Ctrl-C, and the other signals that would end a run without tidying up.

use std::{
    collections::BTreeMap,
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use anyhow::{Context, Result};

use crate::console;

/// What shells report for a process ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

type Cleanups = BTreeMap<u64, Box<dyn FnOnce() + Send>>;

fn cleanups() -> MutexGuard<'static, Cleanups> {
    static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Makes Ctrl-C, or a request to terminate, run every [`OnInterrupt`] and end the process.
pub fn catch() -> Result<()> {
    let handler = || {
        // Holding the lock to the end keeps other threads from starting new files.
        let mut cleanups = cleanups();
        console::close();
        while let Some((_, cleanup)) = cleanups.pop_last() {
            cleanup();
        }
        std::process::exit(INTERRUPTED);
    };
    set_handler(handler).context("cannot handle Ctrl-C")
}

#[cfg(unix)]
fn set_handler(handler: fn()) -> Result<(), ctrlc::Error> {
    // SAFETY: ignoring a signal installs no code, and both signals are valid.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) };
    // A limit on the size of files then fails the write, as a full disk does.
    ignore(libc::SIGXFSZ);
    // The handler takes over hang-ups too, but a job started by `nohup` must outlive its terminal.
    let is_under_nohup = ignore(libc::SIGHUP) == libc::SIG_IGN;
    ctrlc::set_handler(handler)?;
    if is_under_nohup {
        ignore(libc::SIGHUP);
    }
    Ok(())
}

#[cfg(not(unix))]
fn set_handler(handler: fn()) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(handler)
}

/// Does short work that Ctrl-C must not cut in two. It may not make or drop an [`OnInterrupt`].
pub fn held_off<T>(work: impl FnOnce() -> T) -> T {
    let _lock = cleanups();
    work()
}

/// Work to do if Ctrl-C comes while this value lives, since no destructor runs then.
#[must_use = "dropping it cancels the cleanup"]
pub struct OnInterrupt(u64);

impl OnInterrupt {
    pub fn new(cleanup: impl FnOnce() + Send + 'static) -> OnInterrupt {
        OnInterrupt::add(&mut cleanups(), cleanup)
    }

    /// Makes something and its cleanup in one step, so that Ctrl-C cannot come between them.
    pub fn along_with<T, C: FnOnce() + Send + 'static>(
        make: impl FnOnce() -> io::Result<(T, C)>,
    ) -> io::Result<(T, OnInterrupt)> {
        let mut cleanups = cleanups();
        make().map(|(made, cleanup)| (made, OnInterrupt::add(&mut cleanups, cleanup)))
    }

    fn add(cleanups: &mut Cleanups, cleanup: impl FnOnce() + Send + 'static) -> OnInterrupt {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let key = NEXT.fetch_add(1, Relaxed);
        cleanups.insert(key, Box::new(cleanup));
        OnInterrupt(key)
    }
}

impl Drop for OnInterrupt {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}
