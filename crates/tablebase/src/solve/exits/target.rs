//! Where the rows of a tile lead in another table.
//!
//! The slice follows from the men's entry alone, and the place in it is a sum with a term for each
//! side's kings. So each is worked out once for an entry, not for every row.

use damier_rules::{Material, Side};

use super::{
    exit::{Exit, Landing},
    tile::{Entries, MEN, Piece, SPAN, Tile},
};
use crate::{
    index::{Squares, combination},
    solve::{Cell, Shelf, Successors, Table},
};

/// How the cells of a row's lanes are found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The lane king has left, so one cell serves every lane.
    Cell,
    Row,
    /// The table is of the mirror image, so the lane king's squares lie in different rows. The term
    /// of Black's kings is then no place, but their rank without it.
    Column,
}

/// What the exits that leave one material have in common.
pub struct Target<'a, C> {
    /// With whether it is of the mirror image. There is none if the other side has no piece left.
    pub table: Option<(&'a Table<C>, bool)>,
    pub reading: Reading,
    pub width: usize,
    /// By the men's entry.
    pub slices: [&'a [C]; SPAN],
    /// By axis and entry, as [`Cell::at`] counts. The men's are 0.
    pub places: [[usize; SPAN]; 3],
    /// For each axis, the squares left and entered for which some entries are worked out.
    known: [([Squares; 2], Entries); 3],
}

impl<'a, C: Cell> Target<'a, C> {
    /// Tells apart the targets of one side's exits.
    #[inline(always)]
    pub fn key(exit: &Exit) -> usize {
        let taken =
            (exit.pieces_taken() * (exit.pieces_taken() + 1) / 2 + exit.kings_taken()) as usize;
        4 * taken + 2 * usize::from(exit.crowns()) + usize::from(exit.lane_king_stays)
    }

    pub fn new(successors: &'a Successors<C>, turn: Side, exit: &Exit) -> Target<'a, C> {
        let table = successors.table(material_after(successors.layout.material, turn, exit), !turn);
        let reading = match table {
            Some((_, false)) if exit.lane_king_stays => Reading::Row,
            Some((_, true)) if exit.lane_king_stays => Reading::Column,
            _ => Reading::Cell,
        };
        Target {
            table,
            reading,
            width: table.map_or(1, |(table, _)| table.shape.width),
            slices: [successors.won(); SPAN],
            places: [[0; SPAN]; 3],
            known: Default::default(),
        }
    }

    /// Before another tile.
    pub fn forget(&mut self) {
        self.known = Default::default();
    }

    /// Works out the slices and places of the entries that a landing has.
    #[inline(always)]
    pub fn aim(
        &mut self,
        shelf: &Shelf<C>,
        tile: &Tile,
        turn: Side,
        exit: &Exit,
        landing: &Landing,
    ) {
        let Some((table, is_mirrored)) = self.table else { return };
        let layout = &table.shape.layout;
        let lands = Piece { side: turn, is_king: exit.ends_as_king };
        let after = |piece: Piece, entry: usize| {
            let lands_here = piece.side == turn && piece.is_king == lands.is_king;
            let set = (tile.set(piece, entry) - exit.cleared[piece.axis()])
                | Squares::single(landing.to).when(lands_here);
            if is_mirrored { layout.geometry.turned(set) } else { set }
        };
        let mut unknown = |axis: usize| {
            let change =
                [exit.cleared[axis], Squares::single(landing.to).when(axis == lands.axis())];
            let (before, known) = self.known[axis];
            let known = known.when(before == change);
            self.known[axis] = (change, known | landing.region.0[axis]);
            landing.region.0[axis] - known
        };
        let unknown = [unknown(0), unknown(1), unknown(2)];
        for entry in unknown[MEN] {
            let men = |side| after(Piece { side, is_king: false }, entry);
            let (white, black) = (men(Side::White), men(Side::Black));
            let (men, turn) =
                if is_mirrored { ([black, white], turn) } else { ([white, black], !turn) };
            self.slices[entry] = table.slice(shelf, turn, layout.men_ranks(men));
        }
        let row = table.shape.stride * C::PLACES;
        for side in Side::BOTH {
            let king = Piece { side, is_king: true };
            for entry in unknown[king.axis()] {
                let kings = after(king, entry);
                let rank = |set| combination::rank(set) as usize;
                self.places[king.axis()][entry] = match (side, self.reading) {
                    (Side::Black, Reading::Row) => rank(kings) * row,
                    (Side::Black, Reading::Column) => rank(kings),
                    _ if (side == Side::White) != is_mirrored => {
                        rank(kings) * table.shape.kings[0].stride * row
                    }
                    _ => rank(kings.without_lowest()) * row + kings.lowest(),
                };
            }
        }
    }
}

fn material_after(material: Material, turn: Side, exit: &Exit) -> Material {
    let seen_by_mover =
        |material: Material| if turn == Side::White { material } else { material.swapped() };
    let (before, crowned, kings) =
        (seen_by_mover(material), u8::from(exit.crowns()), exit.kings_taken() as u8);
    seen_by_mover(Material {
        white_men: before.white_men - crowned,
        white_kings: before.white_kings + crowned,
        black_men: before.black_men - (exit.pieces_taken() as u8 - kings),
        black_kings: before.black_kings - kings,
    })
}
