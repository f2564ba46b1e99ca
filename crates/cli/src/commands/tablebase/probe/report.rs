//! Writing the answers: as pages for people, or as rows.

use std::{io::Write, path::PathBuf};

use anyhow::Result;
use damier_report::{Diagram, probe::describe};
use damier_rules::Position;
use damier_tablebase::{Lookup, Verdict};

use crate::{
    diagram,
    output::{Cell, Format, OutputArgs, RowWriter, Sink, row},
};

const POSITION_COLUMNS: [&str; 7] =
    ["fen", "result", "plies", "best_move", "line", "draw_rule", "result_with_rules"];
const MOVE_COLUMNS: [&str; 4] = ["fen", "move", "result", "plies"];

pub enum Report {
    Pages { sink: Sink, is_first: bool },
    Positions(RowWriter),
    Moves(RowWriter),
}

impl Report {
    pub fn new(output: &OutputArgs, inputs: &[PathBuf], row_per_move: bool) -> Result<Report> {
        Ok(match output.format()? {
            _ if row_per_move => Report::Moves(output.rows(inputs, &MOVE_COLUMNS)?),
            Format::Table => Report::Pages { sink: output.open(inputs)?, is_first: true },
            _ => Report::Positions(output.rows(inputs, &POSITION_COLUMNS)?),
        })
    }

    pub fn write(&mut self, position: &Position, answer: Option<&Lookup>) -> Result<()> {
        let fen = position.fen();
        let name = |played| Cell::display(position.move_name(played));
        match self {
            Report::Pages { sink, is_first } => {
                let gap = if std::mem::take(is_first) { "" } else { "\n" };
                let board = diagram::draw(&Diagram::new(*position), sink.colour());
                write!(sink, "{gap}{}\n\n{fen}\n{}", board.trim_end(), describe(position, answer))?;
            }
            Report::Positions(rows) => rows.write(&row![
                fen,
                answer.map(|answer| answer.result.verdict().name()),
                answer.and_then(|answer| answer.result.plies()),
                answer.and_then(|answer| answer.moves.first()).map(|&(best, _)| name(best)),
                answer.map(|answer| position.line_name(&answer.line)),
                answer.and_then(|answer| answer.draw).map(|(_, draw)| draw.to_string()),
                answer.and_then(|it| it.ruling?.on(it.result.verdict())).map(Verdict::name),
            ])?,
            Report::Moves(rows) => {
                for &(played, value) in answer.iter().flat_map(|answer| &answer.moves) {
                    rows.write(&row![&fen, name(played), value.verdict().name(), value.plies()])?;
                }
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        Ok(match self {
            Report::Pages { sink, .. } => sink.finish(),
            Report::Positions(rows) | Report::Moves(rows) => rows.finish(),
        }?)
    }
}
