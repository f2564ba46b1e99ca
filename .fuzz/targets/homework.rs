//! Any bytes, as a result code, give a clear error or puzzles that can be solved and stored.

#![no_main]

use std::time::SystemTime;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use damier_puzzles::{
    Attempt, Progress,
    training::{History, Homework},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = format!("DAMIER1-{}-END", STANDARD_NO_PAD.encode(bytes));
    for homework in Homework::find_all(&(text + &String::from_utf8_lossy(bytes))).flatten() {
        for (puzzle, _) in &homework.puzzles {
            let mut attempt = Attempt::new(puzzle);
            while let Some(&next) = attempt.remaining().first() {
                assert_ne!(attempt.play(next), Progress::Wrong);
            }
        }
        let folder = tempfile::tempdir().unwrap();
        let mut history = History::open(&folder.path().join("history"), "pupil").unwrap();
        history.import(&homework, SystemTime::now()).unwrap();
        assert_eq!(history.import(&homework, SystemTime::now()).unwrap().new, 0);
        history.records().unwrap();
        history.hard_puzzles().unwrap();
    }
});
