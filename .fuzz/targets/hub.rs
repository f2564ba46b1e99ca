//! Any bytes are read as a client's commands, and as an engine's answer.

#![no_main]

use damier_engine::hub::{Settings, read_reply, serve};
use damier_rules::{Position, Variant};

/// These would have the engine open any path, or take any share of the machine, as it should.
const LEFT_OUT: [&str; 4] = ["weights", "tablebases", "hash", "threads"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for variant in [Variant::International, Variant::Russian] {
        let start = Position::start(variant);
        if let Some(reply) = read_reply(&start, bytes) {
            assert!(start.legal_moves().contains(&reply.chosen));
        }
    }

    let text = String::from_utf8_lossy(bytes);
    if LEFT_OUT.iter().any(|name| text.contains(name)) {
        return;
    }
    // A search may rightly last for ever, so each is stopped.
    let lines = bytes.split(|&byte| byte == b'\n');
    let commands: Vec<u8> = lines.flat_map(|line| [line, b"\nstop\n"]).flatten().copied().collect();
    let (mut settings, mut answers) = (Settings::default(), Vec::new());
    settings.hash_megabytes = 1;
    serve(&commands[..], &mut answers, settings).unwrap();
    let known = ["id", "param", "wait", "ready", "pong", "info", "done", "error"];
    for answer in String::from_utf8(answers).unwrap().lines() {
        assert!(answer.split(' ').next().is_some_and(|word| known.contains(&word)), "{answer}");
    }
});
