//! A position in the style of a book, with the squares' names round its edge.

use damier_rules::{Move, Notation, Piece, Position, Role, Side, Square};

use super::canvas::{BLACK, Canvas, Grey, TextStyle, WHITE};

const DARK_SQUARE: Grey = 200;
/// The room on each side of the board for the names of squares.
pub const EDGE: f32 = 10.0;

pub struct Diagram<'a> {
    pub position: &'a Position,
    pub flipped: bool,
    /// The board's top left corner.
    pub corner: [f32; 2],
    pub side: f32,
}

impl Diagram<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let cell = self.cell();
        for square in self.position.variant().squares() {
            let centre = self.centre(square);
            canvas.square(centre.map(|middle| middle - cell / 2.0), cell, Some(DARK_SQUARE), None);
            if let Some(piece) = self.position.piece_at(square) {
                draw_piece(canvas, centre, 0.4 * cell, piece);
            }
            self.label(canvas, square);
        }
        canvas.square(self.corner, self.side, None, Some((BLACK, 0.9)));
    }

    /// Marks a move, with a white edge that shows on any piece.
    pub fn draw_arrow(&self, canvas: &mut Canvas, played: Move) {
        let stops = self.position.route(played).into_iter().map(|jump| jump.landing);
        let mut path: Vec<_> =
            [played.from].into_iter().chain(stops).map(|it| self.centre(it)).collect();
        path.extend((!played.is_capture()).then(|| self.centre(played.to)));
        let Some(&[[x0, y0], [x, y]]) = path.last_chunk() else { return };
        let angle = (y - y0).atan2(x - x0);
        let barb = |turn: f32| {
            [
                x - 0.5 * self.cell() * (angle + turn).cos(),
                y - 0.5 * self.cell() * (angle + turn).sin(),
            ]
        };
        for outline in [Some((WHITE, 3.2)), Some((BLACK, 1.4))] {
            path.array_windows::<2>().for_each(|leg| canvas.polygon(leg, None, outline));
            canvas.polygon(&[[x, y], barb(0.45), barb(-0.45)], Some(BLACK), outline);
        }
    }

    fn size(&self) -> u8 {
        self.position.variant().board().size()
    }

    fn cell(&self) -> f32 {
        self.side / f32::from(self.size())
    }

    /// The row and column on the page.
    fn place(&self, square: Square) -> [u8; 2] {
        let (row, column) = self.position.variant().drawn_at(square);
        [row, column].map(|line| if self.flipped { self.size() - 1 - line } else { line })
    }

    fn centre(&self, square: Square) -> [f32; 2] {
        let [down, across] = self.place(square).map(|line| (f32::from(line) + 0.5) * self.cell());
        [self.corner[0] + across, self.corner[1] + down]
    }

    fn label(&self, canvas: &mut Canvas, square: Square) {
        let variant = self.position.variant();
        let name = variant.square_name(square).to_string();
        let ([row, column], [x, y], last) =
            (self.place(square), self.centre(square), self.size() - 1);
        let [left, top] = self.corner.map(|edge| edge - 0.6 * EDGE);
        let [right, bottom] = self.corner.map(|edge| edge + self.side + 0.6 * EDGE);
        let mut write = |at, text: &str| canvas.text_centred_on(at, TextStyle::muted(6.0), text);
        if variant.notation() == Notation::Lettered {
            // Two rows of playing squares cover every file, and two columns every rank.
            let (file, rank) = name.split_at(1);
            if row + 1 >= last {
                write([x, bottom], file);
            }
            if column <= 1 {
                write([left, y], rank);
            }
        } else if row == 0 || row == last {
            write([x, if row == 0 { top } else { bottom }], &name);
        } else if column == 0 || column == last {
            write([if column == 0 { left } else { right }, y], &name);
        }
    }
}

pub fn draw_piece(canvas: &mut Canvas, centre: [f32; 2], radius: f32, piece: Piece) {
    const CROWN: [[f32; 2]; 7] = [
        [-0.5, 0.38],
        [0.5, 0.38],
        [0.62, -0.32],
        [0.27, -0.05],
        [0.0, -0.54],
        [-0.27, -0.05],
        [-0.62, -0.32],
    ];
    let (face, mark) = if piece.side == Side::White { (WHITE, BLACK) } else { (BLACK, WHITE) };
    canvas.circle(centre, radius, Some(face), Some((BLACK, 0.7)));
    if piece.role == Role::King {
        let corners = CROWN.map(|[x, y]| [centre[0] + x * radius, centre[1] + y * radius]);
        canvas.polygon(&corners, Some(mark), None);
    }
}
