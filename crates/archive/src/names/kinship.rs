//! How two spellings are related, by their letters alone.

use super::parts::{Order, Parts, Word};

/// A shorter word is never taken for a slip of the pen.
const SHORTEST_SLIP: usize = 4;
/// From this length on, a word that is one letter off is hardly another name.
const LONG_WORD: usize = 7;
/// The Jaro-Winkler similarity from which two surnames look alike.
const RESEMBLING: f64 = 0.8;

/// The closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    /// The same words, perhaps in another order.
    SameWords,
    /// One name in the spellings of two languages.
    Transliteration,
    /// One has initials or nothing where the other has more.
    Initials,
    /// A long word is one letter off.
    LongSlip,
    /// A short word is.
    Slip,
    /// One surname with other first names, or two surnames that look alike.
    Resemblance,
    /// Only one is called junior or senior.
    Generation,
}

impl Kinship {
    /// Nothing for names that have nothing to do with each other, or that say they are two people.
    pub fn of(a: &Parts, b: &Parts) -> Option<Kinship> {
        let pairs = a
            .orders
            .iter()
            .enumerate()
            .flat_map(|a| b.orders.iter().enumerate().map(move |b| (a, b)));
        let of_orders = pairs.filter_map(|((rank, a), (other_rank, b))| {
            // A shared first name is no likeness, so an unlikely order must fit in every word.
            let is_telling =
                !a.given.is_empty() && !b.given.is_empty() || a.given.len() == b.given.len();
            of_orders(a, b)
                .filter(|&it| rank + other_rank == 0 || is_telling && it < Kinship::Resemblance)
        });
        let has_initials = a.words.iter().filter(|word| word.len() == 1).count() > 1;
        let is_reordered = a.words == b.words && (!has_initials || a.orders.is_empty());
        let kinship = if is_reordered { Kinship::SameWords } else { of_orders.min()? };
        match (&a.marks[..], &b.marks[..]) {
            (a, b) if a == b => Some(kinship),
            ([], _) | (_, []) if a.numbers().eq(b.numbers()) && kinship <= Kinship::Initials => {
                Some(Kinship::Generation)
            }
            _ => None,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Kinship::SameWords => "the same words",
            Kinship::Transliteration => "another transliteration",
            Kinship::Initials => "the initials fit",
            Kinship::LongSlip | Kinship::Slip => "nearly the same spelling",
            Kinship::Resemblance => "a similar name",
            Kinship::Generation => "only one says junior or senior",
        }
    }
}

fn of_orders(a: &Order, b: &Order) -> Option<Kinship> {
    let surnames = of_words(&a.surname, &b.surname).or_else(|| {
        let [a, b] = [a, b].map(|it| &it.surname.readings[0]);
        (!is_feminine_of(a, b) && strsim::jaro_winkler(a, b) >= RESEMBLING)
            .then_some(Kinship::Resemblance)
    })?;
    let is_foreign = surnames == Kinship::Transliteration;
    let given = a.given.iter().zip(&b.given).map(|(a, b)| of_given(a, b, is_foreign));
    let missing = (a.given.len() != b.given.len()).then_some(Kinship::Initials);
    match given.chain(missing).max().unwrap_or(Kinship::SameWords) {
        Kinship::Resemblance if surnames > Kinship::Transliteration => None,
        Kinship::Initials if is_foreign => Some(surnames),
        _ if surnames > Kinship::Transliteration && a.given.is_empty() != b.given.is_empty() => {
            None
        }
        given => Some(given.max(surnames)),
    }
}

/// Within one language, V. and W. are two initials.
fn of_given(a: &Word, b: &Word, is_foreign: bool) -> Kinship {
    let [short, long] = if a.folded.len() <= b.folded.len() { [a, b] } else { [b, a] };
    let sounds_like_start =
        || short.readings.iter().any(|start| long.readings.iter().any(|it| it.starts_with(start)));
    match of_words(a, b) {
        Some(Kinship::SameWords) => Kinship::SameWords,
        _ if short.is_short
            && (long.folded.starts_with(&short.folded) || is_foreign && sounds_like_start()) =>
        {
            Kinship::Initials
        }
        _ if short.is_short => Kinship::Resemblance,
        Some(Kinship::LongSlip) if is_foreign => Kinship::Transliteration,
        None if long.folded.starts_with(&short.folded) && !is_feminine_of(&a.folded, &b.folded) => {
            Kinship::Slip
        }
        kinship => kinship.unwrap_or(Kinship::Resemblance),
    }
}

fn of_words(a: &Word, b: &Word) -> Option<Kinship> {
    let pairs = [[&a.folded, &b.folded], [&a.readings[0], &b.readings[0]]];
    let length = a.folded.len().min(b.folded.len());
    if a.folded == b.folded {
        Some(Kinship::SameWords)
    } else if pairs.iter().any(|[a, b]| is_feminine_of(a, b)) {
        None
    } else if a.sounds_like(b) && (is_slavic(a) || strsim::osa_distance(&a.folded, &b.folded) > 1) {
        Some(Kinship::Transliteration)
    } else {
        let is_slip =
            length >= SHORTEST_SLIP && pairs.iter().any(|[a, b]| strsim::osa_distance(a, b) == 1);
        is_slip.then_some(if length >= LONG_WORD { Kinship::LongSlip } else { Kinship::Slip })
    }
}

/// In other names one letter may matter: Davis is not Davies.
fn is_slavic(word: &Word) -> bool {
    const ENDINGS: [&str; 14] =
        ["ov", "ev", "ova", "eva", "in", "ina", "ki", "aia", "ko", "uk", "iC", "man", "ei", "ri"];
    word.readings.iter().any(|reading| ENDINGS.iter().any(|ending| reading.ends_with(ending)))
}

/// Whether one is the woman's form of the other.
fn is_feminine_of(a: &str, b: &str) -> bool {
    const ENDINGS: [[&str; 2]; 7] =
        [["", "a"], ["", "ova"], ["", "le"], ["", "ne"], ["o", "a"], ["i", "a"], ["i", "aia"]];
    [[a, b], [b, a]].iter().any(|[his, hers]| {
        ENDINGS.iter().any(|[male, female]| {
            his.strip_suffix(male).is_some_and(|stem| hers.strip_suffix(female) == Some(stem))
        })
    })
}
