//! Deciding which spellings are one player. A wrong merge is worse than a missed one.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use damier_output::{Cell, Row, row};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{
    career::{Careers, Evidence, Player},
    fold_name,
    kinship::Kinship,
    parts::Parts,
};

/// Among more spellings of one surname, only those with the same words are compared.
const MOST_NAMESAKES: usize = 2_000;
/// The same for the players with too few games in a round robin.
const MOST_SHORT_OF_GAMES: usize = 60;
/// After a longer pause, or in a longer career, a name may be a child's.
const LONGEST_PAUSE_YEARS: u16 = 15;
const LONGEST_CAREER_YEARS: u16 = 70;
/// A spelling of a few games is rare beside one with so many times more.
const FEW_GAMES: u64 = 3;
const RARE: u64 = 4;

/// A spelling, and the name to use for it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Alias {
    /// The name to use.
    pub name: String,
    /// The spelling.
    pub alias: String,
    /// The games that have the spelling.
    pub games: u64,
    /// Why the two seem to be one player, and for a doubtful pair what speaks against it.
    pub reason: String,
}

impl Row for Alias {
    const COLUMNS: &'static [&'static str] = &["alias", "name", "games", "reason"];

    fn cells(&self) -> Vec<Cell<'_>> {
        row![&self.alias, &self.name, self.games, &self.reason].into()
    }
}

/// Who is who in an archive.
#[derive(Debug)]
#[non_exhaustive]
pub struct Proposal {
    /// By name.
    pub aliases: Vec<Alias>,
    /// Pairs that only a person can decide.
    pub doubtful: Vec<Alias>,
    /// How many spellings there are.
    pub spellings: usize,
    /// How many players they make.
    pub players: usize,
}

/// Two spellings that may be one player. Without a kinship, only a round robin suggests it.
type Link = (Option<Kinship>, [Player; 2]);

enum Decision {
    Join(String),
    Doubt(String),
    Apart,
}

struct Matcher {
    careers: Careers,
    parts: Vec<Parts>,
    /// For each spelling, the others that it could be short for, or could stand in full for.
    fitting: Vec<Vec<Player>>,
    reasons: Vec<Option<String>>,
}

impl Proposal {
    pub(crate) fn of(careers: Careers) -> Proposal {
        let parts: Vec<_> = careers.spellings.par_iter().map(|(name, _)| Parts::of(name)).collect();
        let (fitting, reasons) = (vec![Vec::new(); parts.len()], vec![None; parts.len()]);
        let mut matcher = Matcher { careers, parts, fitting, reasons };
        matcher.join_equals();
        let by_letters = matcher.links_by_letters();
        // Each merge makes the events more regular, which may decide other pairs.
        loop {
            let (links, mut has_joined) = (matcher.with_links_by_events(&by_letters), false);
            let mut doubts = Vec::new();
            for link in links {
                match matcher.decide(link) {
                    Decision::Join(reason) => {
                        matcher.join(link.1, &reason);
                        has_joined = true;
                    }
                    Decision::Doubt(reason) => doubts.push((link.1, reason)),
                    Decision::Apart => {}
                }
            }
            if !has_joined {
                return matcher.proposal(doubts);
            }
        }
    }
}

impl Matcher {
    /// A file of aliases cannot tell spellings apart that differ only in case, accents or punctuation.
    fn join_equals(&mut self) {
        let (mut whole, mut bare) = (FxHashMap::default(), FxHashMap::default());
        for player in 0..self.parts.len() {
            let equal =
                *whole.entry(fold_name(&self.careers.spellings[player].0)).or_insert(player);
            self.join([equal, player], Kinship::SameWords.words());
            let equal = *bare.entry(fold_name(&self.parts[player].bare)).or_insert(player);
            if !self.careers.have_met([equal, player]) {
                self.join([equal, player], Kinship::SameWords.words());
            }
        }
    }

    /// Only spellings that share a key are compared: their words, a reading of the surname, or the
    /// surname without one letter.
    fn links_by_letters(&mut self) -> Vec<Link> {
        let mut namesakes: FxHashMap<_, Vec<Player>> = FxHashMap::default();
        for (player, parts) in
            self.parts.iter().enumerate().filter(|&(it, _)| self.careers.leader(it) == it)
        {
            let mut keys = BTreeSet::from([parts.words.join(" ") + "."]);
            for surname in parts.orders.iter().map(|order| &order.surname) {
                keys.extend(surname.readings.iter().cloned());
                for word in [&surname.folded, &surname.readings[0]] {
                    keys.extend(
                        (0..=word.len()).map(|at| {
                            format!("{}{}", &word[..at], word.get(at + 1..).unwrap_or(""))
                        }),
                    );
                }
            }
            keys.into_iter().for_each(|key| {
                namesakes
                    .entry((key, parts.numbers().collect::<Vec<_>>()))
                    .or_default()
                    .push(player)
            });
        }
        let groups: BTreeSet<_> =
            namesakes.into_values().filter(|it| (2..=MOST_NAMESAKES).contains(&it.len())).collect();
        let linked =
            groups.par_iter().flat_map_iter(|group| pairs(group).map(|pair| self.link(pair)));
        let links = BTreeSet::from_iter(linked.filter(|link| link.0.is_some()).collect::<Vec<_>>());
        for &(_, [a, b]) in links.iter().filter(|link| link.0 <= Some(Kinship::Initials)) {
            self.fitting[a].push(b);
            self.fitting[b].push(a);
        }
        links.into_iter().collect()
    }

    fn with_links_by_events(&mut self, by_letters: &[Link]) -> Vec<Link> {
        let short = self.careers.study_events();
        let by_events =
            short.iter().filter(|it| it.len() <= MOST_SHORT_OF_GAMES).flat_map(|it| pairs(it));
        let mut links = by_letters.to_vec();
        links.extend(by_events.map(|pair| self.link(pair)));
        links.sort_by_key(|&(kinship, pair)| (kinship.is_none(), kinship, pair));
        links.dedup();
        links
    }

    fn link(&self, [a, b]: [Player; 2]) -> Link {
        (Kinship::of(&self.parts[a], &self.parts[b]), [a, b])
    }

    fn decide(&self, (kinship, pair): Link) -> Decision {
        use {Evidence::*, Kinship::*};
        let [small, large] = self.careers.by_size(pair);
        if small == large {
            return Decision::Apart;
        }
        let evidence = self.careers.evidence(pair);
        let [few, many] = [small, large].map(|it| self.careers.career(it).games);
        let is_rare = few <= FEW_GAMES && RARE * few <= many;
        let words = kinship.map_or("another name", Kinship::words);
        let join = |more: &str| Decision::Join(format!("{words}{more}"));
        let doubt = |but: &str| Decision::Doubt(format!("{words}, but {but}"));
        match (kinship, evidence) {
            (_, TwoPeople) => Decision::Apart,
            (None, FillsRoundRobin) => {
                doubt("its games are missing from the other's in a round robin")
            }
            (None, _) => Decision::Apart,
            (_, FitsRoundRobin | FillsRoundRobin) => {
                join(", and its games are the missing ones of a round robin")
            }
            (Some(kinship), FillsRounds) if kinship <= Slip || is_rare => {
                join(", and its games are in the missing rounds")
            }
            (Some(Resemblance), FillsRounds) => doubt("they could be relatives who took turns"),
            (Some(Resemblance), SameEvent) if few <= FEW_GAMES => {
                doubt("only their event connects them")
            }
            (Some(Resemblance), _) => Decision::Apart,
            (Some(Generation), _) => doubt("it could be a parent and a child"),
            (Some(SameWords), _) => join(""),
            _ if self.contradict(self.careers.members(small), self.careers.members(large)) => {
                Decision::Apart
            }
            (Some(LongSlip | Slip), _) if !self.are_contemporaries(pair) => Decision::Apart,
            _ if !self.are_contemporaries(pair) => doubt("the years suggest two generations"),
            _ if let Some(rival) = self.rival(pair) => {
                doubt(&format!("{:?} fits too", self.parts[rival].bare))
            }
            (Some(Transliteration | Initials), _) => join(""),
            (Some(LongSlip), _) | (Some(Slip), SameEvent)
                if is_rare && !self.is_real_surname(small, large) =>
            {
                join(", and rare beside it")
            }
            _ => doubt("both could be real names"),
        }
    }

    /// A bare surname fits two brothers, and must not join them.
    fn contradict(&self, some: &[Player], others: &[Player]) -> bool {
        let differ = |a, b| self.link([a, b]).0.is_none_or(|kinship| kinship > Kinship::Slip);
        let fullest = |group: &[Player]| {
            let is_full =
                |&it: &Player| self.parts[it].orders.first().is_some_and(|it| !it.given.is_empty());
            group.iter().copied().max_by_key(|it| (is_full(it), self.careers.spellings[*it].1))
        };
        fullest(some).zip(fullest(others)).is_some_and(|(a, b)| differ(a, b))
    }

    /// Whether others have the rare spelling's surname too, so that it need not be a slip.
    fn is_real_surname(&self, rare: Player, common: Player) -> bool {
        let surname =
            |player: Player| self.parts[player].orders.first().map(|it| &it.surname.folded);
        let is_other =
            |&it: &Player| self.careers.leader(it) != rare && surname(it) == surname(rare);
        surname(rare) != surname(common) && (0..self.parts.len()).any(|it| is_other(&it))
    }

    fn are_contemporaries(&self, pair: [Player; 2]) -> bool {
        let [a, b] = pair.map(|player| self.careers.career(player).years);
        a.zip(b).is_none_or(|(a, b)| {
            a[0].max(b[0]).saturating_sub(a[1].min(b[1])) <= LONGEST_PAUSE_YEARS
                && a[1].max(b[1]) - a[0].min(b[0]) <= LONGEST_CAREER_YEARS
        })
    }

    /// A third player whom one of the pair could be as well, and the other could not.
    fn rival(&self, [a, b]: [Player; 2]) -> Option<Player> {
        let careers = &self.careers;
        [[a, b], [b, a]].into_iter().find_map(|[one, other]| {
            let fitting = careers.members(one).iter().flat_map(|&member| &self.fitting[member]);
            fitting.copied().find(|&third| {
                let is_third =
                    [one, other].iter().all(|&it| careers.leader(it) != careers.leader(third));
                is_third
                    && careers.evidence([one, third]) != Evidence::TwoPeople
                    && self.are_contemporaries([one, third])
                    && (self.contradict(careers.members(other), &[third])
                        || careers.evidence([other, third]) == Evidence::TwoPeople)
            })
        })
    }

    /// The smaller group gets the reason.
    fn join(&mut self, pair: [Player; 2], reason: &str) {
        let [small, large] = self.careers.by_size(pair);
        if small != large {
            self.careers
                .members(small)
                .iter()
                .for_each(|&member| self.reasons[member] = Some(reason.to_owned()));
            self.careers.join(pair);
        }
    }

    /// The commonest spelling of a group that is more than a surname, and among equals the fullest.
    fn name(&self, player: Player) -> &str {
        let mut games = BTreeMap::<&str, u64>::new();
        for &member in self.careers.members(player) {
            *games.entry(&self.parts[member].bare).or_default() += self.careers.spellings[member].1;
        }
        games
            .into_iter()
            .max_by_key(|&(name, games)| {
                (name.contains([' ', ',']), games, name.len(), Reverse(name))
            })
            .map_or("", |it| it.0)
    }

    fn proposal(&self, doubts: Vec<([Player; 2], String)>) -> Proposal {
        let leaders: Vec<_> =
            (0..self.parts.len()).filter(|&it| self.careers.leader(it) == it).collect();
        let mut aliases = Vec::new();
        for members in leaders.iter().map(|&it| self.careers.members(it)).filter(|it| it.len() > 1)
        {
            let name = self.name(members[0]);
            let of_group = members
                .iter()
                .filter_map(|&it| self.reasons[it].as_deref())
                .max_by_key(|it| it.len());
            for &member in members.iter().filter(|&&it| self.careers.spellings[it].0 != name) {
                let (alias, games) = self.careers.spellings[member].clone();
                let reason = match fold_name(name) {
                    folded if folded == fold_name(&alias) => "case, accents or punctuation",
                    folded if folded == fold_name(&self.parts[member].bare) => {
                        "a round, rating or title in the name"
                    }
                    _ => self.reasons[member].as_deref().or(of_group).unwrap_or_default(),
                };
                aliases.push(Alias {
                    name: name.to_owned(),
                    alias,
                    games,
                    reason: reason.to_owned(),
                });
            }
        }
        let doubtful = doubts.into_iter().map(|(pair, reason)| {
            let [small, large] = self.careers.by_size(pair);
            Alias {
                name: self.name(large).into(),
                alias: self.name(small).into(),
                games: self.careers.career(small).games,
                reason,
            }
        });
        let mut doubtful: Vec<_> = doubtful.collect();
        aliases.sort();
        doubtful.sort();
        doubtful.dedup_by(|a, b| (&a.name, &a.alias) == (&b.name, &b.alias));
        Proposal { aliases, doubtful, spellings: self.parts.len(), players: leaders.len() }
    }
}

fn pairs(players: &[Player]) -> impl Iterator<Item = [Player; 2]> {
    players.iter().enumerate().flat_map(|(at, &a)| players[at + 1..].iter().map(move |&b| [a, b]))
}
