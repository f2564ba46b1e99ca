//! The board as a picture.

use damier_rules::{Piece, Role, Side, Square};

use super::Diagram;

const CELL: u32 = 48;
const FRAME: u32 = 4;
/// Room on the right for the dot that shows who moves.
const MARGIN: u32 = 24;

impl Diagram {
    /// An `<svg>` element that needs no style sheet, as a file or within a page.
    pub fn svg(&self) -> String {
        let board = u32::from(self.size()) * CELL;
        let (width, height) = (board + 2 * FRAME + MARGIN, board + 2 * FRAME);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" font-family="sans-serif" font-size="10">
<title>{turn} to move: {fen}</title>
<rect width="{height}" height="{height}" fill="#5b3d26"/>
<rect x="{FRAME}" y="{FRAME}" width="{board}" height="{board}" fill="#f0d9b5"/>
"##,
            turn = self.position.turn().title(),
            fen = self.position.fen(),
        );
        for (row, column) in
            (0..self.size()).flat_map(|row| (0..self.size()).map(move |column| (row, column)))
        {
            if let Some(square) = self.square_at(row, column) {
                let [x, y] = [column, row].map(|index| FRAME + u32::from(index) * CELL);
                svg += &self.svg_square(square, x, y);
            }
        }
        let turn = self.position.turn();
        let (x, y) = (width - MARGIN / 2, if turn == self.bottom { height - 14 } else { 14 });
        let (fill, _) = paints(turn);
        svg + &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"7\" fill=\"{fill}\" stroke=\"#666\"/>\n</svg>\n"
        )
    }

    fn svg_square(&self, square: Square, x: u32, y: u32) -> String {
        let fill = if self.is_marked(square) { "#9a9648" } else { "#a97a53" };
        let piece = self.position.piece_at(square).map(svg_piece).unwrap_or_default();
        let name = self.position.variant().square_name(square);
        format!(
            "<g transform=\"translate({x} {y})\"><rect width=\"{CELL}\" height=\"{CELL}\" fill=\"{fill}\"/>\
             {piece}<text x=\"1.5\" y=\"9.5\" fill=\"#fff6e6\">{name}</text></g>\n"
        )
    }
}

/// A side's colour, and the one that shows on it.
fn paints(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::White => ("#fdfbf5", "#3a3a3a"),
        Side::Black => ("#262626", "#e8e8e8"),
    }
}

fn svg_piece(piece: Piece) -> String {
    let (fill, contrast) = paints(piece.side);
    let top = match piece.role {
        Role::Man => format!(
            r#"<circle cx="25" cy="26" r="11" fill="none" stroke="{contrast}" opacity=".3"/>"#
        ),
        Role::King => {
            format!(r#"<path d="M16 32l-2-12 6.5 5 4.5-8 4.5 8 6.5-5-2 12z" fill="{contrast}"/>"#)
        }
    };
    format!(r##"<circle cx="25" cy="26" r="17.5" fill="{fill}" stroke="#1a1a1a"/>{top}"##)
}
