//! Ratings from results, by Glicko-2.

use std::{collections::BTreeMap, fmt};

use damier_output::{Cell, Row, count, row};
use damier_pdn::Date;
use damier_rules::{GameType, Side};
use rustc_hash::FxHashMap;
use skillratings::{
    Outcomes,
    glicko2::{
        Glicko2Config, Glicko2Rating, decay_deviation, expected_score, glicko2_rating_period,
    },
};

use super::counting::{ByName, GameInfo, StatsOptions};
use crate::{GameReader, ReadSummary, Results, error::Result};

/// A year without games adds as much uncertainty as so many periods.
const PERIODS_A_YEAR: u16 = 12;
/// The ratings are tested on the last of so many shares of the games.
const SHARES: usize = 5;
const OUTCOMES: [Outcomes; 3] = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN];

/// A player's rating after their last game of all, or of a year.
#[derive(Debug)]
#[non_exhaustive]
pub struct RatingRow {
    /// The rules.
    pub variant: GameType,
    /// The name.
    pub player: String,
    /// The finished games against named opponents, in all or in that year.
    pub games: u64,
    /// It starts at 1500.
    pub rating: f64,
    /// Its standard deviation, which starts at 350.
    pub deviation: f64,
    /// The year of that last game.
    pub year: Option<u16>,
}

impl Row for RatingRow {
    const COLUMNS: &'static [&'static str] =
        &["variant", "player", "games", "rating", "deviation", "year"];

    fn cells(&self) -> Vec<Cell<'_>> {
        let [rating, deviation] = [self.rating, self.deviation].map(|it| Cell::decimal(it, 0));
        row![self.variant, &self.player, self.games, rating, deviation, self.year].into()
    }
}

/// How well the latest games were foretold by the ratings from before them. It displays as a sentence.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Forecasts {
    /// Those games whose players were both rated by then.
    pub games: u64,
    /// The ones with a winner.
    pub decided: u64,
    /// Those that the higher rated player won.
    pub won_by_favourite: u64,
    squared_error: f64,
}

impl fmt::Display for Forecasts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.decided == 0 {
            return f.write_str("There are too few dated games to test the ratings on.");
        }
        let mean = |sum: f64| sum / self.games as f64;
        write!(
            f,
            "Tested on the latest {}, each held out of the ratings that foretold it: the favourite won {} of \
             the {} decided ones. The mean squared error is {:.3}, against {:.3} without ratings.",
            count(self.games, "game"),
            self.won_by_favourite,
            self.decided,
            mean(self.squared_error),
            mean(0.25 * self.decided as f64),
        )
    }
}

/// The ratings of an archive.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ratings {
    /// By variant, then by year if that was asked for, and then the highest first.
    pub rows: Vec<RatingRow>,
    /// Their test.
    pub forecasts: Forecasts,
    /// The files and games that they were made from.
    pub read: ReadSummary,
}

/// The games of one day and round are rated together, so the order of the files does not matter.
/// Those without a date come first.
pub fn ratings(reader: &GameReader, options: &StatsOptions, by_year: bool) -> Result<Ratings> {
    let mut pools: BTreeMap<GameType, Pool> = BTreeMap::new();
    let read = options.for_each(reader, |game| pools.entry(game.variant).or_default().add(game))?;
    let (mut rows, mut forecasts) = (Vec::new(), Forecasts::default());
    for (variant, pool) in pools {
        let start = rows.len();
        pool.rate(by_year, &mut forecasts, |player, Standing { rating, games, year }| {
            let Glicko2Rating { rating, deviation, .. } = rating;
            rows.push(RatingRow {
                variant,
                player: player.to_owned(),
                games,
                rating,
                deviation,
                year,
            });
        });
        let key = |row: &RatingRow| (row.year.filter(|_| by_year), -(100.0 * row.rating) as i64);
        rows[start..].sort_by(|a, b| (key(a), &a.player).cmp(&(key(b), &b.player)));
    }
    Ok(Ratings { rows, forecasts, read })
}

/// The players of one variant, by their numbers, and their games.
#[derive(Default)]
struct Pool {
    numbers: ByName<usize>,
    games: Vec<Meeting>,
}

struct Meeting {
    period: (Option<Date>, Option<u16>),
    players: [usize; 2],
    /// White's.
    half_points: u8,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    rating: Glicko2Rating,
    games: u64,
    year: Option<u16>,
}

impl Pool {
    fn add(&mut self, game: &GameInfo) {
        let (results, names) =
            (Results::of(game.result, Side::White), Side::BOTH.map(|it| game.tags.player(it)));
        if results.finished() == 0 || names.contains(&"") || names[0] == names[1] {
            return;
        }
        let players = names.map(|name| {
            let next = self.numbers.len();
            self.numbers
                .get(name)
                .copied()
                .unwrap_or_else(|| *self.numbers.entry(name.into()).or_insert(next))
        });
        let round = game.tags.get("Round").and_then(|round| round.split('.').next()?.parse().ok());
        self.games.push(Meeting {
            period: (game.date, round),
            players,
            half_points: results.half_points() as u8,
        });
    }

    fn rate(
        mut self,
        by_year: bool,
        forecasts: &mut Forecasts,
        mut report: impl FnMut(&str, Standing),
    ) {
        let mut names = vec![""; self.numbers.len()];
        self.numbers.iter().for_each(|(name, &number)| names[number] = name);
        self.games.sort_by_key(|game| game.period);
        let (mut standings, mut left) = (vec![Standing::default(); names.len()], self.games.len());
        for games in self.games.chunk_by(|a, b| a.period == b.period) {
            let year = games[0].period.0.map(Date::year);
            for &player in games.iter().flat_map(|game| &game.players) {
                let standing = &mut standings[player];
                if by_year && standing.year != year && standing.games > 0 {
                    report(names[player], *standing);
                    standing.games = 0;
                }
                standing.go_on_to(year);
            }
            if left <= self.games.len() / SHARES {
                games.iter().for_each(|game| forecasts.add(game, &standings));
            }
            rate_period(games, &mut standings);
            left -= games.len();
        }
        names.iter().zip(standings).for_each(|(name, standing)| report(name, standing));
    }
}

fn rate_period(games: &[Meeting], standings: &mut [Standing]) {
    let mut results: FxHashMap<usize, Vec<_>> = FxHashMap::default();
    for &Meeting { players: [white, black], half_points, .. } in games {
        for (player, opponent, half_points) in
            [(white, black, half_points), (black, white, 2 - half_points)]
        {
            results
                .entry(player)
                .or_default()
                .push((standings[opponent].rating, OUTCOMES[usize::from(half_points)]));
        }
    }
    for (player, results) in results {
        let standing = &mut standings[player];
        standing.rating = glicko2_rating_period(&standing.rating, &results, &Glicko2Config::new());
        standing.games += results.len() as u64;
    }
}

impl Standing {
    fn go_on_to(&mut self, year: Option<u16>) {
        let passed =
            std::mem::replace(&mut self.year, year).zip(year).map_or(0, |(then, now)| now - then);
        (0..passed.min(100) * PERIODS_A_YEAR)
            .for_each(|_| self.rating = decay_deviation(&self.rating));
    }
}

impl Forecasts {
    fn add(&mut self, game: &Meeting, standings: &[Standing]) {
        let [white, black] = game.players.map(|player| standings[player].rating);
        if [white, black].contains(&Glicko2Rating::new()) {
            return;
        }
        let (expected, score) =
            (expected_score(&white, &black).0, f64::from(game.half_points) / 2.0);
        self.games += 1;
        self.squared_error += (expected - score).powi(2);
        self.decided += u64::from(game.half_points != 1);
        self.won_by_favourite += u64::from((expected - 0.5) * (score - 0.5) > 0.0);
    }
}
