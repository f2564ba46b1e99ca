//! The printed worksheet: pages of diagrams, then pages of answers.

use damier_language::say;
use damier_puzzles::Puzzle;
use damier_rules::{Piece, Role};

use super::{Sheet, answers};
use crate::{
    Error, Paper,
    print::{
        canvas::{Canvas, Fonts, TextStyle},
        diagram::{Diagram, EDGE, draw_piece},
        document::{Document, HEADER, MARGIN},
    },
    words,
};

const GUTTER: f32 = 16.0;
/// The room above a diagram for its number and task.
const CAPTION: f32 = 13.0;
/// The room below a diagram for the pupil to write in.
const WRITING: f32 = 33.0;

/// How a worksheet is printed. The default is six diagrams on A4, with answers.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PdfOptions {
    /// The size of the paper.
    pub paper: Paper,
    /// The diagrams on a page.
    pub grid: Grid,
    /// Whether to leave out the pages of answers.
    pub without_answers: bool,
}

/// How many diagrams stand on a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grid {
    /// Two rows of two.
    Four,
    /// Three rows of two.
    #[default]
    Six,
    /// Four rows of three.
    Twelve,
}

impl Grid {
    fn columns_and_rows(self) -> [usize; 2] {
        match self {
            Grid::Four => [2, 2],
            Grid::Six => [2, 3],
            Grid::Twelve => [3, 4],
        }
    }
}

impl Sheet {
    /// The bytes of a PDF, all in greys.
    ///
    /// # Errors
    /// Only [`Error::Pdf`].
    pub fn pdf(&self, options: &PdfOptions) -> Result<Vec<u8>, Error> {
        let fonts = Fonts::load()?;
        let mut document = Document::new(&self.title, self.language, options.paper, &fonts);
        self.puzzle_pages(&mut document, options.grid)?;
        if !options.without_answers {
            self.answer_pages(&mut document)?;
        }
        document.finish()
    }

    fn puzzle_pages(&self, document: &mut Document, grid: Grid) -> Result<(), Error> {
        let ([columns, rows], body, language) =
            (grid.columns_and_rows(), document.paper.body(), self.language);
        let cell = [body[0] / columns as f32, body[1] / rows as f32];
        let pages = self.puzzles.chunks(columns * rows);
        let total = pages.len();
        let subtitle =
            self.variant().map(|it| language.name("variant", it.name())).unwrap_or_default();
        for (page, puzzles) in pages.enumerate() {
            let footer = say!(language, "sheet-page", number = page + 1, total = total);
            document.page(&subtitle, &footer, |canvas| {
                name_field(canvas, MARGIN + body[0], &say!(language, "sheet-name"));
                for (place, puzzle) in puzzles.iter().enumerate() {
                    let left = MARGIN + (place % columns) as f32 * cell[0];
                    let top = MARGIN + HEADER + (place / columns) as f32 * cell[1];
                    let number = page * columns * rows + place + 1;
                    exercise(canvas, self, number, puzzle, [left, top], cell);
                }
            })?;
        }
        Ok(())
    }

    fn answer_pages(&self, document: &mut Document) -> Result<(), Error> {
        let (body, language) = (document.paper.body(), self.language);
        let width = (body[0] - GUTTER) / 2.0;
        let columns = answers::columns(self, document.fonts, [width, body[1]]);
        let total = columns.len().div_ceil(2);
        for (page, pair) in columns.chunks(2).enumerate() {
            let footer = say!(language, "sheet-answers-page", number = page + 1, total = total);
            document.page(&say!(language, "sheet-answers"), &footer, |canvas| {
                for (column, left) in pair.iter().zip([MARGIN, MARGIN + width + GUTTER]) {
                    column.draw(canvas, [left, MARGIN + HEADER]);
                }
            })?;
        }
        Ok(())
    }
}

fn name_field(canvas: &mut Canvas, right: f32, label: &str) {
    const LENGTH: f32 = 190.0;
    canvas.rule([right - LENGTH, MARGIN + 29.0], LENGTH);
    canvas.text_ending_at([right - LENGTH - 5.0, MARGIN + 28.0], TextStyle::muted(10.0), label);
}

/// A numbered diagram with its task, and lines for the answer.
fn exercise(
    canvas: &mut Canvas,
    sheet: &Sheet,
    number: usize,
    puzzle: &Puzzle,
    [left, top]: [f32; 2],
    [width, height]: [f32; 2],
) {
    let side = (width - GUTTER).min(height - CAPTION - WRITING) - 2.0 * EDGE;
    let corner = [left + (width - side) / 2.0, top + CAPTION + EDGE];
    Diagram { position: puzzle.position(), flipped: sheet.is_flipped(puzzle), corner, side }
        .draw(canvas);

    let (size, baseline) = ((width / 26.0).max(7.0), top + CAPTION - 4.0);
    let mut x = corner[0] - EDGE;
    x += canvas.text([x, baseline], TextStyle::bold(size + 2.0), &number.to_string()) + size;
    let mover = Piece { side: puzzle.solver(), role: Role::Man };
    draw_piece(canvas, [x, baseline - 0.36 * size], 0.45 * size, mover);
    x += 0.9 * size;
    let task = words::task(puzzle.objective(), puzzle.solver(), sheet.language);
    let shrink = ((left + width - x) / canvas.fonts.width(&task, TextStyle::plain(size))).min(1.0);
    canvas.text([x, baseline], TextStyle::plain(size * shrink), &task);

    let mut y = corner[1] + side + EDGE + 18.0;
    if sheet.variant().is_none() {
        canvas.text(
            [corner[0] - EDGE, y + 7.0],
            TextStyle::muted(6.0),
            &sheet.language.name("variant", puzzle.variant().name()),
        );
    }
    while y < top + height - 12.0 {
        canvas.rule([corner[0] - EDGE, y], side + 2.0 * EDGE);
        y += 20.0;
    }
}
