//! The answers of a worksheet, set in columns.

use damier_language::{Language, say};
use damier_puzzles::{Objective, Puzzle};

use super::Sheet;
use crate::{
    phrases::numbered_from,
    print::canvas::{Canvas, Fonts, TextStyle},
    words,
};

const SOLUTION: TextStyle = TextStyle::plain(10.0);
const ALTERNATIVE: TextStyle = TextStyle::plain(8.5);
const REMARK: TextStyle = TextStyle::muted(8.0);
const LEADING: f32 = 1.35;
const GAP: f32 = 9.0;
/// The room for a puzzle's number.
const INDENT: f32 = 28.0;

/// One column of lines, each with its baseline.
#[derive(Default)]
pub struct Column {
    numbers: Vec<(f32, usize)>,
    lines: Vec<(f32, TextStyle, String)>,
    height: f32,
}

impl Column {
    pub fn draw(&self, canvas: &mut Canvas, [left, top]: [f32; 2]) {
        for &(y, number) in &self.numbers {
            let style = TextStyle::bold(SOLUTION.size);
            canvas.text_ending_at([left + INDENT - 8.0, top + y], style, &number.to_string());
        }
        for (y, style, text) in &self.lines {
            canvas.text([left + INDENT, top + y], *style, text);
        }
    }
}

/// An answer is split only if it is taller than a whole column.
pub fn columns(sheet: &Sheet, fonts: &Fonts, [width, height]: [f32; 2]) -> Vec<Column> {
    let (mut full, mut column) = (Vec::new(), Column::default());
    for (index, puzzle) in sheet.puzzles.iter().enumerate() {
        let lines = answer(puzzle, sheet.language, fonts, width - INDENT);
        let whole: f32 = lines.iter().map(|(style, _)| style.size * LEADING).sum();
        for (rank, (style, text)) in lines.into_iter().enumerate() {
            let needed = if rank == 0 { whole } else { style.size * LEADING };
            if column.height > 0.0 && column.height + needed > height {
                full.push(std::mem::take(&mut column));
            }
            column.height += style.size * LEADING;
            column.numbers.extend((rank == 0).then_some((column.height, index + 1)));
            column.lines.push((column.height, style, text));
        }
        column.height += GAP;
    }
    full.push(column);
    full
}

fn answer(
    puzzle: &Puzzle,
    language: Language,
    fonts: &Fonts,
    width: f32,
) -> Vec<(TextStyle, String)> {
    let position = puzzle.position();
    let mut paragraphs = vec![(SOLUTION, numbered_from(position, puzzle.solution(), 0))];
    paragraphs.extend(alternatives(puzzle, language).into_iter().map(|text| (ALTERNATIVE, text)));
    paragraphs.extend(
        puzzle.game_error().map(|it| (ALTERNATIVE, words::game_error(position, it, language))),
    );
    paragraphs.push((REMARK, words::description(puzzle, language)));
    paragraphs
        .extend(words::origin(&puzzle.source, language).map(|it| (REMARK, fonts.legible(&it))));
    let lines = paragraphs.into_iter().flat_map(|(style, text)| {
        fonts.wrapped(&text, style, width).into_iter().map(move |line| (style, line))
    });
    lines.collect()
}

/// Each from where it leaves the solution.
fn alternatives(puzzle: &Puzzle, language: Language) -> Vec<String> {
    let (position, solution) = (puzzle.position(), puzzle.solution());
    if puzzle.objective() == Objective::Avoid {
        let others = Some(puzzle.other_ways(solution)).filter(|moves| !moves.is_empty());
        return others.iter().map(|moves| words::also_right(position, moves, language)).collect();
    }
    let texts = puzzle.alternatives().iter().enumerate().map(|(index, line)| {
        let shared = line.iter().zip(solution).take_while(|(a, b)| a == b).count();
        let moves = numbered_from(position, line, shared.min(line.len() - 1));
        match index {
            0 => say!(language, "also-right", moves = moves),
            _ => format!("{} {moves}", say!(language, "or")),
        }
    });
    texts.collect()
}
