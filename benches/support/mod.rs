//! Timing whole commands.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::{
    env,
    io::Read,
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
    time::Instant,
};

use anyhow::{Context, Result};
use wait4::Wait4;

/// The binary under test: `DAMIER`, or else the one that cargo built.
pub fn damier() -> Command {
    Command::new(path_from("DAMIER").unwrap_or_else(|| env!("CARGO_BIN_EXE_damier").into()))
}

/// A path from an environment variable, such as a peer's binary.
pub fn path_from(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// What one run of a command took.
pub struct Measured {
    pub wall_seconds: f64,
    /// User and system time, on all threads.
    pub cpu_seconds: f64,
    pub peak_megabytes: f64,
    pub status: ExitStatus,
    pub stdout: String,
}

/// Runs a command to its end. Its standard error is passed on.
pub fn measure(command: &mut Command) -> Result<Measured> {
    let started = Instant::now();
    let mut child =
        command.stdout(Stdio::piped()).spawn().with_context(|| format!("running {command:?}"))?;
    let mut stdout = Vec::new();
    child.stdout.take().context("no pipe")?.read_to_end(&mut stdout)?;
    let used = child.wait4()?;
    Ok(Measured {
        wall_seconds: started.elapsed().as_secs_f64(),
        cpu_seconds: (used.rusage.utime + used.rusage.stime).as_secs_f64(),
        peak_megabytes: used.rusage.maxrss as f64 / 1e6,
        status: used.status,
        stdout: String::from_utf8_lossy(&stdout).into_owned(),
    })
}

/// The middle of several measurements, which a busy moment does not move.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
