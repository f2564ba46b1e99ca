//! The board, as large as the terminal allows.

use damier_report::Diagram;
use damier_rules::{Piece, Role, Side, Square, SquareSet};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Color, Modifier, Style},
};

use crate::diagram::{DARK_SQUARE, LIGHT_SQUARE, MARKED_SQUARE, piece_colour};

/// The sizes of a square, largest first. Characters are about twice as tall as they are wide.
const CELLS: [Size; 3] = [Size::new(6, 3), Size::new(5, 2), Size::new(3, 1)];

const CHOSEN_SQUARE: Color = Color::Indexed(67);
const OFFERED_SQUARE: Color = Color::Indexed(72);
const FAINT_NAME: Color = Color::Indexed(223);
const JUMPED_PIECE: Color = Color::Indexed(124);

/// What is shown on the board besides the position.
#[derive(Clone, Copy)]
pub struct Marks {
    pub chosen: Option<Square>,
    pub offered: SquareSet,
    pub moving: Option<MovingPiece>,
}

/// A piece in the middle of its move.
#[derive(Clone, Copy)]
pub struct MovingPiece {
    pub from: Square,
    pub at: Square,
    pub jumped: SquareSet,
}

pub struct Board {
    pub diagram: Diagram,
    pub marks: Marks,
    pub colour: bool,
}

impl Board {
    /// The largest square size with which the board fits, if any does.
    pub fn cell_for(&self, room: Size) -> Option<Size> {
        let size = u16::from(self.diagram.size());
        CELLS
            .into_iter()
            .find(|cell| cell.width * size <= room.width && cell.height * size <= room.height)
    }

    /// Draws in the top left of an area that is large enough, and says where each square is.
    pub fn draw(&self, area: Rect, cell: Size, buffer: &mut Buffer) -> Vec<(Rect, Square)> {
        let mut places = Vec::new();
        for row in 0..self.diagram.size() {
            for column in 0..self.diagram.size() {
                let (x, y) = (
                    area.x + u16::from(column) * cell.width,
                    area.y + u16::from(row) * cell.height,
                );
                let place = Rect::new(x, y, cell.width, cell.height);
                match (self.diagram.square_at(row, column), self.colour) {
                    (Some(square), true) => self.paint(square, place, buffer),
                    (Some(square), false) => self.spell(square, place, buffer),
                    (None, true) => {
                        buffer.set_style(place, Style::new().bg(Color::Indexed(LIGHT_SQUARE)))
                    }
                    (None, false) => (y..place.bottom()).for_each(|y| {
                        buffer.set_string(x, y, "░".repeat(cell.width.into()), Style::new())
                    }),
                }
                places.extend(self.diagram.square_at(row, column).map(|square| (place, square)));
            }
        }
        places
    }

    fn piece_at(&self, square: Square) -> Option<Piece> {
        match self.marks.moving {
            Some(moving) if moving.at == square => self.diagram.position.piece_at(moving.from),
            Some(moving) if moving.from == square => None,
            _ => self.diagram.position.piece_at(square),
        }
    }

    fn name(&self, square: Square) -> String {
        format!("{:>2}", self.diagram.position.variant().square_name(square))
    }

    fn ground(&self, square: Square) -> Color {
        let is_moving =
            self.marks.moving.map(|moving| moving.from == square || moving.at == square);
        if self.marks.chosen == Some(square) {
            CHOSEN_SQUARE
        } else if self.marks.offered.contains(square) {
            OFFERED_SQUARE
        } else if is_moving.unwrap_or(self.diagram.is_marked(square)) {
            Color::Indexed(MARKED_SQUARE)
        } else {
            Color::Indexed(DARK_SQUARE)
        }
    }

    /// Every square carries its name, on its piece if it has one, so that moves can be typed.
    fn paint(&self, square: Square, place: Rect, buffer: &mut Buffer) {
        let ground = Style::new().bg(self.ground(square));
        buffer.set_style(place, ground);
        let (name_x, name_y) = (place.x + (place.width - 2) / 2, place.y + (place.height - 1) / 2);
        let Some(piece) = self.piece_at(square) else {
            return buffer.set_string(name_x, name_y, self.name(square), ground.fg(FAINT_NAME));
        };
        let is_jumped = self.marks.moving.is_some_and(|moving| moving.jumped.contains(square));
        let body = if is_jumped { JUMPED_PIECE } else { Color::Indexed(piece_colour(piece.side)) };
        let outline: &[&str] = match place.height {
            3 => &[" ▄▄▄▄ ", "▐████▌", " ▀▀▀▀ "],
            2 => &["▗███▖", "▝███▘"],
            _ => &["██▌"],
        };
        for (line, y) in outline.iter().zip(place.y..) {
            buffer.set_string(place.x, y, line, ground.fg(body));
        }
        let lettering = Color::Indexed(if piece.side == Side::White { 241 } else { 250 });
        let face = match piece.role {
            Role::Man => Style::new().fg(lettering).bg(body),
            Role::King => Style::new()
                .fg(Color::Indexed(16))
                .bg(Color::Indexed(220))
                .add_modifier(Modifier::BOLD),
        };
        let crown = if piece.role == Role::King && place.height == 2 { "K" } else { "" };
        buffer.set_string(name_x, name_y, self.name(square) + crown, face);
    }

    /// Without colour, a piece is a letter as in `show`, and marks are reversed.
    fn spell(&self, square: Square, place: Rect, buffer: &mut Buffer) {
        if self.marks.chosen == Some(square) || self.marks.offered.contains(square) {
            buffer.set_style(place, Style::new().add_modifier(Modifier::REVERSED));
        }
        buffer.set_string(
            place.x,
            place.y,
            self.name(square),
            Style::new().add_modifier(Modifier::DIM),
        );
        if let Some(piece) = self.piece_at(square) {
            let (x, y) = (place.x + (place.width - 3).div_ceil(2), place.y + place.height / 2);
            let style = Style::new().add_modifier(Modifier::BOLD).remove_modifier(Modifier::DIM);
            buffer.set_string(x, y, format!("({})", Diagram::letter(piece)), style);
        }
    }
}
