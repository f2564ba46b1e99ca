//! Matching names regardless of case, accents and punctuation.

use std::str::FromStr;

use super::is_same_person;

/// A name in lower-case ASCII words, one space apart: `Lefèvre,H.` becomes `lefevre h`.
pub fn fold_name(name: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu_cow(name, " ");
    let mut folded = String::with_capacity(ascii.len());
    for word in ascii.split(|c: char| !c.is_ascii_alphanumeric() && c != '\'') {
        if !word.is_empty() && !folded.is_empty() {
            folded.push(' ');
        }
        folded.extend(word.chars().filter(|&c| c != '\'').map(|c| c.to_ascii_lowercase()));
    }
    folded
}

/// A name to look for. It matches a part of a name, or whole words of it in any order.
#[derive(Clone, Debug)]
pub struct Name(String);

impl Name {
    /// Whether it is found in a name as a file has it.
    pub fn matches(&self, name: &str) -> bool {
        let name = fold_name(name);
        name.contains(&self.0) || has_words(&name, &self.0)
    }

    /// The spellings of the one player whom it means. `Jan` is not `Jansen` if there is a Jan.
    ///
    /// # Errors
    /// The spellings that it fits, if they seem to be of several players.
    pub fn single_out<'a>(&self, spellings: &[&'a str]) -> Result<Vec<&'a str>, Vec<&'a str>> {
        let fitting = |fits: &dyn Fn(&str) -> bool| -> Vec<&str> {
            spellings.iter().copied().filter(|it| fits(&fold_name(it))).collect()
        };
        let by_words = fitting(&|name| has_words(name, &self.0));
        let found =
            if by_words.is_empty() { fitting(&|name| name.contains(&self.0)) } else { by_words };
        let folded: Vec<_> = found.iter().copied().map(fold_name).collect();
        if folded.iter().all(|a| folded.iter().all(|b| is_same_person(a, b))) {
            return Ok(found);
        }
        let whole = fitting(&|name| has_words(name, &self.0) && has_words(&self.0, name));
        if whole.is_empty() { Err(found) } else { Ok(whole) }
    }
}

fn has_words(name: &str, words: &str) -> bool {
    words.split(' ').all(|wanted| name.split(' ').any(|word| word == wanted))
}

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Name, &'static str> {
        let folded = fold_name(text);
        if folded.is_empty() { Err("a name needs a letter or a digit") } else { Ok(Name(folded)) }
    }
}
