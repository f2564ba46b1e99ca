//! Any text is read as the value of `--pattern` and of `--position`.

#![no_main]

#[path = "../../crates/cli/src/input/filter/pattern.rs"]
mod pattern;

use damier_rules::{Position, Variant};
use pattern::Pattern;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in [Variant::International, Variant::Russian, Variant::Italian] {
        if let Ok(pattern) = Pattern::parse(variant, text) {
            pattern.matches(&Position::start(variant));
        }
        if let (Ok(pattern), Ok(position)) =
            (Pattern::of_fen(variant, text), Position::from_fen(variant, text))
        {
            assert!(pattern.matches(&position));
        }
    }
});
