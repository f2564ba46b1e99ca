//! Standard error: progress, summaries, warnings and errors.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::output::printable;

static QUIET: AtomicBool = AtomicBool::new(false);
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

pub fn set_quiet(quiet: bool) {
    QUIET.store(quiet, Relaxed);
}

pub fn is_quiet() -> bool {
    QUIET.load(Relaxed)
}

/// A summary or other remark. `--quiet` hides it.
pub fn note(message: impl Display) {
    if !is_quiet() {
        print(Style::new(), "", message);
    }
}

/// Something the user should know that does not change the exit status. `--quiet` hides it.
pub fn warn(message: impl Display) {
    if !is_quiet() {
        print(AnsiColor::Yellow.on_default().bold(), "warning: ", message);
    }
}

/// A failure, which is always shown.
pub fn error(message: impl Display) {
    print(AnsiColor::Red.on_default().bold(), "error: ", message);
}

fn print(style: Style, label: &str, message: impl Display) {
    let message = message.to_string();
    let lines: Vec<_> = message.lines().map(printable).collect();
    let text = format!("{style}{label}{style:#}{}\n", lines.join("\n"));
    // There is nowhere left to report a failure of standard error itself.
    let _ = without_progress(|| anstream::stderr().write_all(text.as_bytes()));
}

/// `1 game`, `22,621 games`. The noun must take a plain `s`.
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(number), if number == 1 { "" } else { "s" })
}

/// A bar over `total` things called `unit`, with the time remaining, or a counter if the total is
/// unknown. Bars show only on a terminal, and vanish when dropped.
pub fn progress(label: &str, total: Option<u64>, unit: &str) -> ProgressBar {
    bar(
        label,
        total,
        &format!("{{human_pos}}/{{human_len}} {unit}"),
        &format!("{{human_pos}} {unit}"),
    )
}

/// [`progress`] over bytes.
pub fn byte_progress(label: &str, total: Option<u64>) -> ProgressBar {
    bar(label, total, "{decimal_bytes}/{decimal_total_bytes}", "{decimal_bytes}")
}

fn bar(label: &str, total: Option<u64>, fraction: &str, counter: &str) -> ProgressBar {
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
    if is_quiet() || BARS.is_hidden() {
        return bar;
    }
    let colour = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    let tint = if colour { ".cyan" } else { "" };
    let template = match total {
        Some(_) => format!("{{prefix}} [{{bar:24{tint}}}] {fraction}, {{eta}} left {{wide_msg}}"),
        None => format!("{{prefix}} {{spinner}} {counter}, {{elapsed}} {{wide_msg}}"),
    };
    if let Ok(style) = ProgressStyle::with_template(&template) {
        bar.set_style(style.progress_chars("=> "));
    }
    let bar = bar.with_prefix(printable(label).into_owned()).with_finish(ProgressFinish::AndClear);
    let bar = BARS.add(bar);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

/// Runs something that writes to the terminal, with the bars out of its way.
pub fn without_progress<T>(write: impl FnOnce() -> T) -> T {
    BARS.suspend(write)
}

/// Removes the bars for good.
pub fn clear_progress() {
    let _ = BARS.clear();
    BARS.set_draw_target(ProgressDrawTarget::hidden());
}
