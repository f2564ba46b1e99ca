//! Giving a game everything that a copy of it knew.

use damier_pdn::{Game, GameResult, Line, Note, Tags};

use super::identity::score;

/// A second value of the tag `Event` is kept in `OtherEvent`, and a third after this mark.
const OTHER: &str = "Other";
const BETWEEN_VALUES: &str = " | ";

/// What a game has gained from a copy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gains {
    pub tags: bool,
    pub result: bool,
    pub notes: bool,
}

impl Gains {
    pub fn any(self) -> bool {
        self.tags || self.result || self.notes
    }
}

/// Adds the tags, result, comments and variations that only the copy has. Nothing is done unless
/// the moves of the copy are the game's first.
pub fn merge(game: &mut Game, copy: &Game) -> Option<Gains> {
    let notes = match copy.line.moves() {
        [] if !copy.has_setup() => game.line.merge_notes(&comments_at(game, copy))?,
        _ => game.line.merge_notes(&copy.line)?,
    };
    let rank = |game: &Game| (score(game).is_some(), game.result != GameResult::Unknown);
    let result = rank(copy) > rank(game);
    if result {
        game.result = match copy.result {
            GameResult::Win(side) if copy.first_player() != game.first_player() => {
                GameResult::Win(!side)
            }
            same => same,
        };
    }
    let before = game.tags.clone();
    for (name, value) in copy.tags.iter().filter(|&(name, value)| says_something(name, value)) {
        match name {
            "PlyCount" => game.tags.set(name, &game.line.moves().len().to_string()),
            _ => merge_tag(&mut game.tags, name, value),
        }
    }
    Some(Gains { tags: game.tags != before, result, notes })
}

/// The comments of a record without moves, which may have been taken for another variant.
fn comments_at(game: &Game, record: &Game) -> Line {
    let mut line = Line::new(game.line.start());
    let comments = record.line.notes(0).filter(|note| matches!(note, Note::Comment(_)));
    comments.for_each(|note| line.annotate(0, note.clone()));
    line
}

fn merge_tag(tags: &mut Tags, name: &str, value: &str) {
    let own = tags.get(name).filter(|own| says_something(name, own));
    match (own, name.strip_prefix(OTHER)) {
        _ if tags.iter().any(|tag| tag == (name, value)) => {}
        (None, _) => tags.set(name, value),
        (Some(own), _) if fills_in(own, value) => {}
        (Some(own), _) if fills_in(value, own) => tags.set(name, value),
        (_, Some(main)) => value.split(BETWEEN_VALUES).for_each(|one| add_other(tags, main, one)),
        (_, None) => add_other(tags, name, value),
    }
}

fn add_other(tags: &mut Tags, name: &str, value: &str) {
    let other_name = format!("{OTHER}{name}");
    let others = tags.get(&other_name);
    let mut known =
        others.into_iter().flat_map(|all| all.split(BETWEEN_VALUES)).chain(tags.get(name));
    if !known.any(|known| known == value) {
        let all: Vec<_> = others.into_iter().chain([value]).collect();
        let all = all.join(BETWEEN_VALUES);
        tags.set(&other_name, &all);
    }
}

/// Programs write `?`, `????.??.??`, `-` and a rating of 0 for what they do not know.
fn says_something(name: &str, value: &str) -> bool {
    let is_unrated = value == "0" && (name.ends_with("Elo") || name.ends_with("Rating"));
    !is_unrated && !value.trim_matches(['?', '.', '-']).is_empty()
}

/// Whether one value is the other with its question marks filled in, as dates are.
fn fills_in(fuller: &str, vaguer: &str) -> bool {
    let fits = |(full, vague)| full == vague || vague == '?';
    fuller.chars().count() == vaguer.chars().count() && fuller.chars().zip(vaguer.chars()).all(fits)
}
