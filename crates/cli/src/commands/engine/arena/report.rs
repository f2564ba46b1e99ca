//! The result of a match, in rows and in words.

use anyhow::Result;
use damier_engine::arena::{Hypothesis, Sprt, Standing};

use crate::{
    console,
    output::{Cell, RowWriter, row},
};

pub const COLUMNS: &[&str] = &[
    "engine",
    "games",
    "wins",
    "draws",
    "losses",
    "forfeits",
    "score",
    "percent",
    "elo",
    "elo_error",
    "ms_per_move",
    "cpu_ms_per_move",
    "depth",
    "nodes_per_move",
    "sprt",
];

/// A row for each engine. The test is about the first.
pub fn write(
    rows: &mut RowWriter,
    names: &[String; 2],
    standing: &Standing,
    test: Option<Sprt>,
) -> Result<()> {
    let elo = standing.elo();
    let verdict = test.map(|test| verdict_name(test, standing));
    let views = [
        (standing.score(), elo.difference, verdict),
        (1.0 - standing.score(), -elo.difference, None),
    ];
    let mean = |value: Option<f64>, scale: f64, decimals| {
        value.map(|value| Cell::decimal(value * scale, decimals))
    };
    for (player, (share, difference, verdict)) in views.into_iter().enumerate() {
        let effort = standing.efforts[player];
        rows.write(&row![
            &names[player],
            standing.games(),
            standing.wins[player],
            standing.draws,
            standing.wins[1 - player],
            standing.forfeits[player],
            Cell::decimal(share * f64::from(standing.games()), 1),
            Cell::decimal(100.0 * share, 1),
            Cell::decimal(difference, 1),
            Cell::decimal(elo.error(), 1),
            mean(effort.seconds_per_move(), 1e3, 1),
            mean(effort.cpu_seconds_per_move(), 1e3, 1),
            mean(effort.depth(), 1.0, 1),
            mean(effort.nodes_per_move(), 1.0, 0),
            verdict,
        ])?;
    }
    Ok(())
}

/// The first engine's wins, draws and losses.
pub fn tally(standing: &Standing) -> String {
    let [wins, losses] = standing.wins;
    format!("+{wins} ={} -{losses}, {:.1}%", standing.draws, 100.0 * standing.score())
}

pub fn summary(standing: &Standing, test: Option<Sprt>) -> String {
    let elo = standing.elo();
    let strength = match (elo.low.is_finite(), elo.high.is_finite()) {
        (true, true) => format!("{:+.0} ± {:.0} Elo (95%)", elo.difference, elo.error()),
        (true, false) => format!("at least {:+.0} Elo (95%)", elo.low),
        (false, true) => format!("at most {:+.0} Elo (95%)", elo.high),
        (false, false) => "too few games for an Elo figure".to_owned(),
    };
    let games = console::count(standing.games(), "game");
    let sequential = test.map_or(String::new(), |test| {
        let (ratio, bound) = (test.ratio(standing), test.bound());
        format!("; test {}, LLR {ratio:.2} of ±{bound:.2}", verdict_name(test, standing))
    });
    format!("The first engine after {games}: {}, {strength}{sequential}.", tally(standing))
}

fn verdict_name(test: Sprt, standing: &Standing) -> &'static str {
    match test.verdict(standing) {
        Some(Hypothesis::Alternative) => "passed",
        Some(Hypothesis::Null) => "failed",
        None => "undecided",
    }
}
