//! Rows for scripts and spreadsheets: one per move, game or player.

use damier_archive::Results;
use damier_engine::{
    Line, Phase,
    review::{Judgement, Step, Tally},
};
use damier_language::Language;
use damier_output::{Cell, Format, RowWriter, Sink, row};
use damier_puzzles::Theme;
use damier_rules::{Position, Side};

use super::{Players, ReviewWriter, ReviewedGame, game::sentence};
use crate::{
    Error,
    phrases::{drawn_by_rule, theme_names},
};

/// What each row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowUnit {
    /// A move, or a position without moves.
    Move,
    /// A game, with the figures of both sides.
    Game,
    /// A player in one variant.
    Player,
}

const MOVE_COLUMNS: &str = "file,game,ply,side,player,fen,move,forced,best_move,score,best_score,\
    proven,loss,judgement,line,variant,phase,expected,missed_shot,explanation,depth,nodes";
/// These follow the columns of `--lines`, which came first.
const CAUSE_COLUMNS: &str = ",book,reason,themes,refutation,pieces_lost,draw_rule";
const GAME_COLUMNS: &str = "file,game,variant,white,black,winner,plies";
const PLAYER_COLUMNS: &str = "variant,player,games,wins,draws,losses";
const TALLY_COLUMNS: &str = "moves,accuracy,loss,inaccuracies,mistakes,blunders,\
    opening_errors,middlegame_errors,endgame_errors,missed_shots";

/// Writes a row for each move, game or player.
pub struct RowsWriter {
    writer: RowWriter,
    unit: RowUnit,
    lines: usize,
    language: Language,
    players: Players,
}

impl RowsWriter {
    /// Writes the header. A move's row has columns for each of `lines`.
    ///
    /// # Errors
    /// If the format has no rows, or the destination cannot be written.
    pub fn new(
        sink: Sink,
        format: Format,
        unit: RowUnit,
        lines: usize,
        language: Language,
    ) -> Result<RowsWriter, Error> {
        let mut header = String::from(match unit {
            RowUnit::Move => MOVE_COLUMNS,
            RowUnit::Game => GAME_COLUMNS,
            RowUnit::Player => PLAYER_COLUMNS,
        });
        match unit {
            RowUnit::Move => {
                header.extend((2..=lines).map(|rank| format!(",score_{rank},line_{rank}")));
                header.push_str(CAUSE_COLUMNS);
            }
            RowUnit::Game => {
                for side in Side::BOTH {
                    header
                        .extend(TALLY_COLUMNS.split(',').map(|column| format!(",{side}_{column}")));
                }
                header.push_str(",opening,left_book_ply");
            }
            RowUnit::Player => header.extend([",", TALLY_COLUMNS]),
        }
        let writer = RowWriter::new(sink, format, &header.split(',').collect::<Vec<_>>())?;
        Ok(RowsWriter { writer, unit, lines, language, players: Players::default() })
    }

    fn write_move(
        &mut self,
        reviewed: &ReviewedGame,
        ply: usize,
        step: &Step,
    ) -> Result<(), Error> {
        let (position, analysis) = (step.position(), step.analysis());
        let name = |played| Cell::display(position.move_name(played));
        let mut cells = Vec::from(row![
            &reviewed.file,
            reviewed.number,
            ply,
            position.turn(),
            reviewed.game.tags.player(position.turn()),
            Cell::display(position),
            step.played().map(name),
            step.is_forced(),
            analysis.best_move().map(name),
            step.played_line().map_or(analysis.score(), |line| line.score).hundredths(),
            analysis.score().hundredths(),
            step.proven().map(|verdict| verdict.name()),
            step.loss().map(|loss| Cell::decimal(loss, 3)),
            step.judgement().map(Judgement::name),
            analysis.best().map(|line| position.line_name(&line.moves)),
            position.variant(),
            Phase::of(position).name(),
            Cell::decimal(step.expected(), 3),
            step.is_missed_shot(),
            sentence(step, self.language),
            analysis.depth,
            analysis.nodes,
        ]);
        cells.extend(
            (1..self.lines).flat_map(|rank| line_cells(position, analysis.lines.get(rank))),
        );
        cells.extend(cause_cells(step));
        cells.extend(row![step.drawn_by().map(drawn_by_rule)]);
        Ok(self.writer.write(&cells)?)
    }

    fn write_game(
        &mut self,
        reviewed @ ReviewedGame { file, number, game, review, .. }: &ReviewedGame,
    ) -> Result<(), Error> {
        let (tags, plies) = (&game.tags, game.line.moves().len());
        let winner = game.result.winner();
        let mut cells = Vec::from(row![
            file,
            *number,
            game.variant(),
            tags.white(),
            tags.black(),
            winner,
            plies
        ]);
        cells.extend(Side::BOTH.into_iter().flat_map(|side| tally_cells(&review.tally(side))));
        cells.extend(row![reviewed.opening.as_ref(), reviewed.left_book()]);
        Ok(self.writer.write(&cells)?)
    }
}

impl ReviewWriter for RowsWriter {
    fn add(&mut self, reviewed: ReviewedGame) -> Result<(), Error> {
        match (self.unit, reviewed.lone_step()) {
            (RowUnit::Move, Some(step)) => self.write_move(&reviewed, 1, step),
            (RowUnit::Move, None) => {
                reviewed.plies().try_for_each(|(ply, step)| self.write_move(&reviewed, ply, step))
            }
            (RowUnit::Game, _) => self.write_game(&reviewed),
            (RowUnit::Player, _) => {
                self.players.add(&reviewed);
                Ok(())
            }
        }
    }

    fn finish(mut self: Box<Self>) -> Result<(), Error> {
        for (variant, name, record) in self.players.ranked() {
            let Results { games, wins, draws, losses, .. } = record.results;
            let cells = row![variant, name, games, wins, draws, losses];
            self.writer.write(&[&cells[..], &tally_cells(&record.tally)].concat())?;
        }
        Ok(self.writer.finish()?)
    }
}

fn cause_cells(step: &Step) -> [Cell<'static>; 5] {
    let (explanation, after) =
        (step.explanation(), step.played().map(|played| step.position().play(played)));
    row![
        step.is_book(),
        explanation.map(|explanation| explanation.reason.name()),
        explanation.map(|_| theme_names(&Theme::of_error(step))),
        explanation.zip(after).map(|(explanation, after)| after.line_name(&explanation.refutation)),
        explanation.map(|explanation| explanation.pieces_lost),
    ]
}

fn line_cells(position: &Position, line: Option<&Line>) -> [Cell<'static>; 2] {
    row![line.map(|line| line.score.hundredths()), line.map(|line| position.line_name(&line.moves))]
}

fn tally_cells(tally: &Tally) -> Vec<Cell<'static>> {
    let mut cells =
        Vec::from(row![tally.moves(), accuracy_cell(tally), Cell::decimal(tally.loss(), 3)]);
    cells.extend(error_cells(tally));
    cells
}

pub fn accuracy_cell(tally: &Tally) -> Cell<'static> {
    tally.accuracy().map(|accuracy| Cell::decimal(accuracy, 1)).into()
}

/// The errors by kind, then by phase, then the missed shots.
pub fn error_cells(tally: &Tally) -> impl Iterator<Item = Cell<'static>> + use<> {
    let by_kind = Judgement::ALL.map(|kind| tally.count(kind));
    let by_phase = Phase::ALL.map(|phase| tally.in_phase(phase).errors());
    by_kind.into_iter().chain(by_phase).chain([tally.missed_shots()]).map(Cell::from)
}
