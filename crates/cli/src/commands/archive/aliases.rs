//! Unifying the spellings of players' names.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use damier_pdn::Tags;
use rustc_hash::FxHashMap;

use crate::input::{fold_name, read_text};

const ALIAS_TITLES: [&str; 6] = ["alias", "aliases", "from", "old", "spelling", "variant"];
const NAME_TITLES: [&str; 6] = ["name", "canonical", "to", "new", "player", "standard"];

/// The name to use for each folded spelling.
#[derive(Debug, Default)]
pub struct Aliases(FxHashMap<String, String>);

impl Aliases {
    pub fn load(path: Option<&Path>) -> Result<Aliases> {
        let Some(path) = path else { return Ok(Aliases::default()) };
        read_text(path, None)
            .and_then(|text| Aliases::parse(&text))
            .with_context(|| format!("cannot use the aliases in {}", path.display()))
    }

    /// Rows are `alias,name`, unless a header names the columns in another order.
    fn parse(text: &str) -> Result<Aliases> {
        let mut rows = rows(text)?;
        let header = rows.iter().take(5).enumerate().find_map(|(index, (_, cells))| {
            let column = |titles: [&str; 6]| {
                let is_title = |word: &str| titles.contains(&word);
                cells
                    .iter()
                    .position(|cell| fold_name(cell).split(' ').next().is_some_and(is_title))
            };
            Some((index + 1, column(ALIAS_TITLES)?, column(NAME_TITLES)?))
        });
        let (skipped, alias, name) = header.unwrap_or((0, 0, 1));
        let width = header.map_or(2, |_| rows[skipped - 1].1.len());
        let mut aliases = Aliases::default();
        for (line, cells) in rows.drain(skipped..) {
            let cell = |index: usize| cells.get(index).filter(|cell| !cell.is_empty());
            match (cell(alias), cell(name)) {
                (Some(alias), Some(name)) if cells.len() <= width => {
                    aliases.add(alias, name, line)?
                }
                _ => bail!(
                    "line {line} is not an alias and the name to use; write alias,name and put \
                     a name with a comma in quotes"
                ),
            }
        }
        ensure!(!aliases.0.is_empty(), "it has no aliases; write one alias,name a line");
        aliases.follow_chains()?;
        Ok(aliases)
    }

    fn add(&mut self, alias: &str, name: &str, line: u64) -> Result<()> {
        ensure!(
            !name.contains(char::is_control),
            "the name on line {line} has a control character"
        );
        let (folded, name) = (fold_name(alias), &name.replace('\u{a0}', " "));
        ensure!(!folded.is_empty(), "the alias on line {line} has no letter or digit");
        match self.0.insert(folded, name.to_owned()) {
            Some(other) if other != *name => {
                bail!(
                    "line {line} turns {alias:?} into {name:?}, and an earlier one into {other:?}"
                )
            }
            _ => Ok(()),
        }
    }

    /// A name that is itself an alias gives way to its own name, so that one pass settles all.
    fn follow_chains(&mut self) -> Result<()> {
        let last = |first: &String| {
            let next = |name: &&String| self.0.get(&fold_name(name)).filter(|next| next != name);
            let mut chain = std::iter::successors(Some(first), next);
            let last = chain.by_ref().take(64).last().unwrap_or(first).clone();
            ensure!(chain.next().is_none(), "the aliases of {first:?} go round in a circle");
            Ok(last)
        };
        let followed = self.0.iter().map(|(alias, name)| Ok((alias.clone(), last(name)?)));
        self.0 = followed.collect::<Result<_>>()?;
        Ok(())
    }

    pub fn apply(&self, tags: &mut Tags) {
        for side in ["White", "Black"].into_iter().filter(|_| !self.0.is_empty()) {
            if let Some(name) = tags.get(side).and_then(|name| self.0.get(&fold_name(name))) {
                tags.set(side, name);
            }
        }
    }
}

/// The rows that are not blank, with their line numbers and without empty cells at the end.
fn rows(text: &str) -> Result<Vec<(u64, Vec<String>)>> {
    // Names hold commas, so a tab or semicolon that most lines have is the better sign.
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let is_common = |&mark: &u8| {
        2 * lines().filter(|line| line.contains(char::from(mark))).count() > lines().count()
    };
    let delimiter = [b'\t', b';', b'|'].into_iter().find(is_common).unwrap_or(b',');
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .comment(Some(b'#'))
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record?;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if cells.first().is_some_and(|first| !first.starts_with("sep=")) {
            rows.push((record.position().map_or(0, csv::Position::line), cells));
        }
    }
    Ok(rows)
}
