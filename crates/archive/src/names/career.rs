//! What the games show of each spelling: where it played, in which round, and against whom.

use std::collections::BTreeMap;

use damier_pdn::{Date, Record};
use damier_rules::{GameType, Side};
use rustc_hash::{FxHashMap, FxHashSet};

use super::fold_name;
use crate::GameId;

/// Two records of one event that share all of so many plies are one game.
const DISTINCTIVE_PLIES: usize = 20;
/// An event with fewer players, or fewer games for each, shows no pattern.
const FEWEST_PLAYERS: usize = 4;
const FEWEST_GAMES: usize = 3;
/// One in so many may be an exception to an event's pattern: a slip in a tag, or a game given twice.
const EXCEPTION: usize = 10;

/// A spelling by its number. A group of spellings goes by one of its members.
pub type Player = usize;
type EventKey = (Option<GameType>, String, Option<u16>);

/// What one game says of its players.
pub struct Sighting {
    names: [Option<String>; 2],
    event: EventKey,
    round: Option<String>,
    id: Option<GameId>,
}

impl Sighting {
    pub fn of(record: &Record) -> Sighting {
        let tags = record.tags();
        let is_name = |name: &&str| !matches!(&*fold_name(name), "" | "nn" | "n n");
        let line = record.game().map(|game| &game.line);
        Sighting {
            names: Side::BOTH.map(|side| tags.get(side.title()).filter(is_name).map(String::from)),
            event: (record.game_type(), fold_name(tags.event()), tags.date().map(Date::year)),
            // What follows a full stop is the board.
            round: tags.get("Round").and_then(|it| it.split('.').next()).map(fold_name),
            id: line.filter(|line| line.moves().len() >= DISTINCTIVE_PLIES).map(GameId::of),
        }
    }
}

#[derive(Clone, Copy)]
struct Seat {
    round: Option<usize>,
    opponent: Option<Player>,
}

/// The games of a spelling, or of a group.
#[derive(Default)]
pub struct Career {
    pub games: u64,
    /// The first and the last.
    pub years: Option<[u16; 2]>,
    opponents: FxHashSet<Player>,
    /// By event. A game that the archive has twice is here once.
    seats: BTreeMap<usize, Vec<Seat>>,
}

/// The pattern of an event.
#[derive(Default)]
struct Schedule {
    /// The games that most of its players have, if it is that regular.
    full: Option<usize>,
    /// In a round robin, how often two players meet.
    meetings: Option<usize>,
    /// Whether a player has one opponent in a round.
    has_rounds: bool,
}

/// What the games say of two groups. The stronger claim is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// They were never in one event.
    Nothing,
    /// They were, and nothing sets them apart.
    SameEvent,
    /// Together they have one game in every round.
    FillsRounds,
    /// Each has games that the other lacks in a round robin, and some are still missing.
    FitsRoundRobin,
    /// Together they have all of one player's games in a round robin.
    FillsRoundRobin,
    /// They met, played in one round, or have too many games in an event.
    TwoPeople,
}

/// All spellings, and the groups that they have been joined into.
#[derive(Default)]
pub struct Careers {
    pub spellings: Vec<(String, u64)>,
    numbers: FxHashMap<String, Player>,
    events: FxHashMap<EventKey, usize>,
    rounds: FxHashMap<String, usize>,
    seen: FxHashSet<(usize, GameId)>,
    /// A group's is at its leader's place.
    careers: Vec<Career>,
    leaders: Vec<Player>,
    members: Vec<Vec<Player>>,
    schedules: Vec<Schedule>,
}

fn number_of<K: std::hash::Hash + Eq>(numbers: &mut FxHashMap<K, usize>, key: K) -> usize {
    let next = numbers.len();
    *numbers.entry(key).or_insert(next)
}

impl Careers {
    pub fn add(&mut self, Sighting { names, event, round, id }: Sighting) {
        let (players, year) = (names.map(|name| Some(self.player(name?))), event.2);
        let event = (!event.1.is_empty()).then(|| number_of(&mut self.events, event));
        let event = event.filter(|&event| id.is_none_or(|id| self.seen.insert((event, id))));
        let round = round.map(|round| number_of(&mut self.rounds, round));
        for (player, opponent) in [(players[0], players[1]), (players[1], players[0])] {
            let Some(player) = player else { continue };
            self.spellings[player].1 += 1;
            self.careers[player].absorb(Career {
                games: 1,
                years: year.map(|year| [year; 2]),
                opponents: opponent.into_iter().collect(),
                seats: event
                    .map(|event| (event, vec![Seat { round, opponent }]))
                    .into_iter()
                    .collect(),
            });
        }
    }

    fn player(&mut self, name: String) -> Player {
        let next = self.spellings.len();
        *self.numbers.entry(name).or_insert_with_key(|name| {
            self.spellings.push((name.clone(), 0));
            self.careers.push(Career::default());
            self.leaders.push(next);
            self.members.push(vec![next]);
            next
        })
    }

    pub fn leader(&self, player: Player) -> Player {
        self.leaders[player]
    }

    pub fn members(&self, player: Player) -> &[Player] {
        &self.members[self.leader(player)]
    }

    pub fn career(&self, player: Player) -> &Career {
        &self.careers[self.leader(player)]
    }

    /// The two groups, the one with fewer games first.
    pub fn by_size(&self, players: [Player; 2]) -> [Player; 2] {
        let [a, b] = players.map(|player| self.leader(player));
        if self.careers[a].games < self.careers[b].games { [a, b] } else { [b, a] }
    }

    pub fn join(&mut self, players: [Player; 2]) {
        let [small, large] = self.by_size(players);
        let (career, members) =
            (std::mem::take(&mut self.careers[small]), std::mem::take(&mut self.members[small]));
        members.iter().for_each(|&member| self.leaders[member] = large);
        self.careers[large].absorb(career);
        self.members[large].extend(members);
    }

    /// Works out the pattern of each event from the groups as they are. Gives the players who have
    /// too few games in each round robin.
    pub fn study_events(&mut self) -> Vec<Vec<Player>> {
        let mut fields = vec![Vec::new(); self.events.len()];
        for (player, career) in self.careers.iter().enumerate() {
            career
                .seats
                .iter()
                .for_each(|(&event, seats)| fields[event].push((player, &seats[..])));
        }
        let schedules: Vec<_> = fields.iter().map(|field| self.schedule(field)).collect();
        let short = fields.iter().zip(&schedules).filter(|(_, it)| it.meetings.is_some()).map(
            |(field, schedule)| {
                field
                    .iter()
                    .filter(|(_, seats)| Some(seats.len()) < schedule.full)
                    .map(|&(player, _)| player)
                    .collect()
            },
        );
        let short = short.collect();
        self.schedules = schedules;
        short
    }

    fn schedule(&self, field: &[(Player, &[Seat])]) -> Schedule {
        let (mut held, mut clashes) = (BTreeMap::<usize, usize>::new(), 0);
        for (_, seats) in field {
            *held.entry(seats.len()).or_default() += seats.len();
            clashes += self.clashes(seats, seats);
        }
        let total: usize = held.values().sum();
        let full = held.iter().max_by_key(|&(_, &seats)| seats).filter(|&(&full, &seats)| {
            let beyond = field.iter().filter(|(_, seats)| seats.len() > full).count();
            full >= FEWEST_GAMES
                && field.len() >= FEWEST_PLAYERS
                && 3 * seats >= total
                && beyond * EXCEPTION <= field.len()
        });
        let full = full.map(|(&full, _)| full);
        let meetings = full.filter(|&full| self.have_all_met(field, full)).and_then(|full| {
            let others = (total + full / 2) / full - 1;
            (others > 1 && full.is_multiple_of(others)).then(|| full / others)
        });
        Schedule { full, meetings, has_rounds: clashes * EXCEPTION <= total }
    }

    /// Whether the players with so many games have played each other, as in a round robin.
    fn have_all_met(&self, field: &[(Player, &[Seat])], full: usize) -> bool {
        let regulars: FxHashMap<_, _> =
            field.iter().copied().filter(|it| it.1.len() == full).collect();
        let met = regulars.iter().flat_map(|(player, seats)| {
            let opponents = seats.iter().filter_map(|seat| Some(self.leader(seat.opponent?)));
            opponents.filter(|it| regulars.contains_key(it)).map(move |opponent| (player, opponent))
        });
        let (met, all) =
            (met.collect::<FxHashSet<_>>().len(), regulars.len() * (regulars.len() - 1));
        regulars.len() > 2 && all.saturating_sub(met) * EXCEPTION <= all
    }

    /// How many of the first seats share their round with one of the others against another player.
    fn clashes(&self, seats: &[Seat], others: &[Seat]) -> usize {
        let opponent = |seat: &Seat| seat.opponent.map(|it| self.leader(it));
        let by_round: FxHashMap<_, _> =
            others.iter().filter_map(|it| Some((it.round?, opponent(it)))).collect();
        seats
            .iter()
            .filter(|it| {
                it.round
                    .and_then(|round| by_round.get(&round))
                    .is_some_and(|&other| other != opponent(it))
            })
            .count()
    }

    pub fn have_met(&self, players: [Player; 2]) -> bool {
        let [small, large] = self.by_size(players);
        self.careers[small].opponents.iter().any(|&opponent| self.leader(opponent) == large)
    }

    /// Games fill gaps only if the smaller group has no others: it could be a relative who played
    /// elsewhere.
    pub fn evidence(&self, players: [Player; 2]) -> Evidence {
        if self.have_met(players) {
            return Evidence::TwoPeople;
        }
        let [small, large] = self.by_size(players).map(|it| &self.careers[it]);
        let in_event = |(&event, own): (&usize, &Vec<Seat>)| {
            large
                .seats
                .get(&event)
                .map_or(Evidence::Nothing, |other| self.evidence_in(event, own, other))
        };
        let found: Vec<_> = small.seats.iter().map(in_event).collect();
        match (found.iter().copied().min(), found.iter().copied().max()) {
            (_, Some(Evidence::TwoPeople)) => Evidence::TwoPeople,
            (Some(Evidence::Nothing), Some(most)) => most.min(Evidence::SameEvent),
            (least, _) => least.unwrap_or(Evidence::Nothing),
        }
    }

    fn evidence_in(&self, event: usize, own: &[Seat], other: &[Seat]) -> Evidence {
        let (Schedule { full, meetings, has_rounds }, games) =
            (&self.schedules[event], own.len() + other.len());
        let mut met = FxHashMap::<_, usize>::default();
        own.iter()
            .chain(other)
            .for_each(|seat| *met.entry(seat.opponent.map(|it| self.leader(it))).or_default() += 1);
        let rounds: FxHashSet<_> = own.iter().chain(other).filter_map(|seat| seat.round).collect();
        let fits_round_robin =
            meetings.is_some_and(|most| met.values().all(|&times| times <= most));
        match *full {
            // A round robin with exactly one player's games outweighs a slip in a round's number.
            Some(full) if games == full && fits_round_robin => Evidence::FillsRoundRobin,
            _ if *has_rounds && self.clashes(own, other) > 0 => Evidence::TwoPeople,
            Some(full) if games > full + 1 => Evidence::TwoPeople,
            Some(full) if games < full && fits_round_robin => Evidence::FitsRoundRobin,
            Some(full) if games == full && rounds.len() == full => Evidence::FillsRounds,
            _ => Evidence::SameEvent,
        }
    }
}

impl Career {
    fn absorb(&mut self, other: Career) {
        self.games += other.games;
        self.years = self
            .years
            .into_iter()
            .chain(other.years)
            .reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        self.opponents.extend(other.opponents);
        other
            .seats
            .into_iter()
            .for_each(|(event, seats)| self.seats.entry(event).or_default().extend(seats));
    }
}
