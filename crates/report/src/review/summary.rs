//! Tables to read: games, positions and players, and more of one that comes alone.

use std::{io::Write, mem};

use damier_engine::review::{Judgement, Step, Tally};
use damier_language::Language;
use damier_output::{Cell, Format, RowWriter, Sink, row};
use damier_rules::{Outcome, Side};

use super::{
    Players, ReviewWriter, ReviewedGame,
    game::{best_lines, sentence},
    rows::{accuracy_cell, error_cells},
};
use crate::{
    Diagram, Error,
    phrases::{drawn_by_rule, move_number},
};

const GAMES: &str = "file,game,white,accuracy,errors,black,accuracy,errors,winner,opening";
const POSITIONS: &str = "file,game,side,score,depth,line";
const ERRORS: &str = "move,loss,explanation";
const PLAYERS: &str =
    "variant,player,games,accuracy,?!,?,??,opening,middlegame,endgame,missed_shots";
/// The plies of a line that fit beside the other columns.
const SHOWN_PLIES: usize = 10;

/// The rows that wait at most. A longer batch comes as several tables.
const HELD_ROWS: usize = 2_000;

type Row = Vec<Cell<'static>>;

/// Writes a table of games and one of players. A single game also gets its errors, and a single
/// position its board.
pub struct SummaryWriter {
    draw: fn(&Diagram, bool) -> String,
    tables: Tables,
    lines: usize,
    language: Language,
    games: Vec<Row>,
    positions: Vec<Row>,
    players: Players,
    count: usize,
    last: Option<ReviewedGame>,
}

impl SummaryWriter {
    /// A position gets a row for each of `lines`. `draw` draws a board, given whether the sink
    /// takes colour.
    pub fn new(
        sink: Sink,
        lines: usize,
        language: Language,
        draw: fn(&Diagram, bool) -> String,
    ) -> SummaryWriter {
        let (games, positions, players) = Default::default();
        let tables = Tables { sink: Some(sink), written: 0, is_whole: true };
        SummaryWriter {
            draw,
            tables,
            lines,
            language,
            games,
            positions,
            players,
            count: 0,
            last: None,
        }
    }

    fn add_position(&mut self, reviewed: &ReviewedGame, step: &Step) {
        let position = step.position();
        let lead = row![reviewed.file.clone(), reviewed.number, position.turn()];
        for line in best_lines(step, self.lines) {
            let score = match (line.ruling.drawn_by(), line.proven) {
                (Some(moves), _) => drawn_by_rule(moves),
                (_, Some(verdict)) if !line.score.is_decisive() => verdict.to_string(),
                _ => line.score.to_string(),
            };
            let moves = position.line_name(&line.moves[..line.moves.len().min(SHOWN_PLIES)]);
            self.positions.push([&lead[..], &row![score, step.analysis().depth, moves]].concat());
        }
        if !position.can_move() {
            let ending = Outcome::Win(!position.turn()).to_string();
            self.positions.push([&lead[..], &row!["loss", Cell::Empty, ending]].concat());
        }
    }

    fn add_game(&mut self, reviewed: &ReviewedGame) {
        let [white, black] = Side::BOTH.map(|side| reviewed.name(side, self.language));
        let [by_white, by_black] = Side::BOTH.map(|side| reviewed.review.tally(side));
        self.games.push(Vec::from(row![
            reviewed.file.clone(),
            reviewed.number,
            white,
            accuracy_cell(&by_white),
            marks(&by_white),
            black,
            accuracy_cell(&by_black),
            marks(&by_black),
            reviewed.game.result.winner(),
            reviewed.opening_words(self.language).join("; "),
        ]));
    }

    fn player_rows(&self) -> Vec<Row> {
        let rows = self.players.ranked().into_iter().map(|(variant, name, record)| {
            let lead =
                row![variant, name.to_owned(), record.results.games, accuracy_cell(&record.tally)];
            lead.into_iter().chain(error_cells(&record.tally)).collect()
        });
        rows.collect()
    }
}

impl ReviewWriter for SummaryWriter {
    fn add(&mut self, reviewed: ReviewedGame) -> Result<(), Error> {
        match reviewed.lone_step() {
            Some(step) => self.add_position(&reviewed, step),
            None => self.add_game(&reviewed),
        }
        self.players.add(&reviewed);
        self.count += 1;
        self.last = Some(reviewed);
        if self.games.len() + self.positions.len() >= HELD_ROWS {
            self.tables.is_whole = false;
            self.tables.write(GAMES, &mem::take(&mut self.games))?;
            self.tables.write(POSITIONS, &mem::take(&mut self.positions))?;
        }
        Ok(())
    }

    fn finish(self: Box<Self>) -> Result<(), Error> {
        let players = self.player_rows();
        let SummaryWriter { draw, mut tables, games, positions, count, last, language, .. } = *self;
        let alone = last.filter(|_| count == 1);
        if let Some((step, sink)) =
            alone.as_ref().and_then(ReviewedGame::lone_step).zip(tables.sink.as_mut())
        {
            writeln!(sink, "{}", draw(&Diagram::new(*step.position()), sink.colour()))?;
        }
        tables.write(GAMES, &games)?;
        tables.write(POSITIONS, &positions)?;
        tables.write(
            ERRORS,
            &alone.as_ref().map(|game| error_rows(game, language)).unwrap_or_default(),
        )?;
        tables.write(PLAYERS, &players)?;
        Ok(tables.sink.map_or(Ok(()), Sink::finish)?)
    }
}

/// Tables one under another.
struct Tables {
    /// Absent while a table has it.
    sink: Option<Sink>,
    written: usize,
    /// Whether each table has all the rows of its kind.
    is_whole: bool,
}

impl Tables {
    /// The first columns are left out as long as they only place the rows, and all in one place.
    fn write(&mut self, header: &str, rows: &[Row]) -> Result<(), Error> {
        let Some(mut sink) = self.sink.take_if(|_| !rows.is_empty()) else { return Ok(()) };
        if self.written > 0 {
            writeln!(sink)?;
        }
        let columns: Vec<&str> = header.split(',').collect();
        let says_nothing = |&column: &usize| {
            self.is_whole
                && matches!(columns[column], "file" | "game" | "variant")
                && rows.iter().all(|row| row[column] == rows[0][column])
        };
        let skipped = (0..columns.len()).take_while(says_nothing).count();
        let mut writer = RowWriter::new(sink, Format::Table, &columns[skipped..])?;
        rows.iter().try_for_each(|row| writer.write(&row[skipped..]))?;
        (self.sink, self.written) = (Some(writer.into_sink()?), self.written + 1);
        Ok(())
    }
}

/// `2?! 1??`.
fn marks(tally: &Tally) -> String {
    let kinds = Judgement::ALL.into_iter().filter(|&kind| tally.count(kind) > 0);
    kinds.map(|kind| format!("{}{}", tally.count(kind), kind.mark())).collect::<Vec<_>>().join(" ")
}

fn error_rows(reviewed: &ReviewedGame, language: Language) -> Vec<Row> {
    let rows = reviewed.plies().filter_map(|(ply, step)| {
        let (played, mark) = (step.position().move_name(step.played()?), step.judgement()?.mark());
        let name = format!("{} {played}{mark}", move_number(&reviewed.game, ply));
        Some(row![name, Cell::decimal(step.loss()?, 3), sentence(step, language)].into())
    });
    rows.collect()
}
