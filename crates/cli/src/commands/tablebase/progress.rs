//! The bar of a build or a verification.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use damier_tablebase::Progress;

use crate::console;

/// A callback that draws the bar, until it is dropped.
pub fn bar(label: &str) -> impl Fn(Progress) + Sync {
    let bar = console::progress(label, Some(0), "million positions");
    let positions = AtomicU64::new(0);
    move |progress| match progress {
        Progress::Planned(total) => {
            positions.store(0, Relaxed);
            bar.reset();
            bar.set_length(total.div_ceil(MILLION));
        }
        Progress::Started(material) => bar.set_message(format!("({material})")),
        Progress::Waiting(material) => {
            console::note(format_args!(
                "Waiting for another process, which is building {material}."
            ));
        }
        Progress::Advanced(more) => {
            let before = positions.fetch_add(more, Relaxed);
            bar.inc((before + more) / MILLION - before / MILLION);
        }
        _ => {}
    }
}

const MILLION: u64 = 1_000_000;
