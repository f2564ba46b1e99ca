//! Taking a player's name apart.

use super::{fold_name, sound::readings};

/// A longer text is no name, and equals only itself.
const LONGEST_NAME: usize = 100;
/// With a number, these say which game it was.
const ROUNDS: &str = "board bord game partie partij r rd ronde round runde tour tur turno";
const TITLES: &str = "dr fm gm gmi gmn im mf mi mn mr";
const PARTICLES: &str = "da de del den der di du het la le ten ter van von";
const GENERATIONS: [&str; 4] = ["jr jnr junior fils", "sr snr senior pere", "ii", "iii"];

/// A spelling, as far as it says who is meant.
#[derive(Debug)]
pub struct Parts {
    /// The spelling without a round, rating or title.
    pub bare: String,
    /// Numbers and words such as junior, which tell namesakes apart.
    pub marks: Vec<String>,
    /// The folded words, sorted.
    pub words: Vec<String>,
    /// The likeliest first.
    pub orders: Vec<Order>,
}

/// One way to divide a name.
#[derive(Debug)]
pub struct Order {
    pub surname: Word,
    pub given: Vec<Word>,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub folded: String,
    pub readings: Vec<String>,
    /// An initial, or a word that a full stop cuts short.
    pub is_short: bool,
}

impl Word {
    fn new(folded: &str, is_short: bool) -> Word {
        Word {
            folded: folded.to_owned(),
            readings: readings(folded),
            is_short: is_short || folded.len() == 1,
        }
    }

    pub fn sounds_like(&self, other: &Word) -> bool {
        self.readings.iter().any(|reading| other.readings.contains(reading))
    }
}

/// A word as it is written.
#[derive(Clone)]
struct Token {
    /// With a space for each hyphen.
    folded: String,
    is_short: bool,
    is_capitals: bool,
    is_before_comma: bool,
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

impl Parts {
    pub fn of(spelling: &str) -> Parts {
        let bare = if spelling.len() > LONGEST_NAME { spelling.to_owned() } else { bare(spelling) };
        let (mut marks, mut names) = (Vec::new(), Vec::new());
        for token in tokens(&bare) {
            match GENERATIONS.iter().find(|list| is_in(list, &token.folded)) {
                Some(generation) => marks.push((*generation).to_owned()),
                None if token.folded.contains(|c: char| c.is_ascii_digit()) => {
                    marks.push(token.folded)
                }
                None => names.push(token),
            }
        }
        let mut words: Vec<_> =
            names.iter().flat_map(|it| it.folded.split(' ')).map(String::from).collect();
        words.sort();
        let orders = if bare.len() > LONGEST_NAME { Vec::new() } else { orders(&names) };
        Parts { bare, marks, words, orders }
    }

    /// The marks that are numbers, which are never left out by chance.
    pub fn numbers(&self) -> impl Iterator<Item = &String> {
        self.marks.iter().filter(|mark| !GENERATIONS.contains(&mark.as_str()))
    }
}

fn bare(spelling: &str) -> String {
    let mut words: Vec<&str> = spelling.split_whitespace().collect();
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    loop {
        let folded: Vec<_> = words.iter().map(|word| fold_name(word)).collect();
        let is_bracketed =
            words.last().is_some_and(|it| it.starts_with(['(', '[']) && it.ends_with([')', ']']));
        let is_title = |at: usize| {
            is_in(TITLES, &folded[at]) && !words[at].trim_end_matches('.').contains('.')
        };
        match &folded[..] {
            [_, .., round, number]
                if is_in(ROUNDS, round) && round.len() > 1 && is_number(number) =>
            {
                words.truncate(words.len() - 2)
            }
            [_, _, .., last]
                if last.starts_with('r')
                    && is_in(ROUNDS, last.trim_end_matches(char::is_numeric).trim_end())
                    && last.ends_with(char::is_numeric) =>
            {
                words.truncate(words.len() - 1)
            }
            [_, .., rating] if is_bracketed && rating.len() >= 3 && is_number(rating) => {
                words.truncate(words.len() - 1)
            }
            [_, .., sign] if sign.is_empty() => words.truncate(words.len() - 1),
            [_, _, _, ..] if is_title(0) => words = words.split_off(1),
            _ => return words.join(" ").trim_end_matches(',').to_owned(),
        }
    }
}

fn tokens(name: &str) -> Vec<Token> {
    let (mut tokens, mut is_before_comma) = (Vec::new(), name.contains(','));
    for text in name.split_inclusive([' ', ',', '.']) {
        let folded = fold_name(text);
        let is_capitals = !text.contains(char::is_lowercase);
        let is_short =
            text.ends_with('.') && folded.len() <= 6 || folded.split(' ').all(|it| it.len() == 1);
        let is_one_letter = text.chars().filter(|c| c.is_alphabetic()).count() == 1;
        if !folded.is_empty() {
            tokens.push(Token {
                folded,
                is_short: is_short || is_one_letter,
                is_capitals,
                is_before_comma,
            });
        }
        is_before_comma &= !text.ends_with(',');
    }
    tokens
}

/// A comma, capitals or initials show which part is the surname. Without them it may be either end.
fn orders(tokens: &[Token]) -> Vec<Order> {
    let names: Vec<_> = (0..tokens.len())
        .filter(|&at| !tokens[at].is_short && !is_in(PARTICLES, &tokens[at].folded))
        .collect();
    let those = |fits: fn(&Token) -> bool| {
        names.iter().copied().filter(|&at| fits(&tokens[at])).collect::<Vec<_>>()
    };
    let (before_comma, capitals) = (those(|it| it.is_before_comma), those(|it| it.is_capitals));
    let surnames = match names[..] {
        [] => Vec::new(),
        _ if !before_comma.is_empty() => vec![before_comma],
        _ if (1..names.len()).contains(&capitals.len()) => vec![capitals],
        [only] => vec![vec![only]],
        [first, .., last] => vec![vec![last], vec![first], names.clone()],
    };
    let mut orders = Vec::new();
    for surname in surnames {
        let is_given = |&(at, token): &(usize, &Token)| {
            !surname.contains(&at) && !is_in(PARTICLES, &token.folded)
        };
        let given = tokens.iter().enumerate().filter(is_given);
        let given: Vec<_> = given
            .flat_map(|(_, it)| it.folded.split(' ').map(|word| Word::new(word, it.is_short)))
            .collect();
        let joined = |tokens: &mut dyn Iterator<Item = &Token>| {
            Word::new(&tokens.flat_map(|it| it.folded.split(' ')).collect::<String>(), false)
        };
        // De Long is also written DeLong.
        let particles = tokens.iter().filter(|it| is_in(PARTICLES, &it.folded));
        let own = surname.iter().map(|&at| &tokens[at]);
        let (short, long) = (joined(&mut own.clone()), joined(&mut particles.chain(own)));
        let long =
            (long.folded != short.folded).then(|| Order { surname: long, given: given.clone() });
        orders.extend([Order { surname: short, given }].into_iter().chain(long));
    }
    orders
}
