//! Any text is a sequence, an opening, a list of openings, or names of players, or else a clear error.

#![no_main]

use damier_archive::{Filter, FilterOptions, GameReader, OpeningNames, stats};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut options = [(); 2].map(|()| FilterOptions::default());
    (options[0].sequence, options[1].openings) = (Some(text.to_owned()), vec![text.to_owned()]);
    for refusal in options.into_iter().filter_map(|it| Filter::new(it, None).err()) {
        assert!(!refusal.to_string().is_empty());
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("name,moves,fen,variant\n{text}")).unwrap();
    let _ = OpeningNames::load(file.path());

    let names: Vec<_> = text.lines().map(|name| name.replace(['"', '\\'], "")).take(24).collect();
    let game = |(round, pair): (usize, &[String])| {
        let (white, black) = (&pair[0], &pair[pair.len() - 1]);
        format!(
            "[Event \"E\"] [Round \"{round}\"] [White \"{white}\"] [Black \"{black}\"] 1. 32-28 *\n"
        )
    };
    std::fs::write(&file, names.chunks(2).enumerate().map(game).collect::<String>()).unwrap();
    if let Ok((proposal, _)) = stats::names(&GameReader::open([file.path()]).unwrap()) {
        assert!(proposal.aliases.iter().all(|it| !it.name.is_empty() && !it.reason.is_empty()));
    }
});
