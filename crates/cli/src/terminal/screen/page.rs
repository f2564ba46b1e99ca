//! The layout of the screen: the board, a panel of words beside it, and the prompt below.

use damier_language::{Language, say};
use damier_puzzles::training::session::Tone;
use damier_report::panel::{Button, Clicks, Emphasis, Panel, Text};
use damier_rules::Square;
use ratatui::{
    Frame,
    layout::{Position as Point, Rect, Size},
    style::{Color, Modifier, Style},
    text::{Line, Span},
    widgets::{Paragraph, Wrap},
};

use super::board::{Board, Marks};

const PANEL_WIDTHS: std::ops::RangeInclusive<u16> = 26..=50;
const GAP: u16 = 2;
/// A blank line, the prompt and the buttons.
const FOOTER_ROWS: u16 = 3;
/// The title, the task and a few messages, beside the smallest board.
const PANEL_ROWS: u16 = 14;

/// What a click can hit.
#[derive(Clone, Copy)]
pub enum Target {
    Square(Square),
    /// By its key.
    Button(&'static str),
}

#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn at(&self, point: Point) -> Option<Target> {
        self.0.iter().find(|(place, _)| place.contains(point)).map(|&(_, target)| target)
    }
}

pub struct Page<'a> {
    pub panel: &'a Panel,
    pub marks: Marks,
    /// Absent while nothing is asked.
    pub typed: Option<&'a str>,
    pub advice: Option<Text>,
    pub colour: bool,
    pub language: Language,
}

impl Page<'_> {
    pub fn draw(&self, frame: &mut Frame) -> Targets {
        let screen = frame.area();
        let board = Board { diagram: self.panel.diagram, marks: self.marks, colour: self.colour };
        let room = Size::new(
            screen.width.saturating_sub(PANEL_WIDTHS.start() + GAP),
            screen.height.saturating_sub(FOOTER_ROWS),
        );
        let Some(cell) = board.cell_for(room) else {
            let text = say!(self.language, "screen-too-small");
            frame.render_widget(wrapped(vec![text.into()]), screen);
            return Targets::default();
        };
        let [board_width, board_height] =
            [cell.width, cell.height].map(|side| side * u16::from(board.diagram.size()));
        let panel_width = (screen.width - board_width - GAP).min(*PANEL_WIDTHS.end());
        let (width, height) =
            (board_width + GAP + panel_width, board_height.max(PANEL_ROWS).min(room.height));
        let body = Rect::new((screen.width - width) / 2, (room.height - height) / 2, width, height);
        let squares = board.draw(body, cell, frame.buffer_mut());
        self.draw_panel(frame, Rect { x: body.x + board_width + GAP, width: panel_width, ..body });
        let mut targets: Vec<_> =
            squares.into_iter().map(|(place, square)| (place, Target::Square(square))).collect();
        if let Some(typed) = self.typed {
            let footer =
                Rect { y: body.bottom() + 1, height: 1, width: screen.width - body.x, ..body };
            self.draw_input(frame, typed, footer);
            targets.extend(self.draw_buttons(frame, Rect { y: footer.y + 1, ..footer }));
        }
        Targets(targets)
    }

    /// Findings are cut off at the edge, a row each, and give way to the words above them.
    fn draw_panel(&self, frame: &mut Frame, area: Rect) {
        let Panel { heading, messages, findings, .. } = self.panel;
        let said: Vec<_> = messages.iter().chain(&self.advice).map(|it| self.line(it)).collect();
        let mut lines: Vec<_> = heading.iter().map(|text| self.line(text)).collect();
        lines.push(Line::default());
        let rows = |lines: &Vec<Line>| wrapped(lines.clone()).line_count(area.width) as u16;
        if rows(&lines) + rows(&said) > area.height && !said.is_empty() {
            lines.truncate(1);
        }
        let gap = u16::from(!said.is_empty());
        lines.extend(said);
        let used = (rows(&lines) + gap).min(area.height);
        frame.render_widget(wrapped(lines), area);
        let mut below = Rect { y: area.y + used, height: area.height - used, ..area };
        for text in findings {
            let line = vec![self.line(text)];
            let is_title = text.emphasis == Emphasis::Faint;
            let used = if is_title { rows(&line) } else { 1 }.min(below.height);
            frame.render_widget(wrapped(line), Rect { height: used, ..below });
            below = Rect { y: below.y + used, height: below.height - used, ..below };
        }
    }

    /// A long line shows its end.
    fn draw_input(&self, frame: &mut Frame, typed: &str, area: Rect) {
        let label = match self.panel.clicks {
            Clicks::Nothing if typed.is_empty() => return,
            Clicks::Move => say!(self.language, "screen-move") + " ",
            _ => "> ".to_owned(),
        };
        let line = Line::from_iter([Span::raw(label), Span::styled(typed, Modifier::BOLD)]);
        let (width, room) = (line.width() as u16, area.width - 1);
        frame.set_cursor_position((area.x + width.min(room), area.y));
        frame.render_widget(Paragraph::new(line).scroll((0, width.saturating_sub(room))), area);
    }

    fn draw_buttons(&self, frame: &mut Frame, area: Rect) -> Vec<(Rect, Target)> {
        let mut x = area.x;
        let draw = |button: &Button| {
            let caption = format!(" {} ", button.caption(self.language));
            let face = Span::styled(caption, Modifier::REVERSED);
            let place = Rect { x, width: face.width() as u16, ..area }.intersection(area);
            x += face.width() as u16 + 1;
            frame.render_widget(face, place);
            (place, Target::Button(button.key))
        };
        self.panel.buttons.iter().map(draw).collect()
    }

    fn line<'a>(&self, text: &'a Text) -> Line<'a> {
        let bold = Style::new().add_modifier(Modifier::BOLD);
        let inked = |ink| bold.fg(if self.colour { ink } else { Color::Reset });
        let style = match text.emphasis {
            Emphasis::Strong => bold,
            Emphasis::Faint => Style::new().add_modifier(Modifier::DIM),
            Emphasis::Toned(Tone::Good) => inked(Color::Green),
            Emphasis::Toned(Tone::Bad) => inked(Color::LightRed),
            Emphasis::Toned(Tone::Help) => inked(Color::Cyan),
            Emphasis::Toned(_) => Style::new(),
        };
        Line::styled(&text.words, style)
    }
}

fn wrapped(lines: Vec<Line>) -> Paragraph {
    Paragraph::new(lines).wrap(Wrap { trim: true })
}

#[cfg(test)]
mod tests {
    use damier_puzzles::{
        Objective,
        training::{
            Occasion,
            session::{Exercise, Prompt, Scene},
        },
    };
    use damier_rules::{Position, Side, SquareSet, Variant};
    use ratatui::{Terminal, backend::TestBackend};

    use super::*;

    #[test]
    fn any_window_is_drawn_and_a_click_hits_the_square_named_there() {
        let position = Position::start(Variant::International).with_turn(Side::Black);
        let scene = Scene::new(Exercise::Puzzle(Objective::Win, Occasion::New), "a", position);
        let language = Language::English;
        let mut panel = damier_report::training::panel(&scene, Some(Prompt::MOVE), language);
        panel.findings = vec![Text::plain("32-28 (+0.12) 19-23 ".repeat(9)); 40];
        let marks = Marks { chosen: None, offered: SquareSet::EMPTY, moving: None };
        let page =
            Page { panel: &panel, marks, typed: Some("32-"), advice: None, colour: true, language };
        for (width, height, squares) in
            [(0, 0, 0), (57, 13, 0), (58, 13, 50), (80, 24, 50), (200, 60, 50)]
        {
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            let mut targets = Targets::default();
            let frame = terminal.draw(|frame| targets = page.draw(frame)).unwrap();
            let mut found = 0;
            for &(place, target) in &targets.0 {
                let text: String =
                    place.positions().map(|point| frame.buffer[point].symbol()).collect();
                let label = match target {
                    Target::Square(square) => position.variant().square_name(square).to_string(),
                    Target::Button(key) => format!(" {key} "),
                };
                assert!(text.contains(&label), "{label} is not in {text:?}");
                found += usize::from(matches!(target, Target::Square(_)));
            }
            assert_eq!(found, squares, "{width}x{height}");
        }
    }
}
