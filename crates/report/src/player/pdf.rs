//! A player's report on two pages: how the games went, and what went wrong in them.

use damier_language::say;
use damier_rules::Side;

use super::{
    PlayerReport,
    accuracy::Chart,
    report::{Example, Section},
};
use crate::{
    Error, Paper,
    print::{
        canvas::{BLACK, Canvas, Fonts, MUTED, TextStyle},
        diagram::{Diagram, EDGE},
        document::{Document, HEADER, MARGIN},
    },
};

const HEADING: TextStyle = TextStyle::bold(12.0);
const STRONG: TextStyle = TextStyle::bold(9.5);
const BODY: TextStyle = TextStyle::plain(9.5);
const ASIDE: TextStyle = TextStyle::muted(8.5);
const LEADING: f32 = 1.4;
const SECTION_GAP: f32 = 12.0;
const CHART_HEIGHT: f32 = 95.0;
/// The room for the percentages beside the chart.
const AXIS: f32 = 28.0;
const BOARD: f32 = 132.0;
/// The share of a table's width that its first column has.
const FIRST_COLUMN: f32 = 0.45;

impl PlayerReport {
    /// The bytes of a PDF of two pages, all in greys.
    ///
    /// # Errors
    /// Only [`Error::Pdf`].
    pub fn pdf(&self, paper: Paper) -> Result<Vec<u8>, Error> {
        let fonts = Fonts::load()?;
        let mut document = Document::new(&self.title, self.language, paper, &fonts);
        for (number, draw) in (1..).zip([PlayerReport::first_page, PlayerReport::second_page]) {
            let footer = say!(self.language, "sheet-page", number = number, total = 2);
            document.page(&self.subtitle, &footer, |canvas| {
                let (width, y) = (paper.body()[0], MARGIN + HEADER - SECTION_GAP);
                draw(self, &mut Flow { canvas, left: MARGIN, width, y });
            })?;
        }
        document.finish()
    }

    fn first_page(&self, flow: &mut Flow) {
        self.warnings.iter().for_each(|warning| flow.paragraph(STRONG, warning));
        flow.section(&self.advice, |flow, points| {
            for (number, advice) in (1..).zip(points) {
                flow.paragraph(BODY, &format!("{number}. {}", advice.words));
                advice.command.iter().for_each(|it| flow.indented(11.0).line(ASIDE, it));
                flow.y += advice.command.as_ref().map_or(0.0, |_| ASIDE.size * LEADING);
            }
        });
        flow.section(&self.accuracy, Flow::chart);
        flow.section(&self.phases, |flow, rows| flow.table(rows));
        flow.section(&self.openings, |flow, rows| flow.table(rows));
    }

    fn second_page(&self, flow: &mut Flow) {
        flow.section(&self.causes, |flow, examples| {
            examples.iter().for_each(|it| flow.example(it))
        });
        flow.section(&self.endings, |flow, endings| {
            for [sentence, game] in endings {
                flow.line(BODY, sentence);
                flow.line(ASIDE, game);
            }
        });
    }
}

/// Things set one below another.
struct Flow<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    left: f32,
    width: f32,
    /// The baseline of the last line.
    y: f32,
}

impl<'b> Flow<'_, 'b> {
    fn section<T>(&mut self, section: &Section<T>, draw: impl FnOnce(&mut Self, &T)) {
        self.y += SECTION_GAP;
        self.line(HEADING, &section.heading);
        self.y += 2.0;
        draw(self, &section.contents);
        self.paragraph(BODY, &section.remark);
    }

    /// A flow beside this one, which does not move it on.
    fn indented(&mut self, by: f32) -> Flow<'_, 'b> {
        Flow { canvas: self.canvas, left: self.left + by, width: self.width - by, y: self.y }
    }

    fn line(&mut self, style: TextStyle, text: &str) {
        self.y += style.size * LEADING;
        self.canvas.fitted_text([self.left, self.y], style, text, self.width);
    }

    fn paragraph(&mut self, style: TextStyle, text: &str) {
        self.canvas
            .fonts
            .wrapped(text, style, self.width)
            .iter()
            .for_each(|it| self.line(style, it));
    }

    fn table(&mut self, rows: &[Vec<String>]) {
        for (index, row) in rows.iter().enumerate() {
            let style = if index == 0 { ASIDE } else { BODY };
            self.indented(0.0).line(style, &row[0]);
            self.y += style.size * LEADING;
            let pitch = self.width * (1.0 - FIRST_COLUMN) / (row.len() - 1) as f32;
            let mut right = self.left + self.width;
            for (cell, heading) in row[1..].iter().zip(&rows[0][1..]).rev() {
                self.canvas.text_ending_at([right, self.y], style, cell);
                right -= pitch.max(self.canvas.fonts.width(heading, ASIDE) + SECTION_GAP);
            }
            self.y += 3.5;
            self.canvas.rule([self.left, self.y], self.width);
            self.y -= 1.5;
        }
        self.y += 3.0;
    }

    fn chart(&mut self, chart: &Chart) {
        let (left, top, width) = (self.left + AXIS, self.y + 10.0, self.width - AXIS);
        let place = |&[x, y]: &[f64; 2]| [left + x as f32 * width, top + y as f32 * CHART_HEIGHT];
        for &(down, percent) in &chart.grid {
            let [x, y] = place(&[0.0, down]);
            self.canvas.rule([x, y], width);
            self.canvas.text_ending_at([x - 4.0, y + 3.0], ASIDE, &format!("{percent}%"));
        }
        chart
            .points
            .iter()
            .for_each(|point| self.canvas.circle(place(point), 2.0, Some(MUTED), None));
        for pair in chart.trend.array_windows::<2>() {
            self.canvas.polygon(&pair.each_ref().map(place), None, Some((BLACK, 1.3)));
        }
        self.y = top + CHART_HEIGHT + 11.0;
        self.canvas.text([left, self.y], ASIDE, &chart.ends[0]);
        self.canvas.text_ending_at([left + width, self.y], ASIDE, &chart.ends[1]);
        self.y += 3.0;
    }

    fn example(&mut self, example: &Example) {
        let crate::Diagram { position, bottom, last_move } = &example.diagram;
        let corner = [self.left + EDGE, self.y + 5.0 + EDGE];
        let diagram = Diagram { position, flipped: *bottom == Side::Black, corner, side: BOARD };
        diagram.draw(self.canvas);
        last_move.iter().for_each(|&played| diagram.draw_arrow(self.canvas, played));
        let mut beside = self.indented(BOARD + 3.0 * EDGE + 4.0);
        beside.y += EDGE;
        beside.line(TextStyle::bold(11.0), &example.heading);
        beside.y += 4.0;
        beside.line(STRONG, &example.played);
        beside.paragraph(BODY, &example.sentence);
        beside.y += 3.0;
        beside.line(ASIDE, &example.game);
        self.y += BOARD + 2.0 * EDGE + 7.0;
    }
}
