//! Every language has every message, and every message that the code asks for exists.

use std::{collections::BTreeSet, fs, path::Path};

use damier_language::{Language, Value};
use serde_json::Value as Json;

/// The variables that every sentence about an error gets, used in English or not.
const OF_EVERY_ERROR: [&str; 4] = ["move", "better", "side", "reply"];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Without the parts, which are each language's own affair.
fn messages(language: Language) -> serde_json::Map<String, Json> {
    let Json::Object(mut messages) = language.for_scripts(&[""]) else { panic!() };
    messages.retain(|id, _| !id.starts_with("part-"));
    messages
}

/// Every variable and choice within a message.
fn placeables(message: &Json) -> Vec<&Json> {
    let parts = message.as_array().unwrap().iter().filter(|part| !part.is_string());
    let with_inner = |part| {
        let variants = Json::as_object(Json::get(part, "variants").unwrap_or(&Json::Null));
        let inner =
            variants.into_iter().flat_map(|variants| variants.values()).flat_map(placeables);
        inner.chain([part])
    };
    parts.flat_map(with_inner).collect()
}

fn variables(message: &Json) -> BTreeSet<&str> {
    placeables(message).iter().map(|part| part["variable"].as_str().unwrap()).collect()
}

fn keys(part: &Json) -> impl Iterator<Item = &str> {
    part["variants"].as_object().into_iter().flatten().map(|(key, _)| key.as_str())
}

fn keywords(message: &Json) -> BTreeSet<&str> {
    let keys = placeables(message).into_iter().flat_map(keys);
    keys.filter(|key| !PLURALS.contains(key) && key.parse::<u32>().is_err()).collect()
}

#[test]
fn every_language_has_the_messages_variables_and_cases_of_english() {
    let english = messages(Language::English);
    assert!(english.len() > 300);
    for &language in Language::ALL {
        fluent_syntax::parser::parse(language.source()).unwrap_or_else(|(_, e)| panic!("{e:?}"));
        let own = messages(language);
        let ids = [&english, &own].map(|messages| messages.keys().collect::<BTreeSet<_>>());
        let unpaired: Vec<_> = ids[0].symmetric_difference(&ids[1]).collect();
        assert!(unpaired.is_empty(), "{language}: {unpaired:?}");
        for (id, message) in &english {
            let mut sets = [message, &own[id]].map(variables);
            if id.starts_with("error-") {
                sets.iter_mut().for_each(|set| set.extend(OF_EVERY_ERROR));
            }
            assert_eq!(sets[0], sets[1], "{language}: {id}");
            let missing = &keywords(message) - &keywords(&own[id]);
            assert!(missing.iter().all(|key| ["white", "black"].contains(key)), "{language}: {id}");
        }
    }
}

#[test]
fn a_russian_plural_has_three_forms() {
    for (id, message) in &messages(Language::Russian) {
        for keys in placeables(message).into_iter().map(|part| keys(part).collect::<Vec<_>>()) {
            assert_eq!(keys.contains(&"one"), keys.contains(&"few"), "{id}");
        }
    }
    let games = [1, 2, 5, 11, 21]
        .map(|count| damier_language::say!(Language::Russian, "games", count = count));
    assert_eq!(games, ["1 партия", "2 партии", "5 партий", "11 партий", "21 партия"]);
}

/// That is how a later analysis tells it from a person's words.
#[test]
fn a_sentence_about_an_error_has_one_full_stop_whatever_its_values() {
    for &language in Language::ALL {
        for (id, message) in &messages(language) {
            for value in (0..20).filter(|_| id.starts_with("error-")) {
                let values = variables(message).into_iter().map(|name| (name, Value::from(value)));
                let text = language.say(id, values.collect());
                assert_eq!(text.find(['.', '\n']), Some(text.len() - 1), "{text}");
            }
        }
    }
}

fn sources(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = paths.flat_map(|path| match path.extension().and_then(|it| it.to_str()) {
        None if path.is_dir() => sources(&path),
        Some("rs" | "js" | "html") => vec![fs::read_to_string(path).unwrap()],
        _ => Vec::new(),
    });
    read.collect()
}

#[test]
fn every_message_that_is_asked_for_by_name_exists() {
    let (english, mut asked) = (messages(Language::English), 0);
    for source in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")) {
        let in_rust =
            source.split(concat!("say!", "(")).skip(1).filter_map(|it| it.split_once(','));
        let elsewhere = source.split(concat!("say", "(")).skip(1);
        for call in in_rust.map(|(_, rest)| rest).chain(elsewhere) {
            if let Some((id, _)) =
                call.trim_start().strip_prefix('"').and_then(|it| it.split_once('"'))
            {
                assert!(english.contains_key(id), "{id}");
                asked += 1;
            }
        }
    }
    assert!(asked > 200, "{asked}");
}

#[test]
fn a_language_is_named_by_its_code_with_or_without_a_region() {
    let named = ["NL", "nl-BE", "nl_NL.UTF-8"].map(|code| code.parse());
    assert_eq!(named, [Ok(Language::Dutch); 3]);
    assert_eq!("".parse(), Ok(Language::English));
    let refusal = "nld".parse::<Language>().unwrap_err();
    assert_eq!(refusal.to_string(), "choose from en, fr, nl, de, ru");
}
