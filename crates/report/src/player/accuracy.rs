//! Accuracy over time and by phase.

use damier_engine::{Phase, review::Tally};
use damier_language::{Language, say};
use serde::Serialize;

use super::games::{Played, percent};

/// The games that it takes to speak of a trend, and the moves to speak of a phase.
const GAMES_FOR_A_TREND: usize = 10;
const MOVES_FOR_A_PHASE: u64 = 30;
/// A phase is a weakness if it is so many points below the rest of the play.
const WEAKNESS: f64 = 4.0;

/// The accuracy of each game, within a frame whose sides are 1.
#[derive(Serialize)]
pub(super) struct Chart {
    /// From the left, and from the top.
    pub points: Vec<[f64; 2]>,
    /// The same for the mean of each game and its neighbours. Few games have none.
    pub trend: Vec<[f64; 2]>,
    /// Each line's place from the top, and its percentage.
    pub grid: Vec<(f64, u32)>,
    /// The dates of the first and the last game.
    pub ends: [String; 2],
}

impl Chart {
    pub fn of(games: &[Played]) -> Chart {
        let values = accuracies(games);
        let lowest = (values.iter().copied().fold(80.0, f64::min) / 10.0) as u32 * 10;
        let down = |value: f64| (100.0 - value) / f64::from(100 - lowest);
        let across = |index: usize| (index as f64 + 0.5) / values.len() as f64;
        let reach = (values.len() / 8).max(2);
        let around = |index: usize| {
            mean(&values[index.saturating_sub(reach)..values.len().min(index + reach + 1)])
        };
        let smoothed = (0..values.len()).filter(|_| values.len() >= GAMES_FOR_A_TREND);
        let date = |game: Option<&Played>| game.and_then(|it| it.reviewed.game.tags.date());
        Chart {
            points: values
                .iter()
                .enumerate()
                .map(|(at, &value)| [across(at), down(value)])
                .collect(),
            trend: smoothed.map(|index| [across(index), down(around(index))]).collect(),
            grid: (lowest..=100).step_by(10).map(|line| (down(line.into()), line)).collect(),
            ends: [games.first(), games.last()]
                .map(|it| date(it).map(|it| it.to_string()).unwrap_or_default()),
        }
    }
}

fn accuracies(games: &[Played]) -> Vec<f64> {
    games.iter().filter_map(|game| game.tally().accuracy()).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len().max(1) as f64
}

/// The square of the standard error of the mean.
fn uncertainty(values: &[f64]) -> f64 {
    let squares: Vec<f64> = values.iter().map(|value| (value - mean(values)).powi(2)).collect();
    mean(&squares) / (values.len() as f64 - 1.0)
}

/// Compares the halves of the games. A change counts from two standard errors on.
pub(super) fn trend(games: &[Played], language: Language) -> String {
    let values = accuracies(games);
    let (earlier, later) = values.split_at(values.len() / 2);
    let change = mean(later) - mean(earlier);
    let trend = match change.abs() > 2.0 * (uncertainty(earlier) + uncertainty(later)).sqrt() {
        _ if values.len() < GAMES_FOR_A_TREND => "unknown",
        true if change > 0.0 => "rising",
        true => "falling",
        false => "level",
    };
    let [earlier, later] = [earlier, later].map(|half| percent(mean(half)));
    say!(language, "report-trend", trend = trend, earlier = earlier, later = later)
}

/// A heading, and a row for each phase.
pub(super) fn by_phase(all: &Tally, language: Language) -> Vec<Vec<String>> {
    let heading = ["phase", "moves", "accuracy", "errors"].map(|it| language.name("review", it));
    let rows = Phase::ALL.map(|phase| {
        let part = all.in_phase(phase);
        let accuracy = part.accuracy().filter(|_| part.moves() >= MOVES_FOR_A_PHASE);
        let accuracy = accuracy.map_or_else(
            || say!(language, "report-too-few-moves"),
            |it| format!("{}%", percent(it)),
        );
        [
            language.name("phase", phase.name()),
            part.moves().to_string(),
            accuracy,
            part.errors().to_string(),
        ]
    });
    [heading].into_iter().chain(rows).map(Vec::from).collect()
}

pub(super) fn weakest_phase(all: &Tally) -> Option<Phase> {
    let parts = Phase::ALL.map(|phase| (phase, all.in_phase(phase)));
    let known = parts.into_iter().filter(|(_, part)| part.moves() >= MOVES_FOR_A_PHASE);
    let known = known.filter_map(|(phase, part)| Some((phase, part.accuracy()?)));
    let (phase, accuracy) = known.min_by(|a, b| a.1.total_cmp(&b.1))?;
    (accuracy + WEAKNESS < all.accuracy()?).then_some(phase)
}
