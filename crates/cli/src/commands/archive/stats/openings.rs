//! `damier stats openings`.

use std::{cmp::Reverse, num::NonZeroUsize};

use anyhow::Result;
use damier_pdn::{Game, GameResult, Line};
use damier_rules::{Move, Position, Side, Variant};
use rustc_hash::FxHashMap;

use crate::{
    commands::archive::results::Results,
    console::{self, count},
    input::{Found, InputArgs, Tally},
    output::{OutputArgs, row},
};

/// The plies of an opening, unless the user says otherwise.
pub const PLIES: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// The first moves of games, the commonest first, with their results
///
/// Orders of moves are told apart; `damier explore` counts transpositions together.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  damier stats openings archive/ --plies 3 --min-games 10")]
pub struct Args {
    /// How many plies make an opening
    #[arg(long, value_name = "N", default_value_t = PLIES)]
    plies: NonZeroUsize,

    /// Leave out openings of fewer games
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// The first moves of a game from the starting position, or all of a shorter game.
#[derive(PartialEq, Eq, Hash)]
pub struct Opening(Position, Vec<Move>);

impl Opening {
    pub fn of(line: &Line, plies: NonZeroUsize) -> Option<Opening> {
        let start = line.start();
        let usual = Position::start(start.variant());
        let mut expected = usual.with_turn(start.turn());
        let mut moves = Vec::with_capacity(plies.get().min(line.moves().len()));
        for ply in line.plies().take(plies.get()) {
            expected = (ply.position == expected).then(|| expected.play(ply.played))?;
            moves.push(ply.played);
        }
        (!moves.is_empty()).then_some(Opening(start, moves))
    }
}

#[derive(Default)]
pub struct Openings(FxHashMap<Opening, Results>);

impl Openings {
    pub fn add(&mut self, opening: Opening, result: GameResult) {
        self.0.entry(opening).or_default().add(result, Side::White);
    }

    /// By variant, the commonest first.
    pub fn ranked(&self) -> Vec<(Variant, String, Results)> {
        let named = |(Opening(start, moves), results): (&Opening, &Results)| {
            (start.variant(), start.line_name(moves), *results)
        };
        let mut ranked: Vec<_> = self.0.iter().map(named).collect();
        ranked
            .sort_by(|a, b| (a.0, Reverse(a.2.games), &a.1).cmp(&(b.0, Reverse(b.2.games), &b.1)));
        ranked
    }
}

impl Args {
    pub fn run(self) -> Result<Tally> {
        let road = self.input.road()?;
        let columns = [&["variant", "opening"][..], &Results::BY_COLOUR, &["white_percent"]];
        let mut rows = self.output.rows(&self.input.paths, &columns.concat())?;
        let (mut openings, mut others) = (Openings::default(), 0u64);
        let open =
            |Found { game, .. }: Found<Game>| (Opening::of(&game.line, self.plies), game.result);
        let tally = road.scan("Counting", open, |_, (opening, result)| {
            opening.map_or_else(|| others += 1, |opening| openings.add(opening, result));
            Ok(())
        })?;
        for (variant, name, results) in openings.ranked() {
            if results.games >= self.min_games {
                let cells = [&row![variant, name][..], &results.cells(), &[results.percent()]];
                rows.write(&cells.concat())?;
            }
        }
        rows.finish()?;
        if others > 0 {
            let games = count(others, "game");
            console::note(format_args!("Left out {games} with a setup or without moves."));
        }
        Ok(tally)
    }
}
