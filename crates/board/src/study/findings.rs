//! What the engine, the tables and an archive say of a position, a line each.

use damier_archive::{Results, explore::Precedents};
use damier_engine::{Analysis, Line, Score};
use damier_language::{Language, say};
use damier_report::{
    panel::{Emphasis, Text},
    words,
};
use damier_rules::{Move, Position};

/// Exact values cost no time, so more moves get one.
pub const TABLE_LINES: usize = 8;
const SHOWN_PLIES: usize = 8;
const ARCHIVE_MOVES: usize = 5;

pub fn of_engine(
    analysis: &Analysis,
    position: &Position,
    in_tables: bool,
    language: Language,
) -> Vec<Text> {
    let title = match in_tables {
        _ if analysis.lines.is_empty() => return Vec::new(),
        true => say!(language, "study-tables"),
        false => say!(language, "study-depth", depth = analysis.depth),
    };
    let row = |line: &Line| {
        let moves = &line.moves[..line.moves.len().min(SHOWN_PLIES)];
        let (first, value) = (position.move_name(moves[0]), value(line, position, language));
        let replies = position.play(moves[0]).line_name(&moves[1..]);
        Text::plain(format!("{first} ({value}) {replies}").trim_end())
    };
    [Text::new(title, Emphasis::Faint)].into_iter().chain(analysis.lines.iter().map(row)).collect()
}

fn value(line: &Line, position: &Position, language: Language) -> String {
    let winner = if line.score > Score::DRAW { position.turn() } else { !position.turn() };
    match line.score.plies_to_end() {
        Some(plies) => {
            say!(language, "study-wins-in", side = winner.name(), count = plies.div_ceil(2))
        }
        None => words::line_verdict(line, position, language),
    }
}

pub fn of_archive(archive: &Precedents, position: &Position, language: Language) -> Vec<Text> {
    let found = archive.moves_in(position);
    let title = if found.is_empty() { "study-not-in-archive" } else { "study-archive" };
    let row = |&(played, Results { games, wins, draws, losses }): &(Move, Results)| {
        Text::plain(format!(
            "{} {games:>6}  {wins} / {draws} / {losses}",
            position.move_name(played)
        ))
    };
    let title = Text::new(say!(language, title), Emphasis::Faint);
    [title].into_iter().chain(found.iter().take(ARCHIVE_MOVES).map(row)).collect()
}
