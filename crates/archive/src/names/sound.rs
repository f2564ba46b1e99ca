//! What a word may sound like, in Dutch, English, French or German spelling.

/// A word with more readings keeps the first ones.
const MOST_READINGS: usize = 48;

/// Letters and the sounds that they can stand for, the longest first. `C` is as in church, `S` as in
/// ship, `Z` as in measure and `h` as in loch. `$` is the end of the word.
const SOUNDS: [(&str, &[&str]); 40] = [
    ("schtsch", &["SC"]),
    ("sjtsj", &["SC"]),
    ("chtch", &["SC"]),
    ("shch", &["SC"]),
    ("tsch", &["C"]),
    ("ine$", &["in", "ine"]),
    ("tsj", &["C"]),
    ("tch", &["C"]),
    ("sch", &["S", "Z"]),
    ("gue", &["ge", "gue"]),
    ("gui", &["gi", "gui"]),
    ("ije", &["e"]),
    ("iye", &["e"]),
    ("ff$", &["v"]),
    ("nn$", &["n"]),
    ("ch", &["C", "S", "h"]),
    ("cz", &["C"]),
    ("sh", &["S", "Z"]),
    ("sj", &["S"]),
    ("sz", &["S"]),
    ("zh", &["Z"]),
    ("zj", &["Z"]),
    ("kh", &["h"]),
    ("ts", &["c", "ts"]),
    ("tz", &["c"]),
    ("ph", &["f"]),
    ("ou", &["u"]),
    ("oe", &["u", "o"]),
    ("ie", &["ie", "i", "e"]),
    ("je", &["ie", "e", "Ze"]),
    ("ye", &["ie", "e"]),
    ("f$", &["v"]),
    ("ss", &["ss", "s"]),
    ("j", &["i", "Z"]),
    ("y", &["i"]),
    ("w", &["v"]),
    ("x", &["ks"]),
    ("z", &["z", "c"]),
    ("s", &["s", "z"]),
    ("$", &[""]),
];

/// Takes a folded word. Its plainest reading comes first.
pub fn readings(word: &str) -> Vec<String> {
    let (ended, mut readings) = (format!("{word}$"), vec![String::new()]);
    let mut rest = ended.as_str();
    while !rest.is_empty() {
        let plain = [&rest[..1]];
        let known = SOUNDS.iter().copied().find(|(letters, _)| rest.starts_with(letters));
        let (letters, mut sounds) = known.unwrap_or((plain[0], &plain));
        // Only between vowels do other languages double an s. Jansen and Janssen are two names.
        if letters == "ss" && !readings[0].ends_with(['a', 'e', 'i', 'o', 'u']) {
            sounds = &sounds[..1];
        }
        let longer = sounds
            .iter()
            .flat_map(|sound| readings.iter().map(move |start| format!("{start}{sound}")));
        readings = longer.map(|it| it.replace("ii", "i")).take(MOST_READINGS).collect();
        rest = &rest[letters.len()..];
    }
    readings
}

#[cfg(test)]
mod tests {
    fn sound_alike(names: &str) -> bool {
        let all: Vec<_> =
            names.split(' ').map(|it| super::readings(&crate::fold_name(it))).collect();
        all.iter().all(|a| all.iter().all(|b| a.iter().any(|reading| b.contains(reading))))
    }

    /// The words for siskin, draughts player, beetle, hero, tsar and hut, as surnames.
    #[test]
    fn national_spellings_of_a_russian_word_meet() {
        for names in [
            "Чижиков Tsjizjikow Chizhikov Tchijikov Tschischikow",
            "Шашистов Sjasjistow Shashistov Chachistoff Schaschistow",
            "Жуковский Zjoekowski Zhukovsky Joukovski Schukowskij",
            "Героев Geroev Gueroev Geroew",
            "Царин Tsarin Tsarine Zarin",
            "Хатин Chatin Khatin Khatine",
        ] {
            assert!(sound_alike(names), "{names}");
        }
        assert!(!sound_alike("Damson Damsson") && !sound_alike("Sasha Pasha"));
    }
}
