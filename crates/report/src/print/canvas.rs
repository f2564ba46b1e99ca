//! Text and simple shapes on a PDF page, in points from its top left corner.

use damier_output::printable;
use krilla::{
    color::luma,
    geom::{PathBuilder, Point},
    paint::{Fill, LineJoin, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};
use rustybuzz::{Face, UnicodeBuffer};

use crate::Error;

/// From 0 for black to 255 for white. A worksheet must survive a photocopier.
pub type Grey = u8;

pub const BLACK: Grey = 0;
pub const MUTED: Grey = 95;
pub const WHITE: Grey = 255;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub grey: Grey,
}

impl TextStyle {
    pub const fn plain(size: f32) -> TextStyle {
        TextStyle { size, bold: false, grey: BLACK }
    }

    pub const fn bold(size: f32) -> TextStyle {
        TextStyle { bold: true, ..TextStyle::plain(size) }
    }

    pub const fn muted(size: f32) -> TextStyle {
        TextStyle { grey: MUTED, ..TextStyle::plain(size) }
    }
}

/// The plain and the bold font, each as it is drawn and as it is measured.
pub struct Fonts([(Font, Face<'static>); 2]);

impl Fonts {
    pub fn load() -> Result<Fonts, Error> {
        let open = |data: &'static [u8]| {
            let font = Font::new(data.into(), 0).zip(Face::from_slice(data, 0));
            font.ok_or_else(|| Error::Pdf("the font cannot be read".to_owned()))
        };
        Ok(Fonts([open(dejavu::sans_condensed::regular())?, open(dejavu::sans_condensed::bold())?]))
    }

    /// Users' text as it can be drawn: letters that the fonts lack are spelled in Latin ones.
    pub fn legible(&self, text: &str) -> String {
        let spell = |letter: char| match self
            .0
            .iter()
            .all(|(_, face)| face.glyph_index(letter).is_some())
        {
            true => letter.to_string(),
            false => deunicode::deunicode_char(letter).unwrap_or("?").to_owned(),
        };
        printable(text).chars().map(spell).collect()
    }

    pub fn width(&self, text: &str, style: TextStyle) -> f32 {
        let face = &self.0[usize::from(style.bold)].1;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(face, &[], buffer);
        let advance: f32 =
            shaped.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
        advance * style.size / face.units_per_em() as f32
    }

    /// The text, cut short with an ellipsis if it is wider than `width`.
    pub fn fitted(&self, text: &str, style: TextStyle, width: f32) -> String {
        if self.width(text, style) <= width {
            return text.to_owned();
        }
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let cut = |end: usize| format!("{}…", &text[..end]);
        let fitting = ends.partition_point(|&end| self.width(&cut(end), style) <= width);
        cut(ends[fitting.saturating_sub(1)])
    }

    /// The text in lines no wider than `width`, broken at spaces.
    pub fn wrapped(&self, text: &str, style: TextStyle, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), style) <= width => {
                    *line = format!("{line} {word}");
                }
                _ => lines.push(self.fitted(word, style, width)),
            }
        }
        lines
    }
}

pub struct Canvas<'a> {
    pub surface: Surface<'a>,
    pub fonts: &'a Fonts,
}

impl Canvas<'_> {
    /// Draws text from the left end of its baseline, and gives its width.
    pub fn text(&mut self, [x, y]: [f32; 2], style: TextStyle, text: &str) -> f32 {
        self.set_paint(Some(style.grey), None);
        let font = self.fonts.0[usize::from(style.bold)].0.clone();
        self.surface.draw_text(
            Point::from_xy(x, y),
            font,
            style.size,
            text,
            false,
            TextDirection::Auto,
        );
        self.fonts.width(text, style)
    }

    /// Draws users' text, cut short if it is wider than `width`.
    pub fn fitted_text(&mut self, at: [f32; 2], style: TextStyle, text: &str, width: f32) {
        self.text(at, style, &self.fonts.fitted(&self.fonts.legible(text), style, width));
    }

    pub fn text_ending_at(&mut self, [x, y]: [f32; 2], style: TextStyle, text: &str) -> f32 {
        self.text([x - self.fonts.width(text, style), y], style, text)
    }

    pub fn text_centred_on(&mut self, [x, y]: [f32; 2], style: TextStyle, text: &str) {
        self.text([x - self.fonts.width(text, style) / 2.0, y + 0.36 * style.size], style, text);
    }

    pub fn rule(&mut self, [x, y]: [f32; 2], length: f32) {
        self.polygon(&[[x, y], [x + length, y]], None, Some((150, 0.5)));
    }

    pub fn square(&mut self, [x, y]: [f32; 2], side: f32, fill: Option<Grey>, outline: Outline) {
        self.polygon(&[[x, y], [x + side, y], [x + side, y + side], [x, y + side]], fill, outline);
    }

    pub fn polygon(&mut self, corners: &[[f32; 2]], fill: Option<Grey>, outline: Outline) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0][0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
        self.paint(path, fill, outline);
    }

    pub fn circle(&mut self, [x, y]: [f32; 2], radius: f32, fill: Option<Grey>, outline: Outline) {
        // How far the control points of a quarter circle lie from its ends.
        const BULGE: f32 = 0.5523;
        let mut path = PathBuilder::new();
        let [mut dx, mut dy] = [radius, 0.0];
        path.move_to(x + dx, y + dy);
        for _ in 0..4 {
            let [from_x, from_y] = [x + dx, y + dy];
            [dx, dy] = [-dy, dx];
            let [to_x, to_y] = [x + dx, y + dy];
            let (first, second) = (
                [from_x + BULGE * dx, from_y + BULGE * dy],
                [to_x + BULGE * dy, to_y - BULGE * dx],
            );
            path.cubic_to(first[0], first[1], second[0], second[1], to_x, to_y);
        }
        self.paint(path, fill, outline);
    }

    fn paint(&mut self, mut path: PathBuilder, fill: Option<Grey>, outline: Outline) {
        path.close();
        self.set_paint(fill, outline);
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn set_paint(&mut self, fill: Option<Grey>, outline: Outline) {
        let paint = |grey| luma::Color::new(grey).into();
        self.surface.set_fill(fill.map(|grey| Fill { paint: paint(grey), ..Fill::default() }));
        self.surface.set_stroke(outline.map(|(grey, width)| Stroke {
            paint: paint(grey),
            width,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
    }
}

/// A shape's outline: its grey and its width.
pub type Outline = Option<(Grey, f32)>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_and_cyrillic_stay_and_other_scripts_are_spelled_out() {
        let fonts = Fonts::load().unwrap();
        assert_eq!(fonts.legible("Žaidėjas Игрок Ґ"), "Žaidėjas Игрок Ґ");
        assert_eq!(fonts.legible("白").trim(), "Bai");
    }

    #[test]
    fn no_line_is_wider_than_its_column() {
        let (fonts, style) = (Fonts::load().unwrap(), TextStyle::plain(10.0));
        let lines =
            fonts.wrapped(&format!("one two three four five {}", "Ж".repeat(90)), style, 60.0);
        assert!(lines.iter().all(|line| fonts.width(line, style) <= 60.0));
        assert_eq!(lines[..lines.len() - 1].join(" "), "one two three four five");
        assert!(lines[lines.len() - 1].ends_with('…'));
    }
}
